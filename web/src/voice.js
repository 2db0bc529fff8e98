/** @import {Engine} from './engine.js' */
/** @import {Handle, PlayOptions} from './types.js' */

/**
 * @typedef {object} Voice A play, from the moment that it is asked for.
 * @property {string} cue
 * @property {PlayOptions} options
 * @property {number} id the engine's, or 0 while it waits to start
 * @property {boolean} paused
 * @property {number} asked the time of the call
 * @property {number} patience how many milliseconds it may wait
 * @property {() => void} end
 * @property {Handle} handle
 */

/**
 * @param {string} cue
 * @param {PlayOptions} options
 * @param {boolean} loop
 * @param {Set<Voice>} waiting
 * @param {(call: (engine: Engine) => void, wakes?: boolean) => void} request
 * @returns {Voice}
 */
export function createVoice(cue, options, loop, waiting, request) {
  /** @type {() => void} */
  let resolve;
  const ended = new Promise((settle) => (resolve = () => settle(undefined)));

  /** @type {Voice} */
  const voice = {
    cue,
    options,
    id: 0,
    paused: false,
    asked: performance.now(),
    patience: Infinity,
    end() {
      waiting.delete(voice);
      resolve();
    },
    handle: {
      loop,
      ended,
      stop(fade) {
        if (voice.id) request((engine) => engine.stop(voice.id, fade?.fadeMs));
        else voice.end();
      },
      change(to) {
        if (voice.id) request((engine) => engine.change(voice.id, to.volume, to.pan, to.playbackRate, to.glideMs));
        else voice.options = { ...voice.options, ...to };
      },
      pause() {
        voice.paused = true;
        request((engine) => engine.pause(voice.id));
      },
      resume() {
        voice.paused = false;
        request((engine) => engine.resume(voice.id), true);
      },
    },
  };
  return voice;
}
