// What package.js generates from the built-in packs. In the package, the names are literal types.
import type { Pack } from './types.js';

export type CueName = string;
export type PackName = string;
export const builtInCues: Pick<Pack, 'cues' | 'loops'>;
export const builtInPacks: Map<string, () => Promise<{ default: Pack }>>;
