// The selected cue's values, in groups that say where they come from and what else they change.
import { ControlRow, finishMoves, isMoving } from './control.js';
import { byId, counted, inputById, make } from './dom.js';
import { coalesced, read } from './server.js';
import { currentPack, on, store } from './store.js';

/** These show even when they are at their defaults. */
const MAIN_VALUES = ['transpose', 'stretch', 'ring', 'loudness', 'instrument', 'takes'];

const panel = byId('groups');
const showDefaults = inputById('show-defaults');

/** @type {Map<string, boolean>} The groups that the user has opened or closed. */
const opened = new Map();
/** @type {ControlRow[]} */
let rows = [];
let builtFor = '';
let loadedFor = '';
let dragging = false;

/** "layers[0].modal.modes[1].gain" is "mode 2 gain" in the part "Layer 1". @param {string} label */
function splitLabel(label) {
  const words = label.replace(/s?\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`).split('.');
  const part = /\d$/.test(words[0]) && words.length > 1 ? words.shift() ?? '' : '';
  const kind = part.startsWith('effect') && words.length > 1 ? `: ${words.shift()}` : '';
  const name = words.filter((word, at) => word !== 'modal' || at > 0).join(' ');
  return { part: part.replace(/^./, (letter) => letter.toUpperCase()) + kind, name };
}

/** @param {string} place */
const fileOf = (place) => place.replace(/:\d+$/, '');

/** @param {ControlGroup} group */
function remarkOn({ kind, title, sharedWith, controls }) {
  const remarks = [];
  if (sharedWith.length > 0) {
    remarks.push(`Shared with ${sharedWith.length > 3 ? counted(sharedWith.length, 'other cue') : sharedWith.join(', ')}.`);
  }
  const whole = { notes: 'these notes', effects: 'these effects' }[String(kind)];
  if (whole && controls.some(({ copies }) => copies)) remarks.push(`Moving a value copies ${whole} into your file.`);
  if (kind === 'rule') {
    remarks.push(controls.some(({ origin }) => origin === 'own')
      ? 'Shared with every cue that it matches.'
      : 'An inherited rule cannot be changed; the cue’s own values add to it.');
  }
  if (kind === 'pack') remarks.push('Shared with the pack’s other cues.');
  if (kind === 'notes' && title !== 'notes') remarks.push('Shared with every cue that quotes it.');
  if (kind === 'model') remarks.push('These combine with the cue’s own values.');
  return remarks.join(' ');
}

/** A rule has no name, so it goes by what it does. @param {ControlGroup} group */
function headingOf({ kind, title, controls }) {
  if (kind !== 'rule') return [kind === 'cue' ? 'This cue' : title];
  const keys = controls.filter(({ origin }) => origin !== 'default').map(({ label }) => label.split(/[.[]/)[0]);
  const actions = [...new Set(keys)].filter((key) => key !== 'when' && key !== 'unless');
  return [title, make('span', { class: 'faint' }, ` ${actions.join(', ')}`)];
}

/** @param {ControlGroup} group */
function makeGroup(group) {
  const { kind, title, place, sharedWith, controls } = group;
  const details = make('details', { class: 'group' },
    make('summary', {}, make('h3', {}, ...headingOf(group)), make('span', { class: 'place' }, place)));
  details.open = opened.get(kind) ?? !['rule', 'model', 'notes'].includes(kind);
  details.firstElementChild?.addEventListener('click', () => opened.set(kind, !details.open));
  const remark = remarkOn(group);
  if (remark) details.append(make('p', { class: 'remark', title: sharedWith.join(', ') }, remark));

  let lastPart = '';
  for (const control of controls) {
    const { part, name } = splitLabel(control.label);
    if (part !== lastPart) {
      details.append(make('p', { class: 'part' }, part, make('span', { class: 'place' }, part && control.place)));
    }
    lastPart = part;
    const inheritedAlone = control.origin === 'inherited' && kind === 'cue';
    const origin = control.aliased ? 'alias' : inheritedAlone ? fileOf(control.place).replace(/\.ya?ml$/, '') : '';
    const fullName = [kind === 'cue' ? '' : title, part, name].filter(Boolean).join(', ');
    const row = new ControlRow(control, { name, fullName, origin }, load);
    rows.push(row);
    details.append(row.element);
  }
  return details;
}

/** @param {ControlGroup} group @returns {ControlGroup} */
function withoutHiddenDefaults(group) {
  const controls = group.controls.filter(({ origin, label, text, savedText }) =>
    showDefaults.checked || origin !== 'default' || text !== savedText ||
    (group.kind === 'cue' && MAIN_VALUES.includes(label)));
  return { ...group, controls };
}

/** Rows are kept while their layout holds, so that typing is not cut short. @param {ControlGroup[]} groups */
function show(groups) {
  const layout = JSON.stringify([store.pack, store.cue, groups.map(({ title, sharedWith, controls }) =>
    [title, sharedWith, controls.map(({ path, movable, place }) => [path, movable, place])])]);
  if (layout !== builtFor) {
    builtFor = layout;
    const focused = panel.contains(document.activeElement) && document.activeElement?.getAttribute('aria-label');
    // Not every browser tells a box that it has lost the focus by being removed.
    finishMoves();
    rows = [];
    panel.replaceChildren(...groups.map(makeGroup));
    const inputs = /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll('[aria-label]'));
    [...inputs].find((input) => input.getAttribute('aria-label') === focused)?.focus({ preventScroll: true });
  }
  groups.flatMap(({ controls }) => controls).forEach((control, index) => rows[index].show(control));
}

/** Rows are left alone while they are in the user's hand. */
const busy = () => dragging || isMoving();

const load = coalesced(async () => {
  const { pack, cue } = store;
  if (busy()) return;
  // Explaining a cue compiles the files that it extends, which fails while one is broken.
  const usable = !currentPack().broken;
  panel.inert = !usable;
  /** @type {ControlGroup[]} */
  const groups = usable ? await read('controls', { pack, cue }) : [];
  if (busy() || pack !== store.pack || cue !== store.cue) return;
  show(groups.map(withoutHiddenDefaults).filter(({ controls }) => controls.length > 0));
});

export const redrawValues = () => rows.forEach((row) => row.show(row.control));

export const focusValues = () => (rows[0]?.slider.checkVisibility() ? rows[0].slider : panel.querySelector('summary'))?.focus();

export function startValues() {
  on(['state', 'selection'], () => {
    const subject = JSON.stringify([store.pack, store.cue, currentPack().revision]);
    if (subject !== loadedFor) load();
    loadedFor = subject;
  });
  showDefaults.addEventListener('change', load);
  panel.addEventListener('pointerdown', ({ target }) => {
    dragging = target instanceof HTMLInputElement && target.type === 'range';
  });
  for (const ending of ['pointerup', 'pointercancel']) {
    addEventListener(ending, () => {
      if (!dragging) return;
      dragging = false;
      load();
    });
  }
}
