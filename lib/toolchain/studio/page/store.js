// What the page knows and what is selected. Views draw from it when it announces a change.
import { soundReady } from './audio.js';
import { complain } from './message.js';
import { coalesced, command, pause, read } from './server.js';

/**
 * @typedef {object} Contents
 * @property {Map<string, Cue>} cues
 * @property {Map<string, number[]>} thumbnails
 * @property {Finding[]} [findings]
 * @property {Record<string, number>} revisions The pack's revision when each of those was read.
 */

export const store = {
  /** @type {State} */
  state: { packs: [], playing: '', onDevice: true, sampleRate: 0, mostVoices: 0, volume: 1, recorded: false },
  pack: '',
  cue: '',
  /** @type {Map<string, Contents>} */
  contents: new Map(),
};

/** @typedef {'state' | 'selection' | 'cues' | 'thumbnails' | 'findings' | 'typing'} Change */
const changes = new EventTarget();

/** @param {Change} change */
export const announce = (change) => changes.dispatchEvent(new Event(change));

/** @param {Change[]} names @param {() => unknown} listener */
export function on(names, listener) {
  for (const name of names) changes.addEventListener(name, () => listener());
}

export const currentPack = () => /** @type {Pack} */ (store.state.packs.find(({ name }) => name === store.pack));
export const currentCue = () => contentsOf(store.pack).cues.get(store.cue);

/** @param {string} pack @returns {Contents} */
export function contentsOf(pack) {
  const contents = store.contents.get(pack) ?? { cues: new Map(), thumbnails: new Map(), revisions: {} };
  store.contents.set(pack, contents);
  return contents;
}

/**
 * @param {Pack} pack @param {'cues' | 'thumbnails' | 'findings'} part
 * @returns {Promise<any[] | undefined>} Nothing if what the page has is up to date.
 */
async function readIfStale(pack, part) {
  const { revisions } = contentsOf(pack.name);
  if (!pack.playable || revisions[part] === pack.revision) return undefined;
  const items = await read(part, { pack: pack.name });
  revisions[part] = pack.revision;
  return items;
}

const loadCues = coalesced(async () => {
  const changed = await Promise.all(store.state.packs.map(async (pack) => {
    const cues = await readIfStale(pack, 'cues');
    if (cues) contentsOf(pack.name).cues = new Map(cues.map((cue) => [cue.name, cue]));
    return cues;
  }));
  if (changed.some(Boolean)) announce('cues');
  const known = store.state.packs.some(({ name }) => contentsOf(name).cues.has(store.cue));
  const [first] = contentsOf(store.pack).cues.keys();
  if (!known && first) select(store.pack, first);
});

/** These render whole packs, so they wait until a slider rests. */
const loadMeasures = coalesced(async () => {
  for (let seen; seen !== currentPack().revision; await pause(120)) seen = currentPack().revision;
  for (const pack of new Set([currentPack(), ...store.state.packs])) {
    const thumbnails = await readIfStale(pack, 'thumbnails');
    if (thumbnails) {
      contentsOf(pack.name).thumbnails = new Map(thumbnails);
      announce('thumbnails');
    }
    const current = currentPack();
    const findings = await readIfStale(current, 'findings');
    if (findings) {
      contentsOf(current.name).findings = findings;
      announce('findings');
    }
  }
});

/** @param {State} state */
export function takeState(state) {
  store.state = state;
  if (!store.pack) {
    const [pack, cue = ''] = new URLSearchParams(location.hash.slice(1)).values();
    select(state.packs.some(({ name }) => name === pack) ? pack : state.packs[0].name, cue);
  }
  announce('state');
  loadCues();
  loadMeasures();
}

/** @param {string} pack @param {string} cue */
export function select(pack, cue) {
  if (pack === store.pack && cue === store.cue) return;
  Object.assign(store, { pack, cue });
  command('select', { pack, cue }).catch(complain);
  announce('selection');
  loadMeasures();
  rememberSelection();
}

/** Browsers limit how often the address may change. */
const rememberSelection = coalesced(async () => {
  history.replaceState(null, '', `#${new URLSearchParams({ pack: store.pack, cue: store.cue })}`);
  await pause(400);
});

/** Plays the selected sound. */
export function audition() {
  if (!currentCue()) return;
  command('audition', { pack: store.pack, cue: store.cue }, soundReady()).catch(complain);
}
