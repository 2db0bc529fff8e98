import type { CueName, PackName } from './built-in.js';

/** The default export of a module that `uisfx-render --target js` wrote. */
export interface Pack<Name extends string = string, Cue extends string = string> {
  readonly name: Name;
  readonly cues: readonly Cue[];
  readonly loops: readonly Cue[];
  /** In base64. */
  readonly bank: string;
}

/** What a player that has `Own` packs and starts with the pack `First` can play. */
export type CueOf<Own extends Pack, First> =
  | Own['cues'][number]
  | (First extends Own['name'] ? never : CueName);

/** What came of a play: the engine's decision, or `locked` before sound is allowed. */
export type Outcome =
  | 'started' | 'scheduled' | 'locked' | 'not-loaded' | 'unknown-cue' | 'invalid-options' | 'disabled'
  | 'cooldown' | 'out-of-range' | 'already-playing' | 'cue-limit' | 'category-limit' | 'outranked'
  | 'no-free-voice';

export interface Settings<Name extends string = string> {
  pack: Name;
  volume: number;
  enabled: boolean;
}

export interface Preferences {
  /** By default `uisfx:preferences`. */
  key?: string;
  /** By default `localStorage`. */
  storage?: Pick<Storage, 'getItem' | 'setItem'>;
}

export interface Options<Own extends Pack = never, First extends string = Own['name'] | PackName> {
  /** Your own packs. One with a built-in pack's name takes its place. */
  packs?: readonly Own[];
  /** By default `minimal`. */
  pack?: First;
  /** From 0 to 1, the default. */
  volume?: number;
  enabled?: boolean;
  /** From 1 to 32; by default 8. */
  maxVoices?: number;
  /** Replaces every cue's own cooldown. */
  cooldownMs?: number;
  /** Plays through this context, and never suspends or closes it. */
  context?: BaseAudioContext;
  /** Saves the pack, volume and enabled state. What was saved wins over the options above. */
  preferences?: Preferences;
  /** Called if the WebAssembly or a pack cannot load, in place of a console warning. */
  onError?: (error: Error) => void;
  /** Called soon after each play. */
  onOutcome?: (cue: string, outcome: Outcome) => void;
}

export interface Change {
  /** From 0 to 4. */
  volume?: number;
  /** From -1, left, to 1. */
  pan?: number;
  /** From 0.25 to 4. It moves speed and pitch together. */
  playbackRate?: number;
}

export interface PlayOptions extends Change {
  loop?: boolean;
  /** By default one-shots restart, and loops ignore. */
  retrigger?: 'restart' | 'ignore' | 'overlap';
  cooldownMs?: number;
  fadeInMs?: number;
  delayMs?: number;
  /** For a cue that has a `distance`: x to the listener's right, y above and z behind. */
  position?: readonly [x: number, y: number, z: number];
}

/** One play. Once it has ended, its methods do nothing. */
export interface Handle {
  readonly loop: boolean;
  /** Resolves when it has finished, faded out or been dropped. It never rejects. */
  readonly ended: Promise<void>;
  stop(options?: { fadeMs?: number }): void;
  /** Glides there in 20 ms, unless told otherwise. */
  change(change: Change & { glideMs?: number }): void;
  pause(): void;
  resume(): void;
}

export interface Player<Cue extends string = CueName, Name extends string = PackName> {
  /** Null if nothing plays and the cue has no live handle. Throws for a cue that no pack has. */
  play(cue: Cue, options?: PlayOptions): Handle | null;
  stopAll(): void;
  /** Loops move to the new pack. Throws for an unknown one. */
  setPack(pack: Name): void;
  getPack(): Name;
  setVolume(volume: number): void;
  getVolume(): number;
  setEnabled(enabled: boolean): void;
  isEnabled(): boolean;
  /** Overrides what the packs say of a bus. Each category has a bus of its own name. */
  setBus(bus: string, change: { gainDb?: number; mute?: boolean }): void;
  /** The factor by which the pack's `duck` rules lower the bus just now, for your own music. */
  getDuckGain(bus: string): number;
  /** Calls back when the pack, volume or enabled state changes, until the result is called. */
  subscribe(listener: () => void): () => void;
  /** Whether sound can play. A gesture unlocks it without this call. */
  unlock(): Promise<boolean>;
  /** Synthesizes those cues of the current pack, or all, a few at a time. */
  preload(cues?: readonly Cue[], options?: { signal?: AbortSignal }): Promise<void>;
  destroy(): Promise<void>;
  /** Whether the WebAssembly and the current pack have loaded. It never rejects. */
  readonly ready: Promise<boolean>;
  /** Why they have not. */
  readonly error: Error | undefined;
}

export type AnyPlayer = Player<string, string>;

export interface Binding<Bound> {
  player: Bound;
  /** Removes the listeners, and leaves the player as it is. */
  unbind(): void;
}
