// A row for each cue and a column for each pack. Moving the selection plays it.
import { byId, counted, inputById, make, setText } from './dom.js';
import { audition, contentsOf, on, select, store } from './store.js';

const MOST_ROWS = 300;
const PAGE_ROWS = 10;


const grid = byId('grid');
const search = inputById('search');

/** @type {{cue: string, row: HTMLElement, cells: HTMLElement[]}[]} */
let rows = [];
/** @type {HTMLElement[]} */
let headings = [];
/** @type {unknown[][]} What each column was last painted from. */
let paintedFrom = [];
let builtFor = '';

/** The cues of every pack that have all the searched words, by category. */
function matchingCues() {
  const words = search.value.toLowerCase().split(/\s+/);
  /** @type {Map<string, Cue>} */
  const all = new Map();
  for (const { name } of store.state.packs) {
    for (const cue of contentsOf(name).cues.values()) if (!all.has(cue.name)) all.set(cue.name, cue);
  }
  const categories = [...new Set([...all.values()].map((cue) => cue.category))];
  const matches = [...all.values()].filter(({ name, about, category, tags }) => {
    const text = [name, about, category, ...tags].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return matches.sort((a, b) => categories.indexOf(a.category) - categories.indexOf(b.category));
}

/** @param {string} pack @param {string} cue */
function choose(pack, cue) {
  select(pack, cue);
  focusGrid();
  audition();
}

/** @param {Cue} cue */
function makeRow({ name, about }) {
  const heading = make('th', { scope: 'row', role: 'rowheader', title: about }, name);
  heading.onclick = () => choose(store.pack, name);
  const cells = store.state.packs.map((pack) => {
    const cell = make('td', { role: 'gridcell', title: `${name} in ${pack.name}` });
    cell.onclick = () => choose(pack.name, name);
    return cell;
  });
  return { cue: name, row: make('tr', {}, heading, ...cells), cells };
}

function build() {
  const matches = matchingCues();
  const shown = matches.slice(0, MOST_ROWS);
  const count = counted(matches.length, 'cue');
  setText(byId('matches'), shown.length < matches.length ? `First ${shown.length} of ${count}` : count);
  const layout = JSON.stringify(shown.map(({ name, category, about }) => [name, category, about]));
  if (layout === builtFor) return paint();
  builtFor = layout;

  headings = store.state.packs.map((pack) => {
    const heading = make('th', { scope: 'col', title: pack.name }, make('span', {}, pack.name));
    heading.onclick = () => choose(pack.name, store.cue);
    return heading;
  });
  rows = shown.map(makeRow);
  paintedFrom = [];
  const body = make('tbody');
  shown.forEach(({ category }, index) => {
    if (category !== shown[index - 1]?.category) {
      body.append(make('tr', { class: 'category' }, make('th', { scope: 'row' }, category)));
    }
    body.append(rows[index].row);
  });
  const hadFocus = grid.contains(document.activeElement);
  grid.replaceChildren(make('thead', {}, make('tr', {}, make('th', { scope: 'col' }, 'Cue'), ...headings)), body);
  paint();
  if (hadFocus) focusGrid();
  else if (position().row >= 0) reveal();
}

/**
 * Each bar is a layer of the cell's background. A thousand pictures would slow every frame.
 * @param {number[]} levels In percent.
 */
function barSizes(levels = [0]) {
  const heightOf = (/** @type {number} */ level) => (2 * Math.ceil(level * 0.07 * devicePixelRatio)) / devicePixelRatio;
  return levels.map((level) => `2px ${heightOf(level)}px`).join();
}

/** @param {Element} element @param {string} name @param {string} value */
function update(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Record<string, unknown>} flags */
const namesOf = (flags) => Object.keys(flags).filter((name) => flags[name]);

/** @param {Pack} pack @param {number} column */
function paintColumn({ name, builtIn, broken, edits }, column) {
  const current = name === store.pack;
  update(headings[column], 'class', namesOf({ own: !builtIn, current, unsaved: edits.length, broken }).join(' '));
  const { cues, thumbnails, findings } = contentsOf(name);
  const sources = [cues, thumbnails, findings, current && store.cue];
  if (paintedFrom[column]?.every((source, index) => source === sources[index])) return;
  paintedFrom[column] = sources;

  const tabStop = selectedCell();
  const faulty = new Set(findings?.filter(({ waiver }) => !waiver).map(({ cue }) => cue));
  for (const { cue, cells } of rows) {
    const cell = cells[column];
    const changed = cues.get(cue)?.changed;
    const flagged = current && faulty.has(cue);
    const remarks = namesOf({ absent: !cues.has(cue), unsaved: changed, 'has findings': flagged });
    update(cell, 'class', namesOf({ current, changed, flagged }).join(' '));
    update(cell, 'aria-label', [`${cue} in ${name}`, ...remarks].join(', '));
    update(cell, 'aria-selected', String(current && cue === store.cue));
    update(cell, 'tabindex', cell === tabStop ? '0' : '-1');
    cell.style.backgroundSize = barSizes(thumbnails.get(cue));
  }
}

function paint() {
  if (headings.length === 0) return;
  for (const { cue, row } of rows) row.classList.toggle('current', cue === store.cue);
  store.state.packs.forEach(paintColumn);
}

function position() {
  return {
    row: rows.findIndex(({ cue }) => cue === store.cue),
    column: store.state.packs.findIndex(({ name }) => name === store.pack),
  };
}

/** The first row stands in while a search hides the selection. */
function selectedCell() {
  const { row, column } = position();
  return rows[Math.max(row, 0)]?.cells[column];
}

/** Scrolls the grid alone, where scrollIntoView() would move the whole page too. */
function reveal() {
  const scroller = byId('grid-scroller');
  const top = selectedCell().getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (top < 0 || top > scroller.clientHeight) scroller.scrollTop += top - scroller.clientHeight / 2;
}

export function focusGrid() {
  selectedCell()?.focus({ preventScroll: true });
  selectedCell()?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** @type {Record<string, [rows: number, columns: number]>} */
const MOVES = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0], PageDown: [PAGE_ROWS, 0], Home: [-Infinity, 0], End: [Infinity, 0],
  Enter: [0, 0], ' ': [0, 0],
};

/** @template T @param {T[]} list @param {number} index */
const nearest = (list, index) => list[Math.min(Math.max(index, 0), list.length - 1)];

export function startGrid() {
  on(['cues'], build);
  on(['state', 'selection', 'thumbnails', 'findings'], paint);
  search.addEventListener('input', build);
  search.addEventListener('keydown', (event) => {
    if (!['Enter', 'ArrowDown'].includes(event.key) || rows.length === 0) return;
    event.preventDefault();
    const typed = search.value.trim().toLowerCase();
    const best = rows.find(({ cue }) => cue === typed) ?? rows.find(({ cue }) => cue.startsWith(typed));
    choose(store.pack, (best ?? rows[0]).cue);
  });
  grid.addEventListener('keydown', (event) => {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { row, column } = position();
    choose(nearest(store.state.packs, column + move[1]).name, nearest(rows, row + move[0]).cue);
  });
}
