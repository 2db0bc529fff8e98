pack: organic
about: Wood bars, water drops, breath and pebbles.
instruments:
  # An untuned bar rings at 1, 2.76, 5.40 and 8.93 times its pitch. Wood loses a fixed share of its
  # energy each cycle, so the higher a mode, the sooner it dies.
  default:
    layers:
      - modal:
          contact: 0.18ms
          damping: 0.6
          modes:
            - {ratio: 1, decay: 400ms}
            - {ratio: 2.756, gain: -5dB, decay: 125ms}
            - {ratio: 5.404, gain: -10dB, decay: 62ms}
            - {ratio: 8.933, gain: -16dB, decay: 36ms}
      - &knock
        noise: {color: pink}
        filter: {type: bandpass, cutoff: 1.1kHz, q: 1.4}
        envelope: {decay: 24ms}
        gain: +2dB
  # A drop traps a bubble, whose pitch climbs as it nears the surface.
  drop: &drop
    layers:
      - osc: {wave: sine}
        transpose: +2st
        bend: {from: -10st, decay: 170ms}
        envelope: {attack: 1.5ms, decay: 190ms}
      - noise: {color: white}
        filter: {type: bandpass, cutoff: 3.6kHz, q: 2}
        envelope: {decay: 5ms}
        gain: -9dB
  sparkle: *drop
  pulse: *drop
  # Two pebbles, with the hollow of the hand behind them.
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 0.42, gain: -2dB, decay: 52ms}
            - {ratio: 1, decay: 30ms}
            - {ratio: 1.36, gain: -4dB, decay: 22ms}
            - {ratio: 2.05, gain: -9dB, decay: 13ms}
        pitch: 1.45kHz
        follow: 0.55
        gain: -7dB
      - {<<: *knock, gain: -2dB}
    effects:
      - drive: {amount: 5dB}
  # Gravel.
  friction:
    layers:
      - grains: {rate: 170Hz, decay: 16ms, jitter: 100%, spread: 8st, noisiness: 22%}
        transpose: +12st
        filter: {type: lowpass, cutoff: 4.5kHz}
        envelope: {release: 25ms}
        gain: +2dB
  # Breath, with two of the mouth's resonances.
  motion:
    layers:
      - &breath
        noise: {color: white}
        filter: [&formant {type: bandpass, ratio: 1, q: 2.6}, *formant]
        envelope: {swell: 40%, decay: 600ms, release: 60ms}
        gain: +11dB
      - {<<: *breath, pitch: 2.1kHz, follow: 0.4, gain: +1dB}
  # A hollow log.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 0.62, gain: -2dB, decay: 190ms}
            - {ratio: 1, decay: 130ms}
            - {ratio: 1.71, gain: -5dB, decay: 75ms}
            - {ratio: 3.05, gain: -12dB, decay: 40ms}
        envelope: {attack: 0.8ms}
        gain: -3dB
      - *knock
  # A stopped pipe has odd harmonics, and the breath sounds through it.
  swell:
    layers:
      - partials: [{ratio: 1}, {ratio: 3, gain: -17dB}]
        bend: {from: -0.8st, decay: 200ms}
        vibrato: {rate: 5.5Hz, depth: 0.12st}
        envelope: {swell: 55%, release: 60ms}
        gain: -8dB
      - noise: {color: white}
        filter: [{type: bandpass, ratio: 3, q: 4}, {type: lowpass, cutoff: 3.5kHz}]
        envelope: {swell: 30%, release: 50ms}
        gain: -8dB
  # A split plank: it rattles, and its modes fall out of line.
  alarm:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 380ms, beat: 28Hz}
            - {ratio: 1.42, gain: -5dB, decay: 190ms}
            - {ratio: 2.57, gain: -8dB, decay: 110ms}
      - grains: {rate: 55Hz, decay: 22ms, jitter: 25%, spread: 1st, noisiness: 12%}
        transpose: +13st
        envelope: {decay: 420ms, release: 20ms}
        gain: -6dB
      - *knock
  # A tuned bar, with its first overtone at the twelfth, over a gourd.
  celebration:
    layers:
      - modal:
          contact: 0.25ms
          damping: 0.5
          modes:
            - {ratio: 1, decay: 620ms}
            - {ratio: 3, gain: -6dB, decay: 220ms}
            - {ratio: 6.2, gain: -14dB, decay: 90ms}
      - *knock
arrange:
  - {transpose: -1st, stretch: 1.05}
  - {when: {role: tone}, glide-scale: 0}
  - when: {name: [hover, reaction, receive, send, drag-start, bonus, volume-change], role: tone}
    instrument: drop
  - {when: {tag: frequent, role: tone}, ring: 0.7}
