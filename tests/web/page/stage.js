// A context that looks live to the player, but whose clock the test moves, and whose sound it gets.

export class Stage extends EventTarget {
  state = 'running';
  currentTime = 0;
  baseLatency = 0.01;
  /** How long after it is asked for a source can start, as when the page is busy. */
  lateness = 0;
  stretches = 0;
  resumes = 0;
  closed = false;
  #offline;

  constructor(seconds, sampleRate = 48000) {
    super();
    this.#offline = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
    this.sampleRate = sampleRate;
    this.destination = this.#offline.destination;
  }

  createBuffer(channels, ...rest) {
    if (channels === 2) this.stretches++;
    return this.#offline.createBuffer(channels, ...rest);
  }

  createGain() {
    return this.#offline.createGain();
  }

  createBufferSource() {
    const source = this.#offline.createBufferSource();
    const start = source.start.bind(source);
    source.start = (when, offset) => start(Math.max(when, this.currentTime + this.lateness), offset);
    // Rendering runs ahead of events, so a disconnection would fall at no set time.
    Object.defineProperty(source, 'onended', { set() {} });
    return source;
  }

  become(state) {
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  }

  async resume() {
    this.resumes++;
    await null;
    this.become('running');
  }

  async close() {
    this.closed = true;
  }

  /** Any call wakes the player, as its timer would on a clock that ran by itself. */
  async runTo(time, player) {
    do {
      await null;
      this.currentTime = Math.min(time, this.currentTime + 0.512);
      player.getDuckGain('master');
    } while (this.currentTime < time);
  }

  async render() {
    await null;
    const buffer = await this.#offline.startRendering();
    return [buffer.getChannelData(0), buffer.getChannelData(1)];
  }
}

/** The frames from a request to its sound, on a Stage at 48 kHz. */
export const LEAD = 896;

export const peakOf = (samples, from = 0, to = Infinity) =>
  samples.subarray(from * 48000, to * 48000).reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);

export const hasEnded = (handle) =>
  Promise.race([handle.ended.then(() => true), new Promise((resolve) => setTimeout(resolve, 0, false))]);
