// The selected sound, A, beside the one that it is compared with, B.
import { soundReady } from './audio.js';
import { byId, counted, make, onPress, setAvailable, setText } from './dom.js';
import { showPlots, startPlots, waveformSlices } from './plots.js';
import { complain } from './message.js';
import { coalesced, command, read } from './server.js';
import { audition, contentsOf, currentCue, currentPack, on, store } from './store.js';

const reference = /** @type {HTMLSelectElement} */ (byId('reference'));

/** The version that the user picked for B, which holds for as long as it is on offer. */
let picked = '';
let drawnFor = '';

/** The server says, so the front picture is that of the sound heard, whatever played it. */
const heardLast = () => (reference.value && store.state.playing === reference.value ? 'B' : 'A');

function listReferences() {
  const { name, base, edits, hasPrevious } = currentPack();
  const others = store.state.packs.filter((pack) => pack.name !== name && pack.playable).map((pack) => pack.name);
  const options = [
    ...(edits.length > 0 ? [new Option(`${name}, as saved`, `${name}@saved`)] : []),
    ...(hasPrevious ? [new Option(`${name}, previous save`, `${name}@previous`)] : []),
    ...(others.includes(base) ? [new Option(`${base}, its base`, base)] : []),
    ...others.filter((other) => other !== base).map((other) => new Option(other)),
  ];
  if (String(options.map(({ text }) => text)) !== String([...reference.options].map(({ text }) => text))) {
    reference.replaceChildren(...options);
  }
  reference.selectedIndex = Math.max(0, options.findIndex(({ value }) => value === picked));
}

/** @param {number} value @param {string} unit */
const level = (value, unit) => `${value.toFixed(1).replace('-', '−')} ${unit}`;

/** @param {string} letter @param {Sound | null} sound */
function showFigures(letter, sound) {
  const row = byId(`side-${letter.toLowerCase()}`);
  const cells = [...row.children].slice(2);
  const figures = sound ? [
    sound.seconds < 1 ? `${Math.round(sound.seconds * 1000)} ms` : `${sound.seconds.toFixed(2)} s`,
    level(sound.loudness, 'LUFS') + (sound.atCeiling ? '*' : ''),
    level(sound.truePeak, 'dBTP'),
    (sound.channels === 1 ? 'mono' : 'stereo') + (sound.takes > 1 ? `, ${sound.takes} takes` : ''),
  ] : [];
  cells.forEach((cell, index) => setText(cell, figures[index] ?? '–'));
  const held = sound?.atCeiling ? `Its peak ceiling holds it below ${level(sound.target, 'LUFS')}` : '';
  cells[1].setAttribute('title', held);
  row.classList.toggle('shown', letter === heardLast() && sound !== null);
  setAvailable(`play-${letter.toLowerCase()}`, sound !== null);
}

/** @param {'A' | 'B'} letter @param {string} version @param {string} name */
async function readSide(letter, version, name) {
  const pack = store.state.packs.find((each) => each.name === version) ?? currentPack();
  // The revision gives each new spectrogram a new address.
  const query = { pack: version, cue: store.cue, revision: pack.revision };
  /** @type {Sound | null} */
  const sound = version && pack.playable ? await read('sound', { ...query, width: waveformSlices() }) : null;
  showFigures(letter, sound);
  return sound ? [{ letter, name, query, sound }] : [];
}

const draw = coalesced(async () => {
  if (!store.pack) return;
  const name = currentPack().edits.length > 0 ? `${store.pack}, unsaved` : store.pack;
  const [a, b] = await Promise.all([
    readSide('A', store.pack, name),
    readSide('B', reference.value, reference.selectedOptions[0]?.text),
  ]);
  setText(byId('name-a'), name);
  await showPlots(heardLast() === 'A' ? [...a, ...b] : [...b, ...a]);
});

function showProblems() {
  const { broken, playable, diagnostics, file } = currentPack();
  const kept = playable ? ' You are hearing the last good save.' : '';
  byId('problems').hidden = !diagnostics;
  byId('problems').className = `notice ${broken ? 'bad' : 'warn'}`;
  setText(byId('problems-title'), broken ? `${file} has errors.${kept}` : `${file} needs a look.`);
  setText(byId('problems-text'), diagnostics);
}

function showFindings() {
  const all = contentsOf(store.pack).findings;
  const own = all?.filter(({ cue }) => cue === store.cue) ?? [];
  const items = own.map(({ message, help, place, waiver }) =>
    make('li', { class: waiver ? 'notice' : 'notice warn' }, message,
      make('span', { class: 'faint' }, `${place} · ${waiver ? `waived: ${waiver}` : help}`)));
  const elsewhere = all?.filter(({ cue, waiver }) => cue !== store.cue && !waiver).length;
  const others = elsewhere ? ` ${counted(elsewhere, 'finding')} in other cues, marked in the grid.` : '';
  if (items.length === 0) items.push(make('li', { class: 'notice faint' }, all ? `No lint findings.${others}` : 'Measuring…'));
  byId('findings').replaceChildren(...(currentCue() ? items : []));
}

function show() {
  const cue = currentCue();
  setText(byId('sound-name'), store.cue);
  const absent = contentsOf(store.pack).cues.size > 0 ? `is not in ${store.pack}` : '';
  setText(byId('sound-about'), cue ? [cue.about, cue.loop ? 'loop' : '', ...cue.tags].filter(Boolean).join(' · ') : absent);
  listReferences();
  showProblems();
  showFindings();
  const subject = JSON.stringify([store.pack, store.cue, heardLast(), store.state.packs.map(({ revision }) => revision)]);
  if (subject === drawnFor) return;
  drawnFor = subject;
  draw();
}

export function playReference() {
  if (!reference.value) return;
  command('audition', { pack: reference.value, cue: store.cue }, soundReady()).catch(complain);
}

export function startSound() {
  on(['state', 'selection', 'cues'], show);
  on(['findings'], showFindings);
  onPress('play-a', audition);
  onPress('play-b', playReference);
  reference.addEventListener('change', () => {
    picked = reference.value;
    playReference();
    draw();
  });
  startPlots(draw);
}
