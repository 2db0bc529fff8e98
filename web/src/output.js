// Takes the engine's mix to the context. There is no audio thread to call the mixer, as a page on
// plain http has no worklets. Instead the mixer foresees a stretch of sound, which is scheduled whole,
// and after each request a new stretch takes over. The two agree where they overlap.

/** @import {Device} from './device.js' */
/** @import {Engine} from './engine.js' */

/** Frames of crossfade. The clock moves in steps of as many, so that two never meet. */
const OVERLAP = 128;
/** Seconds in a stretch, of which all but one are a reserve against a busy page. */
const STRETCH = 3;
/** Seconds for which an old stretch is held silent before it stops. */
const HOLD = 0.25;
/** Seconds that a device takes at once, where the browser says 0, as Firefox does. */
const UNTOLD_BLOCK = 0.025;

/**
 * @param {Engine} engine
 * @param {number} rate the engine's
 * @param {Device} device
 * @param {() => void} onDue called when a voice ends or the stretch runs low
 */
export function createOutput(engine, rate, device, onDue) {
  let frame = 0;
  let changed = false;
  let renewAt = Infinity;
  let timer = 0;
  /** @type {{frame: number, until: number, source: AudioBufferSourceNode, fader: GainNode} | undefined} */
  let stretch;
  /** @type {AudioBuffer | undefined} */
  let fadeOut;

  /** @returns {Float64Array} when sound starts, when it stops, when a voice next ends; the latency */
  const outlook = () => {
    const at = engine.outlook();
    return new Float64Array(engine.memory.buffer, at, 4);
  };

  /** @type {(context: BaseAudioContext, buffer: AudioBuffer, when: number, offset: number) => AudioBufferSourceNode} */
  const start = (context, buffer, when, offset) => {
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.start(when, offset);
    return source;
  };

  function renew() {
    const context = device.context();
    if (!changed || !context) return;
    changed = false;
    const [from, until, , latency] = outlook();
    const horizon = device.offline
      ? /** @type {OfflineAudioContext} */ (/** @type {unknown} */ (context)).length + latency
      : frame + STRETCH * rate;
    renewAt = until > horizon ? Math.max(frame + rate, from - rate) : Infinity;
    const old = stretch && frame < stretch.until && stretch;
    if (!old && from >= horizon) return;

    const frames = (from < horizon ? Math.max(Math.min(until, horizon) - frame, 0) : 0) + 2 * OVERLAP;
    const buffer = context.createBuffer(2, frames, rate);
    const at = engine.foresee(frames) >>> 0;
    for (const side of [0, 1]) {
      buffer.copyToChannel(new Float32Array(engine.memory.buffer, at + 4 * side * frames, frames), side);
    }
    const due = (frame - OVERLAP - latency) / rate;
    const when = Math.max(due, device.offline ? context.currentTime : 0);
    const fader = context.createGain();
    const source = start(context, buffer, when, when - due);
    source.connect(fader).connect(context.destination);
    source.onended = () => fader.disconnect();
    stretch = { frame, until: frame + frames - OVERLAP, source, fader };
    if (!old) return;

    // A signal fades the old one out. If it arrives late it still ramps, where automation would jump.
    if (!fadeOut) {
      fadeOut = context.createBuffer(1, 2 * HOLD * rate, rate);
      const gains = fadeOut.getChannelData(0).fill(-1);
      for (let i = 0; i < OVERLAP; i++) gains[i] = -i / OVERLAP;
    }
    const fade = start(context, fadeOut, when, old.frame === frame ? OVERLAP / rate : when - due);
    fade.connect(old.fader.gain);
    old.source.stop(when + HOLD);
  }

  function watch() {
    const [from, , nextEnd] = outlook();
    const wait = (Math.min(nextEnd, renewAt) - frame) / rate;
    clearTimeout(timer);
    // "Never" is a huge number of frames.
    if (wait < 1e6 && device.isRunning() && !device.offline) timer = setTimeout(onDue, 1000 * wait + 4);
    device.setIdle(from > 1e15);
  }

  return {
    /** Moves the engine's clock to the first frame that a request can still reach. */
    advance() {
      const context = device.context();
      if (!context) return;
      // The device may take its next block at any moment, and the limiter and the overlap come first.
      const lead = device.offline ? 0 : (context.baseLatency || UNTOLD_BLOCK) + 0.003 + 2 * OVERLAP / rate;
      const next = Math.max(frame, Math.round((context.currentTime + lead) * rate / OVERLAP) * OVERLAP);
      if (next > frame) renew();
      engine.advance(frame = next);
      changed ||= frame >= renewAt;
      engine.report();
    },

    /** Follows each request. A burst of them at one frame costs two stretches in all. */
    update() {
      changed = !!engine.report() || changed;
      if (stretch?.frame === frame && !device.offline) queueMicrotask(renew);
      else renew();
      watch();
    },

    close: () => clearTimeout(timer),
  };
}
