// A parameter's whole range is far too wide to drag through, so a slider covers the part of it
// around the saved value. Typing reaches the rest.

/**
 * @typedef {object} Travel
 * @property {number} steps
 * @property {(position: number) => number} valueAt
 * @property {(value: number) => number} positionOf
 */

/** @type {Record<string, {reach: number, step: number}>} */
const EVEN_UNITS = {
  gain: { reach: 24, step: 0.5 },
  loudness: { reach: 18, step: 0.5 },
  interval: { reach: 12, step: 0.5 },
  'beat-count': { reach: 2, step: 0.125 },
  tempo: { reach: 60, step: 1 },
  integer: { reach: 16, step: 1 },
  share: { reach: 4, step: 0.01 },
};

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/**
 * Whole steps from the saved value, on a scale where they are even.
 * @param {ValueRange} range @param {number} reach @param {number} step
 * @param {(value: number) => number} toScale @param {(place: number) => number} fromScale
 * @returns {Travel}
 */
function around({ value, saved, min, max }, reach, step, toScale, fromScale) {
  const stepsTo = (/** @type {number} */ number) => (toScale(number) - toScale(saved)) / step;
  const first = Math.floor(Math.min(stepsTo(value), Math.max(stepsTo(min), -reach / step)) + 1e-6);
  const last = Math.ceil(Math.max(stepsTo(value), Math.min(stepsTo(max), reach / step)) - 1e-6);
  return {
    steps: last - first,
    positionOf: (number) => Math.round(stepsTo(number)) - first,
    valueAt: (position) => (position === -first ? saved : fromScale(toScale(saved) + (position + first) * step)),
  };
}

/** @param {ValueRange} range @returns {Travel} */
export function travelOf(range) {
  const { unit, saved, min, max } = range;
  const evenly = (/** @type {number} */ reach, /** @type {number} */ step) =>
    around(range, reach, step, (value) => value, (place) => Number(place.toFixed(6)));
  const fineInterval = unit === 'interval' && min === 0;
  if (fineInterval && saved < 1) return evenly(2, 0.05);
  if (unit in EVEN_UNITS) return evenly(EVEN_UNITS[unit].reach, EVEN_UNITS[unit].step);
  if (unit === 'note') return around(range, 2, 1 / 12, Math.log2, (octaves) => 2 ** octaves);
  if (min > 0) return around(range, 3, 1 / 16, Math.log2, (octaves) => rounded(2 ** octaves));

  // What can be 0 has no octaves, and gets finer steps towards 0 instead.
  const usual = unit !== 'time' ? max / 2 : saved > 0 ? 0.03 : 0.25;
  const reach = Math.sqrt(Math.min(max, Math.max(4 * Math.abs(saved), usual)));
  return around(range, reach, reach / 60, (value) => Math.sign(value) * Math.abs(value) ** 0.5,
    (root) => (Math.abs(root) < reach / 200 ? 0 : rounded(root * Math.abs(root))));
}
