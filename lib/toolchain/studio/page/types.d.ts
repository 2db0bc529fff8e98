// What the server sends; see src/web/reports.hpp.

interface Edit {
  path: string;
  text: string;
}

interface Pack {
  name: string;
  revision: number;
  file: string;
  about: string;
  /** The pack at the top of its `extends` chain. */
  base: string;
  builtIn: boolean;
  playable: boolean;
  hasPrevious: boolean;
  broken: boolean;
  overtaken: boolean;
  diagnostics: string;
  edits: Edit[];
}

interface State {
  packs: Pack[];
  /** The version that the engine plays: a pack, perhaps with "@saved" or "@previous". */
  playing: string;
  onDevice: boolean;
  sampleRate: number;
  mostVoices: number;
  volume: number;
  recorded: boolean;
}

interface Cue {
  name: string;
  about: string;
  category: string;
  tags: string[];
  loop: boolean;
  changed: boolean;
}

interface Finding {
  cue: string;
  message: string;
  help: string;
  place: string;
  waiver: string;
}

interface Sound {
  seconds: number;
  channels: number;
  takes: number;
  loudness: number;
  target: number;
  atCeiling: boolean;
  truePeak: number;
  peak: number;
  /** In thousandths of `peak`. */
  lows: number[];
  highs: number[];
  frequencies: { hertz: number; height: number }[];
}

interface ValueRange {
  value: number;
  saved: number;
  min: number;
  max: number;
  unit: string;
}

interface Control {
  path: string;
  label: string;
  help: string;
  text: string;
  savedText: string;
  origin: 'own' | 'inherited' | 'default';
  place: string;
  movable: boolean;
  aliased: boolean;
  copies: boolean;
  /** Which numbering of the recipe's lists `path` follows. */
  numbering: number;
  choices: string[];
  range?: ValueRange;
}

interface ControlGroup {
  kind: 'cue' | 'notes' | 'instrument' | 'effects' | 'pack' | 'rule' | 'model';
  title: string;
  place: string;
  sharedWith: string[];
  controls: Control[];
}

interface Notice {
  kind: 'started' | 'refused' | 'stopped' | 'ended' | 'other';
  id: number;
  cue: string;
  at: number;
  take?: number;
  reason?: string;
  why?: string;
}

interface Activity {
  now: number;
  notices: Notice[];
  voices: { id: number; cue: string; loop: boolean }[];
}

// The audio worklet's globals, which TypeScript's libraries lack.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;
