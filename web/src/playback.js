// Everything of a player that needs Web Audio: loading, and the plays that wait for it.
import { builtInPacks } from './built-in.js';
import { createDevice, SAMPLE_RATE } from './device.js';
import { loadEngine } from './engine.js';
import { createOutput } from './output.js';
import { createVoice } from './voice.js';

/** @import {Engine} from './engine.js' */
/** @import {AnyPlayer, Handle, Options, Outcome, Pack, PlayOptions, Settings} from './types.js' */
/** @import {Voice} from './voice.js' */

/** With synthesis and the output's lead, this keeps a sound within 100 ms of its call. */
const WAIT_FOR_LOADING_MS = 50;
/** A device that has been idle can take this long to start. */
const WAIT_FOR_DEVICE_MS = 500;
const WAIT_FOR_UNLOCK_MS = 3000;
/** The output's lead and a stop's fade. */
const WAIT_FOR_SILENCE_MS = 100;
const PRELOAD_SLICE_MS = 4;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {Options<Pack, string>} options
 * @param {Settings} settings the player's, which calls `follow` when they change
 * @param {Map<string, Pack>} own
 */
export function createPlayback(options, settings, own) {
  /** @type {Engine | undefined} */
  let engine;
  /** @type {ReturnType<typeof createOutput> | undefined} */
  let output;
  /** @type {Promise<void> | undefined} */
  let starting;
  /** @type {Error | undefined} */
  let error;
  /** Settles when the latest pack to be asked for is in use, or has failed. */
  let loading = Promise.resolve();
  /** The engine's number for the current pack, or 0 while it loads. */
  let current = 0;
  let packName = '';
  let failure = '';
  let destroyed = false;
  const packs = new Map(own);
  /** @type {Map<string, number>} */
  const added = new Map();
  /** @type {Map<number, Voice>} */
  const voices = new Map();
  /** @type {Set<Voice>} */
  const waiting = new Set();
  /** @type {Voice | undefined} */
  let deciding;
  /** Changes to buses that were made before the engine loaded. @type {(() => void)[]} */
  const early = [];

  const device = createDevice(
    options.context,
    (hasRun) => settings.enabled && !error && (!hasRun || voices.size + waiting.size > 0),
    () => {
      // What was cut off would otherwise come back long after its cause.
      if (!device.isRunning()) endVoices((voice) => !voice.handle.loop && !voice.paused);
      request();
      startWaiting();
    },
  );

  /** @type {(voice: Voice | undefined, outcome: string) => void} */
  const tell = (voice, outcome) =>
    voice && queueMicrotask(() => options.onOutcome?.(voice.cue, /** @type {Outcome} */ (outcome)));

  /** @param {(voice: Voice) => boolean} [chosen] */
  function endVoices(chosen = () => true) {
    for (const voice of voices.values()) {
      if (!chosen(voice)) continue;
      voice.handle.stop();
      voice.end();
    }
  }

  /** @param {any} cause */
  function fail(cause) {
    error = new Error(`uisfx-web cannot play ${settings.pack}: ${cause.message}`, { cause });
    for (const voice of waiting) voice.end();
    if (!engine) device.setIdle(true);
    const reported = error;
    queueMicrotask(() => (options.onError ?? console.warn)(reported));
  }

  /** @type {(call?: (engine: Engine) => void, wakes?: boolean) => void} */
  function request(call, wakes) {
    if (!engine || !output) return;
    if (wakes) device.wake();
    output.advance();
    call?.(engine);
    output.update();
  }

  async function startEngine() {
    const loaded = await loadEngine(
      (message) => (failure = message),
      (outcome, id) => tell(deciding ?? voices.get(id), outcome),
      (id) => {
        voices.get(id)?.end();
        voices.delete(id);
      },
    );
    if (destroyed) return;
    const rate = loaded.start(options.context?.sampleRate ?? SAMPLE_RATE, options.maxVoices, options.cooldownMs);
    output = createOutput((engine = loaded), rate, device, request);
    follow();
    for (const change of early.splice(0)) change();
  }

  function usePack() {
    const name = (packName = settings.pack);
    const pack = packs.get(name);
    current = 0;
    error = undefined;
    if (!engine || !pack) {
      starting ??= startEngine().catch((cause) => {
        starting = undefined;
        throw cause;
      });
      const arriving = pack ?? builtInPacks.get(name)?.().then((module) => packs.set(name, module.default));
      const isWanted = () => name === packName && !destroyed;
      loading = Promise.all([starting, arriving])
        .then(() => void (isWanted() && !current && usePack()))
        .catch((cause) => void (isWanted() && fail(cause)));
      return;
    }
    loading = Promise.resolve();
    request((engine) => {
      current = added.get(name) || engine.write(atob(pack.bank)).addPack();
      if (!current) return fail(new Error(failure));
      added.set(name, current);
      for (const { cue, handle } of voices.values()) if (handle.loop) engine.write(cue).prepare(current);
      engine.setPack(current);
    });
    startWaiting();
  }

  function follow() {
    if (!settings.enabled) for (const voice of waiting) voice.end();
    request((engine) => engine.set(settings.volume, settings.enabled));
    if (packName !== settings.pack) usePack();
  }

  /** @type {(voice: Voice, waited: number) => Handle | null} */
  function start(voice, waited) {
    const { volume, pan, playbackRate, loop, retrigger, cooldownMs, fadeInMs, delayMs = 0, position = [] } =
      voice.options;
    let id = 0;
    // Synthesis comes first, so that the clock is read after it.
    engine?.write(voice.cue).prepare(current);
    request((engine) => {
      deciding = voice;
      id = engine.play(volume, pan, playbackRate, loop, ['restart', 'ignore', 'overlap'].indexOf(`${retrigger}`),
        cooldownMs, fadeInMs, delayMs - waited, ...position);
      if (id && !voices.has(id)) voices.set(id, voice);
      if (voice.paused) engine.pause(id);
    });
    deciding = undefined;
    voice.id = id;
    const handle = voices.get(id)?.handle;
    if (handle !== voice.handle) Promise.resolve(handle?.ended).then(voice.end);
    return handle ?? null;
  }

  function startWaiting() {
    for (const voice of waiting) {
      const waited = performance.now() - voice.asked;
      if (waited >= voice.patience) {
        tell(voice, current ? 'locked' : 'not-loaded');
        voice.end();
      } else if (current && device.isRunning()) {
        waiting.delete(voice);
        start(voice, waited);
      }
    }
  }

  /** @returns {Promise<boolean>} */
  async function ready() {
    for (let awaited; awaited !== loading;) await (awaited = loading);
    return current > 0;
  }

  follow();
  return {
    follow,
    ready,
    error: () => error,

    /** @type {(cue: string, options: PlayOptions, loop: boolean) => Handle | null} */
    play(cue, playOptions, loop) {
      const voice = createVoice(cue, playOptions, loop, waiting, request);
      if (!settings.enabled || error || destroyed) {
        tell(voice, error ? 'not-loaded' : 'disabled');
        return null;
      }
      const allowed = device.wake();
      if (current && device.isRunning()) return start(voice, 0);

      // A cue waits once, so that repeats cannot pile up into a burst.
      startWaiting();
      for (const other of waiting) {
        if (other.cue === cue && other.handle.loop === loop && playOptions.retrigger !== 'overlap') return other.handle;
      }
      waiting.add(voice);
      if (!loop) {
        const wait = current ? WAIT_FOR_DEVICE_MS : WAIT_FOR_LOADING_MS;
        voice.patience = allowed ? wait + (playOptions.delayMs ?? 0) : 0;
        setTimeout(startWaiting, voice.patience + 2);
      }
      return voice.handle;
    },

    stopAll() {
      for (const voice of [...waiting, ...voices.values()]) voice.handle.stop();
    },

    /** @type {AnyPlayer['setBus']} */
    setBus(bus, { gainDb, mute }) {
      const change = () => request((engine) => engine.write(bus).setBus(gainDb, mute));
      if (engine) change();
      else early.push(change);
    },

    /** @type {AnyPlayer['getDuckGain']} */
    getDuckGain(bus) {
      request();
      return engine?.write(bus).duckGain() ?? 1;
    },

    async unlock() {
      if (error && !destroyed) usePack();
      const waking = !destroyed && device.wake();
      if (waking) await Promise.race([Promise.all([waking, ready()]), sleep(WAIT_FOR_UNLOCK_MS)]);
      return !!waking && !error && device.isRunning();
    },

    /** @type {AnyPlayer['preload']} */
    async preload(cues, { signal } = {}) {
      await ready();
      const pack = current;
      let since = performance.now();
      for (const cue of cues ?? packs.get(packName)?.cues ?? []) {
        if (!pack || signal?.aborted) return;
        engine?.write(cue).prepare(pack);
        if (performance.now() - since < PRELOAD_SLICE_MS) continue;
        await sleep(0);
        since = performance.now();
      }
    },

    async destroy() {
      if (destroyed) return;
      destroyed = true;
      const sounding = voices.size > 0;
      for (const voice of waiting) voice.end();
      request((engine) => engine.set(settings.volume, false));
      if (sounding) await sleep(WAIT_FOR_SILENCE_MS);
      output?.close();
      engine = output = undefined;
      endVoices();
      await device.close();
    },
  };
}
