// Two sounds on one time axis and one scale, with the one that was heard last in front.
import { blankCanvas, byId, keepDrawn, make, setText, themeColor } from './dom.js';
import { address } from './server.js';

/**
 * @typedef {object} Side
 * @property {'A' | 'B'} letter
 * @property {string} name
 * @property {Record<string, string | number>} query What names its sound to the server.
 * @property {Sound} sound
 */

const waveform = byId('waveform');
const spectrogram = /** @type {HTMLImageElement} */ (byId('spectrogram'));

/** @type {Side[]} The front one first. */
let sides = [];

const span = () => Math.max(0.001, ...sides.map(({ sound }) => sound.seconds)) * 1.03;

export const waveformSlices = () => Math.round(waveform.clientWidth);

function drawWaveforms() {
  const { pen, width, height } = blankCanvas(waveform);
  const loudest = Math.max(1e-6, ...sides.map(({ sound }) => sound.peak));
  pen.fillStyle = themeColor('line');
  pen.fillRect(0, height / 2 - 0.5, width, 1);
  pen.lineJoin = 'round';
  for (const side of [...sides].reverse()) {
    const { seconds, peak, lows, highs } = side.sound;
    const step = ((seconds / span()) * width) / highs.length;
    const scale = ((peak / loudest) * (height / 2 - 7)) / 1000;
    pen.beginPath();
    highs.forEach((level, slice) => pen.lineTo(slice * step, height / 2 - level * scale));
    for (let slice = lows.length; slice-- > 0; ) pen.lineTo(slice * step, height / 2 - lows[slice] * scale);
    pen.fillStyle = pen.strokeStyle = themeColor(side.letter === 'A' ? 'accent' : 'other');
    pen.globalAlpha = side === sides[0] ? 0.9 : 0.3;
    pen.fill();
    pen.lineWidth = 0.5;
    pen.stroke();
  }
}

/** @param {string} text @param {'left' | 'bottom'} edge @param {number} share */
function tick(text, edge, share) {
  const label = make('span', {}, text);
  label.style[edge] = `${100 * share}%`;
  return label;
}

function drawAxes() {
  const room = (span() * 64) / waveform.clientWidth;
  const decade = 10 ** Math.floor(Math.log10(room));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= room) ?? 10);
  const times = [];
  for (let time = 0; sides.length > 0 && time < span() - 0.7 * room; time += step) {
    const text = span() < 1 ? `${+(time * 1000).toFixed(1)} ms` : `${+time.toFixed(2)} s`;
    times.push(tick(text, 'left', time / span()));
  }
  byId('times').replaceChildren(...times);
  byId('frequencies').replaceChildren(...(sides[0]?.sound.frequencies ?? []).map(({ hertz, height }) =>
    tick(hertz < 1000 ? `${hertz} Hz` : `${hertz / 1000} kHz`, 'bottom', height)));
}

/** Resolves once the spectrogram has arrived. @param {Side[]} shown */
export async function showPlots(shown) {
  sides = shown;
  drawWaveforms();
  drawAxes();
  const [front] = sides;
  const name = front ? `${front.letter}: ${front.name}` : '';
  waveform.setAttribute('aria-label', `Waveform of ${name || 'nothing'}`);
  setText(byId('spectrum-side'), name);
  spectrogram.hidden = !front;
  if (!front) return;
  const { clientWidth, clientHeight } = byId('spectrum');
  spectrogram.alt = `Spectrogram of ${name}`;
  spectrogram.src = address('spectrogram', { ...front.query, seconds: span(), width: clientWidth, height: clientHeight });
  await spectrogram.decode().catch(() => {});
}

/** @param {() => void} redraw */
export const startPlots = (redraw) => keepDrawn(waveform, redraw);
