// The modules and types that name the built-in packs and cues. src/ has their loose types.

const json = JSON.stringify;

/** @param {string} name */
const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** @param {{name: string, about: string}[]} items */
const union = (items) => items.map(({ name, about }) => `\n  /** ${about} */\n  | ${json(name)}`).join('');

/**
 * @param {{name: string, about: string, cues: string[]}[]} packs as `uisfx-recipe list --json` gives them
 * @param {{name: string, about: string, category: string, loop: boolean}[]} cues
 * @returns {Record<string, string>} each file's text
 */
export function builtInFiles(packs, cues) {
  /** @type {(items: {name: string}[]) => string[]} */
  const names = (items) => items.map(({ name }) => name);
  const odd = packs.find((pack) => `${pack.cues}` !== `${names(cues)}`);
  if (odd) throw new Error(`${odd.name} has other cues than the rest, and the player keeps one list`);
  /** @type {(items: {name: string}[]) => string} */
  const packed = (items) => `/* @__PURE__ */ ${json(names(items).join(' '))}.split(' ')`;
  return {
    'built-in.js': `export const builtInCues = { cues: ${packed(cues)}, loops: ${packed(cues.filter((cue) => cue.loop))} };
export const builtInPacks = /* @__PURE__ */ new Map([
${packs.map(({ name }) => `  [${json(name)}, () => import('./packs/${name}.js')],`).join('\n')}
]);
`,
    'built-in.d.ts': `import type { Pack } from './types.js';

export type CueName =${union(cues)};
export type PackName =${union(packs)};
export const builtInCues: Pick<Pack, 'cues' | 'loops'>;
export const builtInPacks: Map<string, () => Promise<{ default: Pack }>>;
`,
    'catalog.js': `export const cueNames = ${json(names(cues))};
export const packNames = ${json(names(packs))};
export const CUES = ${json(cues.map(({ name, about, category, loop }) =>
    ({ name, label: labelOf(name), category, description: about, loop })))};
export const PACKS = ${json(packs.map(({ name, about }) => ({ name, label: labelOf(name), description: about })))};
`,
  };
}
