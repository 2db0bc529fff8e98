pack: glass
about: Struck crystal, with inharmonic modes that ring and gently beat.
instruments:
  # A goblet's rim flexes with 2, 3, 4 and 5 waves round it. No glass is perfectly round, so each
  # mode is a pair a few hertz apart.
  default:
    layers:
      - modal:
          contact: 0.12ms
          damping: 0.3
          modes:
            - {ratio: 1, decay: 780ms, beat: 3.5Hz}
            - {ratio: 2.32, gain: -8dB, decay: 460ms, beat: 6Hz}
            - {ratio: 4.25, gain: -16dB, decay: 240ms, beat: 9Hz}
            - {ratio: 6.63, gain: -23dB, decay: 110ms}
      - &nail
        noise: {color: white}
        filter: {type: bandpass, cutoff: 5kHz, q: 1.5}
        envelope: {decay: 6ms}
        gain: -9dB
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
        gain: -4dB
      - *nail
  # Beads rolling against each other.
  friction:
    layers:
      - grains: {rate: 95Hz, decay: 55ms, jitter: 70%, spread: 4st, noisiness: 3%}
        transpose: +16st
        envelope: {release: 45ms}
        gain: -3dB
  motion:
    layers:
      - noise: {color: pink}
        filter: [{type: bandpass, ratio: 2.32, q: 7}, {type: lowpass, cutoff: 4.5kHz}]
        envelope: {swell: 65%, decay: 450ms, release: 60ms}
        gain: +14dB
      - noise: {color: pink}
        filter: {type: bandpass, ratio: 1, q: 9}
        envelope: {swell: 55%, decay: 450ms, release: 60ms}
        gain: +13dB
  # A bottle set down: the air in its neck, then its wall.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 0.75, decay: 150ms}
            - {ratio: 2.6, gain: -8dB, decay: 130ms, beat: 11Hz}
            - {ratio: 4.1, gain: -13dB, decay: 80ms}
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
          contact: 0.15ms
          modes:
            - {ratio: 1, decay: 820ms, beat: 2.5Hz}
            - {ratio: 2.32, gain: -10dB, decay: 560ms, beat: 5Hz}
            - {ratio: 4.25, gain: -18dB, decay: 300ms, beat: 8Hz}
            - {ratio: 6.63, gain: -26dB, decay: 140ms}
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
  # Glass hardly bends.
  - {when: {role: [tone, pulse, alarm]}, glide-scale: 0.15}
  - {when: {level: normal, role: tone}, ring: 0.8}
  - {when: {level: [faint, light], role: tone}, ring: 0.45}
  - {when: {tag: frequent, role: tone}, ring: 0.5}
  - {when: {level: [faint, light]}, effects: []}
  - {when: {tag: keystroke}, ring: 0.85}
