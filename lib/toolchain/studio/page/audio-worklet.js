// In seconds: how long samples wait, in case those that follow are late.
const FIRST_CUSHION = 0.012;
const LARGEST_CUSHION = 0.2;
/** More than this is left over from while the page could not play. */
const LONGEST_BACKLOG = 1;

/** Plays the stream. It rests between sounds, so the two clocks have no time to drift apart. */
class StreamPlayer extends AudioWorkletProcessor {
  /** @type {Float32Array[]} Interleaved stereo. */
  chunks = [];
  offset = 0;
  queuedFrames = 0;
  waitedFrames = 0;
  cushion = FIRST_CUSHION * sampleRate;
  sounding = false;

  constructor() {
    super();
    this.port.onmessage = ({ ports }) => {
      ports[0].onmessage = ({ data }) => this.receive(data);
    };
  }

  /** @param {Float32Array} chunk */
  receive(chunk) {
    if (this.queuedFrames > LONGEST_BACKLOG * sampleRate) {
      this.chunks = [];
      this.offset = this.queuedFrames = 0;
    }
    // Sounds in quick succession leave no rest, so a backlog is made up in their silences.
    const behind = this.queuedFrames > this.cushion + 2 * FIRST_CUSHION * sampleRate;
    if (behind && chunk.every((sample) => sample === 0) && this.chunks.at(-1)?.at(-1) === 0) return;
    this.chunks.push(chunk);
    this.queuedFrames += chunk.length / 2;
  }

  /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs */
  process(_inputs, [[left, right]]) {
    if (this.waitedFrames < this.cushion) {
      if (this.queuedFrames > 0) this.waitedFrames += left.length;
      return true;
    }
    for (let frame = 0; frame < left.length && this.queuedFrames > 0; frame++, this.queuedFrames--) {
      const [chunk] = this.chunks;
      left[frame] = chunk[this.offset++];
      right[frame] = chunk[this.offset++];
      this.sounding = left[frame] !== 0 || right[frame] !== 0;
      if (this.offset === chunk.length) {
        this.chunks.shift();
        this.offset = 0;
      }
    }
    if (this.queuedFrames === 0) this.rest();
    return true;
  }

  /** Running dry in the middle of a sound doubles the cushion, and each clean end thins it. */
  rest() {
    const cushion = this.cushion * (this.sounding ? 2 : 0.97);
    this.cushion = Math.min(Math.max(cushion, FIRST_CUSHION * sampleRate), LARGEST_CUSHION * sampleRate);
    this.waitedFrames = 0;
  }
}

registerProcessor('stream', StreamPlayer);
