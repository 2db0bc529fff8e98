// One score in two languages: 52 cues of 50 gliding three-partial notes, 200 ms each, end to end.
const CUES = 52;
const NOTES = 50;

const notesOf = (cue) =>
  Array.from({ length: NOTES }, (_, i) => ({
    at: i * 200,
    hertz: 300 + ((cue * 131 + i * 97) % 900),
    glide: (((cue + i) % 6) + 1) * (i % 2 ? 1 : -1),
  }));
const cues = Array.from({ length: CUES }, (_, cue) => notesOf(cue));

export const recipe = `pack: score
catalog: none
instruments:
  default:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -6dB}, {ratio: 3, gain: -12dB}]
        envelope: {attack: 5ms, release: 20ms}
cues:
${cues
  .flatMap((notes, cue) => [
    `  cue-${cue}:`,
    '    notes:',
    ...notes.map((n) => `      - {at: ${n.at}ms, pitch: ${n.hertz}Hz, length: 180ms, glide: ${n.glide}st}`),
  ])
  .join('\n')}
`;

export const csound = `<CsoundSynthesizer>
<CsInstruments>
sr = 48000
ksmps = 64
nchnls = 1
0dbfs = 1
instr 1
  kpitch expon p4, 0.18, p4 * semitone(p5)
  a1 poscil 0.05, kpitch
  a2 poscil 0.025, kpitch * 2
  a3 poscil 0.0125, kpitch * 3
  out linen(a1 + a2 + a3, 0.005, p3, 0.02)
endin
</CsInstruments>
<CsScore>
${cues
  .flatMap((notes, cue) => notes.map((n) => `i1 ${(cue * NOTES * 200 + n.at) / 1000} 0.2 ${n.hertz} ${n.glide}`))
  .join('\n')}
</CsScore>
</CsoundSynthesizer>
`;
