pack: dreamy
about: Detuned blooms in a wide soft space.
instruments:
  # A clear centre, and two copies a few cents off that open out after it on either side.
  default:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -13dB, decay: 500ms}]
        envelope: {attack: 12ms, decay: 560ms}
      - &left
        partials: [{ratio: 1}, {ratio: 2, gain: -5dB}, {ratio: 3, gain: -13dB}]
        transpose: -11ct
        envelope: {attack: 70ms, decay: 520ms}
        gain: -10dB
        pan: -0.7
      - &right {<<: *left, transpose: +13ct, pan: 0.7, delay: 14ms}
  # For cues that must answer at once and be gone.
  glint:
    layers:
      - partials: [{ratio: 1, beat: 9Hz}, {ratio: 1.5, gain: -13dB}, {ratio: 2, gain: -9dB, beat: 14Hz}]
        envelope: {attack: 7ms, decay: 150ms}
  contact:
    layers:
      - partials:
          - {ratio: 1, decay: 55ms}
          - {ratio: 2.01, gain: -6dB, decay: 45ms}
          - {ratio: 3.02, gain: -13dB, decay: 30ms}
        envelope: {attack: 3ms}
        gain: -1dB
      - noise: {color: white}
        filter: {type: bandpass, ratio: 4, q: 2}
        envelope: {attack: 3ms, decay: 40ms}
        gain: -2dB
  friction:
    layers:
      - grains: {rate: 75Hz, decay: 110ms, jitter: 60%, spread: 0.4st, noisiness: 0}
        transpose: +12st
        steps: 2st
        filter: {type: bandpass, ratio: 1, q: 3}
        envelope: {swell: 40%, release: 70ms}
        gain: -2dB
  motion:
    layers:
      - &air
        noise: {color: white}
        filter: [&narrow {type: bandpass, ratio: 1, q: 7}, *narrow]
        envelope: {swell: 80%, decay: 600ms, release: 120ms}
        gain: +13dB
        pan: -0.4
      - {<<: *air, transpose: +12st, gain: +9dB, pan: 0.4}
  weight:
    layers:
      - partials: [{ratio: 0.5, gain: -5dB}, {ratio: 1, beat: 4Hz}, {ratio: 1.5, gain: -9dB}]
        bend: {from: +2st, decay: 160ms}
        envelope: {attack: 10ms, decay: 380ms}
        gain: -2dB
  swell:
    layers:
      - &pad
        partials: [{ratio: 1}, {ratio: 2, gain: -7dB}, {ratio: 3, gain: -14dB}, {ratio: 4, gain: -20dB}]
        transpose: -8ct
        envelope: {swell: 90%, release: 140ms}
        gain: -10dB
        pan: -0.5
      - {<<: *pad, transpose: +8ct, pan: 0.5}
  sparkle:
    layers:
      - partials: [{ratio: 1, beat: 8Hz}, {ratio: 2, gain: -18dB}]
        envelope: {attack: 9ms, decay: 420ms}
  # The same bloom gone sour: too wide a detuning, and a pitch that will not hold.
  alarm:
    layers:
      - partials: [{ratio: 1, beat: 13Hz}, {ratio: 1.41, gain: -12dB}, {ratio: 2, gain: -7dB, beat: 21Hz}]
        vibrato: {rate: 6.5Hz, depth: 0.3st}
        envelope: {attack: 14ms, decay: 620ms}
  celebration:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -10dB}, {ratio: 4, gain: -19dB, decay: 500ms}]
        envelope: {attack: 10ms, decay: 560ms}
      - *left
      - *right
  pulse:
    layers:
      - partials: [{ratio: 1, beat: 3Hz}, {ratio: 2, gain: -10dB, beat: 5Hz}]
        envelope: {attack: 28ms, decay: 480ms}
effects:
  - chorus: {rate: 0.7Hz, depth: 2ms, mix: -11dB}
  - reverb: {decay: 850ms, mix: -9dB, predelay: 22ms, size: 0.85, damping: 60%}
arrange:
  - {transpose: +1st, stretch: 1.2}
  - when: {level: normal}
    ring: 0.8
    effects: [{reverb: {decay: 680ms, mix: -11dB, predelay: 18ms, size: 0.7, damping: 60%}}]
  - when: {level: light}
    unless: {tag: frequent}
    ring: 0.55
    effects: [{reverb: {decay: 420ms, mix: -14dB, size: 0.5, damping: 60%}}]
  - {when: {tag: frequent}, stretch: 0.9, effects: []}
  - {when: {tag: frequent, role: tone}, instrument: glint}
