// A player's settings and names, which work the same with no Web Audio, as on a server.
import { builtInCues, builtInPacks } from './built-in.js';
import { createPlayback } from './playback.js';
import { followPreferences } from './preferences.js';

/** @import {PackName} from './built-in.js' */
/** @import {AnyPlayer, CueOf, Options, Pack, Player, Settings} from './types.js' */

/**
 * Returns at once, and loads what it needs in the background.
 * @template {Pack} [Own=never]
 * @template {Own['name'] | PackName} [First='minimal']
 * @param {Options<Own, First>} [options]
 * @returns {Player<CueOf<Own, First>, Own['name'] | PackName>}
 */
export function createUISFX(options = {}) {
  /** @type {Map<string, Pack>} */
  const own = new Map();
  for (const pack of options.packs ?? []) {
    if (!pack?.bank) throw new TypeError('packs takes the default exports of uisfx-render --target js');
    own.set(pack.name, pack);
  }
  const packNames = [...own.keys(), ...builtInPacks.keys()];
  /** @type {Settings} */
  const settings = { pack: 'minimal', volume: 1, enabled: true };
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {ReturnType<typeof createPlayback> | undefined} */
  let playback;

  /** Values of the wrong kind are left out, as they may come from storage.
   * @param {Partial<Record<keyof Settings, any>>} wanted */
  function apply({ pack, volume, enabled }) {
    if (packNames.includes(pack)) settings.pack = pack;
    if (typeof volume === 'number' && !isNaN(volume)) settings.volume = Math.min(Math.max(volume, 0), 1);
    if (typeof enabled === 'boolean') settings.enabled = enabled;
    playback?.follow();
    for (const listener of listeners) listener();
  }

  /** @param {Partial<Settings>} wanted */
  function choose(wanted) {
    apply(wanted);
    preferences?.save(settings);
  }

  /** @param {string} pack */
  function checkPack(pack) {
    if (!packNames.includes(pack)) throw new RangeError(`unknown pack "${pack}"; there are ${packNames.join(', ')}`);
  }

  const currentCues = () => own.get(settings.pack) ?? builtInCues;

  /** @param {string} cue */
  function checkCue(cue) {
    if (![currentCues(), ...own.values()].some((pack) => pack.cues.includes(cue))) {
      throw new RangeError(`unknown cue "${cue}" in pack ${settings.pack}`);
    }
  }

  checkPack(options.pack ?? settings.pack);
  apply(options);
  const preferences = options.preferences && followPreferences(options.preferences, apply);
  if (options.context ?? globalThis.AudioContext) playback = createPlayback(options, settings, own);

  /** @type {AnyPlayer} */
  const player = {
    play(cue, playOptions = {}) {
      checkCue(cue);
      return playback?.play(cue, playOptions, playOptions.loop ?? currentCues().loops.includes(cue)) ?? null;
    },
    stopAll: () => playback?.stopAll(),
    setPack(pack) {
      checkPack(pack);
      choose({ pack });
    },
    getPack: () => settings.pack,
    setVolume: (volume) => choose({ volume: +volume }),
    getVolume: () => settings.volume,
    setEnabled: (enabled) => choose({ enabled: !!enabled }),
    isEnabled: () => settings.enabled,
    setBus: (bus, change) => playback?.setBus(bus, change),
    getDuckGain: (bus) => playback?.getDuckGain(bus) ?? 1,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    unlock: async () => playback?.unlock() ?? false,
    async preload(cues, preloadOptions) {
      cues?.forEach(checkCue);
      await playback?.preload(cues, preloadOptions);
    },
    async destroy() {
      preferences?.stop();
      await playback?.destroy();
    },
    get ready() {
      return Promise.resolve(playback?.ready() ?? false);
    },
    get error() {
      return playback?.error();
    },
  };
  return /** @type {any} */ (player);
}
