// A small pack to vary, and measures of a sound that share nothing with the tool's own.
import { Desk, peakOf } from '../support/desk.js';

export const parent = `pack: parent
catalog: none
key: C
instruments:
  default:
    layers:
      - modal:
          contact: 0.2ms
          modes: [{ratio: 1, decay: 160ms}, {ratio: 2.76, gain: -6dB, decay: 90ms}]
        envelope: {attack: 4ms}
  air:
    layers:
      - {noise: {}, filter: {type: bandpass, cutoff: 2kHz}, envelope: {attack: 3ms, decay: 70ms}}
motifs:
  rise: [{pitch: C5, length: 40ms}, {at: 60ms, pitch: E5, length: 40ms}, {at: 120ms, pitch: G5, length: 40ms}]
cues:
  up: {notes: [{motif: rise}], effects: [{eq: {type: highpass, frequency: 120Hz}}]}
  echo: {like: up, transpose: +12st}
  again: {notes: [{motif: rise, stretch: 0.5, transpose: -5st}]}
  down: {notes: [{pitch: A5}, {at: 70ms, pitch: F5}, {at: 140ms, pitch: D5}]}
  ding: {notes: [{pitch: G5}]}
  puff: {takes: 3, instrument: air, notes: [{length: 20ms}]}
  huff: {like: puff, ring: 2, takes: 1}
  spin: {loop: 300ms, notes: [{at: 10ms, pitch: D5, repeat: 2, every: 150ms}]}
`;

export const child = '# Ours.\npack: acme\nextends: parent  # for now\n';

export function deskWith(t, acme = child) {
  const desk = new Desk(t);
  desk.write('packs/parent.yaml', parent);
  desk.write('packs/acme.yaml', acme);
  return desk;
}

export const mutate = (desk, words) => JSON.parse(desk.ok(`uisfx-recipe mutate ${words} --json`));

const energyOf = (samples) => samples.reduce((sum, x) => sum + x * x, 0);

/** The energy of the slope over that of the wave grows with the square of frequency. */
export const slopeShare = (samples) => energyOf(samples.slice(1).map((x, i) => x - samples[i])) / energyOf(samples);

/** The index of the last sample within 40 dB of the peak. */
export function audibleEnd(samples) {
  const floor = peakOf(samples) / 100;
  return samples.findLastIndex((x) => Math.abs(x) > floor);
}

/** The share of the energy that comes in the first 5 ms. */
export const earlyShare = (samples) => energyOf(samples.subarray(0, 240)) / energyOf(samples);
