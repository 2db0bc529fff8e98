pack: scifi
about: Clean FM chirps, sweeps and short echoes.
instruments:
  default:
    layers:
      - fm: {ratio: 2, index: 1.9, decay: 140ms, sustain: 0.45}
        bend: {from: -7st, decay: 45ms}
        envelope: {attack: 1ms, decay: 380ms, release: 25ms}
  contact:
    layers:
      - fm: {ratio: 1.41, index: 1.2, decay: 30ms}
        transpose: +5st
        bend: {from: +19st, decay: 28ms}
        envelope: {decay: 55ms}
        gain: -2dB
  # Data chatter: a pitch that hops.
  friction:
    layers:
      - fm: {ratio: 3, index: 0.5}
        transpose: +7st
        vibrato: {rate: 31Hz, depth: 5st}
        steps: 5st
        tremolo: {rate: 62Hz, depth: 85%}
        envelope: {attack: 1ms, release: 10ms}
        gain: -5dB
  motion:
    layers:
      - noise: {color: white}
        filter:
          - {type: bandpass, ratio: 2, q: 9}
          - {type: highpass, cutoff: 800Hz}
          - {type: lowpass, cutoff: 6kHz}
        envelope: {swell: 70%, release: 25ms}
        gain: +9dB
      - fm: {ratio: 0.13, index: 2.2}
        envelope: {swell: 70%, release: 25ms}
        gain: -14dB
  weight:
    layers:
      - fm: {ratio: 0.5, index: 2.4, decay: 200ms, sustain: 0.6}
        bend: {from: +17st, decay: 80ms}
        envelope: {attack: 0.8ms, decay: 190ms}
  # Charging: the tone brightens as it grows.
  swell:
    layers:
      - fm: {ratio: 1, index: 0.2, decay: 900ms, sustain: 2}
        tremolo: {rate: 26Hz, depth: 40%}
        envelope: {swell: 75%, release: 30ms}
        gain: -5dB
  sparkle:
    layers:
      - fm: {ratio: 1.5, index: 0.7, decay: 90ms}
        bend: {from: -12st, decay: 30ms}
        envelope: {attack: 0.6ms, decay: 170ms}
  alarm:
    layers:
      - fm: {ratio: 1.41, index: 1.8, decay: 600ms, sustain: 1}
        tremolo: {rate: 33Hz, depth: 55%}
        envelope: {attack: 2ms, release: 20ms}
        gain: -3dB
  celebration:
    layers:
      - fm: {ratio: 3, index: 1.1, decay: 320ms, sustain: 0.2}
        bend: {from: -5st, decay: 45ms}
        vibrato: {rate: 11Hz, depth: 0.12st}
        envelope: {attack: 1ms, decay: 700ms, release: 45ms}
      - osc: {wave: sine}
        transpose: +7st
        envelope: {attack: 20ms, decay: 500ms, release: 45ms}
        gain: -15dB
  pulse:
    layers:
      - fm: {ratio: 2, index: 0.9, decay: 90ms, sustain: 0.1}
        bend: {from: +5st, decay: 35ms}
        envelope: {attack: 1.5ms, decay: 200ms}
effects:
  - delay: {time: 68ms, feedback: -11dB, mix: -11dB, cutoff: 3.8kHz, width: 0.7}
arrange:
  - {transpose: +2st, stretch: 0.8}
  - {when: {role: [motion, friction]}, glide-scale: 1.5}
  - when: {level: light}
    effects: [{delay: {time: 44ms, feedback: -18dB, mix: -14dB, cutoff: 3.8kHz, width: 0.7}}]
  - {when: {tag: frequent}, effects: []}
  - {when: {tag: frequent, role: tone}, ring: 0.7}
