pack: glass
about: Struck crystal, with inharmonic modes that ring and gently beat.
instruments:
  # A goblet's rim flexes with 2, 3, 4 and 5 waves round it. No glass is perfectly round, so each
  # mode is a pair a few hertz apart.
  default:
    layers:
      - modal:
          contact: 0.08ms
          damping: 0.2
          modes:
            - {ratio: 1, decay: 1.05s, beat: 3.5Hz}
            - {ratio: 2.32, gain: -5dB, decay: 720ms, beat: 6Hz}
            - {ratio: 4.25, gain: -11dB, decay: 400ms, beat: 9Hz}
            - {ratio: 6.63, gain: -18dB, decay: 190ms}
            - {ratio: 9.38, gain: -25dB, decay: 90ms}
      - &nail
        noise: {color: white}
        filter: {type: bandpass, cutoff: 6kHz, q: 1.5}
        envelope: {decay: 6ms}
        gain: -7dB
  # A fingernail on a thick tumbler that is held in the hand.
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 62ms}
            - {ratio: 1.51, gain: -7dB, decay: 44ms}
            - {ratio: 2.32, gain: -9dB, decay: 30ms}
            - {ratio: 3.4, gain: -16dB, decay: 16ms}
        pitch: 1.35kHz
        follow: 0.5
        gain: -1dB
      - *nail
  # Beads rolling against each other.
  friction:
    layers:
      - grains: {rate: 95Hz, decay: 55ms, jitter: 70%, spread: 4st, noisiness: 3%}
        transpose: +16st
        envelope: {release: 45ms}
        gain: -3dB
  # Air across the rim sounds the two lowest modes.
  motion:
    layers:
      - &rim
        noise: {color: white}
        filter: [&narrow {type: bandpass, ratio: 1, q: 8}, *narrow]
        transpose: +14.6st
        envelope: {swell: 65%, decay: 450ms, release: 70ms}
        gain: +12dB
      - {<<: *rim, transpose: +0st, gain: +15dB}
  # A bottle set down: the air in its neck, then its wall.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 0.5, decay: 170ms}
            - {ratio: 2, gain: -6dB, decay: 130ms, beat: 11Hz}
            - {ratio: 4.1, gain: -11dB, decay: 80ms}
            - {ratio: 6.9, gain: -20dB, decay: 45ms}
        envelope: {attack: 0.8ms}
  # A wet finger on the rim drives the lowest mode alone, and its harmonics follow.
  swell:
    layers:
      - partials: [{ratio: 1, beat: 5Hz}, {ratio: 2, gain: -20dB}, {ratio: 3, gain: -27dB}]
        envelope: {swell: 85%, release: 130ms}
        gain: -4dB
  sparkle:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 440ms, beat: 7Hz}
            - {ratio: 2.32, gain: -15dB, decay: 170ms}
  # A crack splits the modes wide enough to jar, and damps them.
  alarm:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 520ms, beat: 23Hz}
            - {ratio: 2.21, gain: -6dB, decay: 300ms, beat: 37Hz}
            - {ratio: 3.9, gain: -13dB, decay: 150ms, beat: 51Hz}
            - {ratio: 6.1, gain: -20dB, decay: 70ms}
      - *nail
  celebration:
    layers:
      - modal:
          contact: 0.1ms
          modes:
            - {ratio: 1, decay: 920ms, beat: 2.5Hz}
            - {ratio: 2.32, gain: -7dB, decay: 660ms, beat: 5Hz}
            - {ratio: 4.25, gain: -14dB, decay: 360ms, beat: 8Hz}
            - {ratio: 6.63, gain: -22dB, decay: 170ms}
      - *nail
  pulse:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 600ms, beat: 4Hz}
            - {ratio: 2.32, gain: -14dB, decay: 260ms}
            - {ratio: 4.25, gain: -26dB, decay: 90ms}
        envelope: {attack: 1.5ms}
effects:
  - reverb: {decay: 600ms, mix: -20dB, size: 0.4, damping: 25%}
arrange:
  - {transpose: +4st}
  # Struck glass does not bend.
  - {when: {role: [tone, pulse, alarm]}, glide-scale: 0}
  - {when: {level: normal, role: tone}, ring: 0.75}
  - {when: {level: [faint, light], role: tone}, ring: 0.38}
  - {when: {tag: frequent, role: tone}, ring: 0.5}
  - {when: {level: [faint, light]}, effects: []}
  - {when: {tag: keystroke}, ring: 0.85}
