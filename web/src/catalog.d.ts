import type { CueName, PackName } from './built-in.js';

export const cueNames: readonly CueName[];
export const packNames: readonly PackName[];
export const CUES: readonly {
  name: CueName;
  label: string;
  category: string;
  description: string;
  loop: boolean;
}[];
export const PACKS: readonly { name: PackName; label: string; description: string }[];
