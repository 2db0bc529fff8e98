pack: soft
about: Felt mallets, rounded attacks, warm.
instruments:
  # A tuned bar is undercut until its overtones sit at 4 and about 10 times the pitch. Felt stays
  # on it for milliseconds, which leaves little of them; the resonator tube adds a faint octave.
  default:
    layers:
      - modal:
          contact: 0.9ms
          damping: 0.4
          modes:
            - {ratio: 1, decay: 620ms}
            - {ratio: 2, gain: -15dB, decay: 260ms}
            - {ratio: 3.98, gain: -8dB, decay: 120ms}
            - {ratio: 9.8, gain: -14dB, decay: 40ms}
        envelope: {attack: 7ms}
      - &felt
        noise: {color: brown}
        filter: {type: bandpass, cutoff: 420Hz, q: 1}
        envelope: {attack: 3ms, decay: 45ms}
        gain: -3dB
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 56ms}
            - {ratio: 1.7, gain: -8dB, decay: 28ms}
        pitch: 520Hz
        follow: 0.6
        bend: {from: +3st, decay: 30ms}
        envelope: {attack: 2.5ms}
      - noise: {color: pink}
        filter: [{type: bandpass, cutoff: 800Hz, q: 0.9}, {type: lowpass, cutoff: 1.5kHz}]
        envelope: {attack: 4ms, decay: 45ms}
  friction:
    layers:
      - noise: {color: pink}
        filter: [{type: bandpass, ratio: 1.3, q: 1.6}, {type: lowpass, cutoff: 1.7kHz}]
        tremolo: {rate: 34Hz, depth: 60%}
        envelope: {swell: 30%, release: 30ms}
        gain: +7dB
  motion:
    layers:
      - noise: {color: pink}
        filter:
          - {type: bandpass, ratio: 1.1, q: 1.8}
          - {type: highpass, cutoff: 340Hz}
          - {type: lowpass, cutoff: 1.3kHz}
        envelope: {swell: 60%, decay: 500ms, release: 80ms}
        gain: +9dB
  # A cushion: the lowest modes of a slack membrane, tuned so that the second is the note.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 1, gain: -3dB, decay: 170ms}
            - {ratio: 1.59, decay: 120ms}
            - {ratio: 2.14, gain: -6dB, decay: 80ms}
        transpose: -8st
        bend: {from: +3st, decay: 70ms}
        envelope: {attack: 4ms}
        gain: -2dB
      - *felt
  swell:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -14dB}, {ratio: 3, gain: -25dB}]
        envelope: {swell: 80%, release: 110ms}
        gain: -8dB
  sparkle:
    layers:
      - partials: [{ratio: 1, decay: 300ms}, {ratio: 0.5, gain: -9dB, decay: 200ms}]
        envelope: {attack: 5ms}
        gain: -2dB
  # A hand on the bar: it dies early, and its pitch sags.
  alarm:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 420ms}
            - {ratio: 2.03, gain: -8dB, decay: 260ms}
            - {ratio: 2.95, gain: -15dB, decay: 160ms}
        bend: {from: +0.7st, decay: 250ms}
        envelope: {attack: 6ms}
      - *felt
  celebration:
    layers:
      - modal:
          contact: 0.6ms
          modes:
            - {ratio: 1, decay: 700ms}
            - {ratio: 2, gain: -13dB, decay: 420ms}
            - {ratio: 4, gain: -11dB, decay: 220ms}
        tremolo: {rate: 5.5Hz, depth: 25%}
        envelope: {attack: 6ms}
      - *felt
  pulse:
    layers:
      - partials: [{ratio: 1, decay: 380ms}, {ratio: 2, gain: -16dB, decay: 200ms}]
        envelope: {attack: 14ms}
effects:
  - reverb: {decay: 320ms, mix: -19dB, size: 0.25, damping: 90%, width: 0}
arrange:
  - {transpose: -3st, stretch: 1.12}
  - {when: {role: [tone, pulse]}, glide-scale: 0}
  - {when: {level: [faint, light], role: [tone, sparkle]}, ring: 0.5}
  - {when: {tag: frequent, role: tone}, ring: 0.6}
  - {when: {tag: frequent, role: swell}, gate: 0.7}
  - {when: {tag: frequent}, effects: []}
