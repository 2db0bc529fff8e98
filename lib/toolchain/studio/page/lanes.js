// A timeline of the engine's voices. It stands still while nothing sounds, so that it can be read.
import { blankCanvas, byId, keepDrawn, themeColor } from './dom.js';
import { on, store } from './store.js';

const SECONDS_SHOWN = 2;
const REFUSALS_HEIGHT = 14;

/** @typedef {{cue: string, lane: number, start: number, end?: number, cut?: boolean}} Bar */

const canvas = byId('lanes');
/** @type {Map<number, Bar>} By the engine's id. */
const bars = new Map();
/** @type {number[]} */
let refusals = [];
/** The engine's clock, and the page's at that moment. */
let clock = { engine: 0, page: 0 };
let frame = 0;

/** @param {Bar} bar @param {number} now */
const endOf = (bar, now) => Math.max(bar.end ?? now, bar.start);

function draw() {
  cancelAnimationFrame(frame);
  const sounding = [...bars.values()].some(({ end }) => end === undefined);
  const now = clock.engine + (sounding ? (performance.now() - clock.page) / 1000 : 0);
  if (sounding) frame = requestAnimationFrame(draw);

  const { pen, width, height } = blankCanvas(canvas);
  const [line, accent, trace, ink, warn] = ['line', 'accent', 'trace', 'ink', 'warn'].map(themeColor);
  const xOf = (/** @type {number} */ time) => (width - 56) * (1 - (now - time) / SECONDS_SHOWN);
  const laneHeight = (height - REFUSALS_HEIGHT - 2) / store.state.mostVoices;
  pen.fillStyle = line;
  for (let lane = 1; lane <= store.state.mostVoices; lane++) pen.fillRect(0, Math.round(2 + lane * laneHeight), width, 1);

  /** @type {number[]} Where each lane's next bar starts, which is as far as a name may reach. */
  const limits = [];
  pen.textBaseline = 'middle';
  for (const bar of [...bars.values()].reverse()) {
    const left = xOf(bar.start);
    const right = Math.max(xOf(endOf(bar, now)), left + 2);
    const top = 2 + bar.lane * laneHeight;
    pen.fillStyle = bar.cut ? trace : accent;
    pen.beginPath();
    pen.roundRect(left, top + 3, right - left, laneHeight - 5, 2);
    pen.fill();
    pen.fillStyle = ink;
    const fits = right + 4 + pen.measureText(bar.cue).width < (limits[bar.lane] ?? Infinity);
    if (fits && right > 0) pen.fillText(bar.cue, right + 3, top + laneHeight / 2 + 1);
    limits[bar.lane] = left;
  }
  pen.fillStyle = warn;
  for (const time of refusals) pen.fillRect(xOf(time), height - REFUSALS_HEIGHT + 3, 1.5, REFUSALS_HEIGHT - 6);
  if (refusals.length > 0) pen.fillText('refused', width - 48, height - REFUSALS_HEIGHT / 2 + 1);
}

/** The first that is free, so that the lanes in use are the voices in use. @param {number} time */
function freeLane(time) {
  const busy = new Set([...bars.values()].filter(({ end = Infinity }) => end > time).map(({ lane }) => lane));
  let lane = 0;
  while (busy.has(lane)) lane++;
  return lane;
}

/** @param {Activity} activity */
export function showLanes({ now, notices, voices }) {
  clock = { engine: now, page: performance.now() };
  for (const { kind, id, cue, at } of notices) {
    if (kind === 'started') bars.set(id, { cue, lane: freeLane(at), start: at });
    if (kind === 'refused') refusals.push(at);
    if (kind === 'stopped' || kind === 'ended') Object.assign(bars.get(id) ?? {}, { end: at, cut: kind === 'stopped' });
  }
  // A loop may be older than the page.
  for (const { id, cue } of voices) if (!bars.has(id)) bars.set(id, { cue, lane: freeLane(now), start: now });
  for (const [id, bar] of bars) if (endOf(bar, now) < now - SECONDS_SHOWN) bars.delete(id);
  refusals = refusals.filter((time) => time > now - SECONDS_SHOWN);
  draw();
}

export function clearLanes() {
  for (const [id, { end }] of bars) if (end !== undefined) bars.delete(id);
  refusals = [];
  draw();
}

export function startLanes() {
  keepDrawn(canvas, draw);
  on(['state'], draw);
}
