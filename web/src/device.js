// The AudioContext: made once the browser allows sound, and suspended while there is none.
import { listen } from './listen.js';

/** The rate of the golden files. The browser converts it to the device's. */
export const SAMPLE_RATE = 48000;
/** No shorter than the longest cooldown, which counts on the context's clock. */
const IDLE_MS = 10_000;

/** Asks without making a context, which would print a warning. */
function soundIsAllowed() {
  const policy = /** @type {{getAutoplayPolicy?(of: string): string}} */ (navigator);
  if (policy.getAutoplayPolicy) return policy.getAutoplayPolicy('audiocontext') === 'allowed';
  if (navigator.userActivation?.hasBeenActive) return true;
  // A play that is refused leaves the element paused.
  const probe = new Audio();
  probe.play().catch(() => {});
  return !probe.paused;
}

/**
 * @param {BaseAudioContext | undefined} given
 * @param {(hasRun: boolean) => boolean} isWanted whether a gesture should start it
 * @param {() => void} changed called when it starts or stops running
 */
export function createDevice(given, isWanted, changed) {
  let context = /** @type {AudioContext | undefined} */ (given);
  let hasRun = given?.state === 'running';
  /** From the call that suspends it, as its state lags behind. */
  let resting = false;
  let timer = 0;
  const offline = !!given && 'startRendering' in given;

  const isRunning = () => offline || (context?.state === 'running' && !resting);
  const onChange = () => {
    hasRun ||= isRunning();
    changed();
  };

  /** @returns {Promise<void> | boolean} false if it may not start yet */
  function wake() {
    if (isRunning()) return true;
    if (!hasRun && !soundIsAllowed()) return false;
    if (!context) {
      context = new AudioContext({ sampleRate: SAMPLE_RATE });
      stops.push(listen(context, 'statechange', onChange));
    }
    return context.resume().then(() => {
      resting = false;
      onChange();
    }, () => {});
  }

  const stops = [
    listen(given, 'statechange', onChange),
    listen(globalThis, 'pointerdown pointerup keydown click visibilitychange', () => isWanted(hasRun) && wake()),
  ];

  return {
    offline,
    isRunning,
    wake,
    context: () => context,
    /** @param {boolean} idle */
    setIdle(idle) {
      clearTimeout(timer);
      if (!idle || given || !isRunning()) return;
      timer = setTimeout(() => {
        resting = true;
        context?.suspend();
      }, IDLE_MS);
    },
    async close() {
      clearTimeout(timer);
      for (const stop of stops) stop();
      if (!given) await context?.close();
    },
  };
}

/** @typedef {ReturnType<typeof createDevice>} Device */
