pack: zen
about: Singing bowl, plucked string, bamboo and paper; sparse and pentatonic.
instruments:
  # A silk string plucked near the bridge. It starts slightly sharp, while it is stretched most.
  default:
    layers:
      - pluck: {decay: 720ms, position: 0.17, brightness: 55%, stiffness: 0.0001}
        bend: {from: +0.35st, decay: 220ms}
        envelope: {attack: 0.8ms}
  # A bowl's rim modes lie near 1, 2.77, 5.18 and 8.16 times the lowest, each a slowly beating pair.
  bowl: &bowl
    layers:
      - modal:
          contact: 0.3ms
          modes:
            - {ratio: 1, decay: 840ms, beat: 2.2Hz}
            - {ratio: 2.77, gain: -5dB, decay: 640ms, beat: 4.6Hz}
            - {ratio: 5.18, gain: -11dB, decay: 360ms, beat: 7Hz}
            - {ratio: 8.16, gain: -18dB, decay: 170ms}
        envelope: {attack: 2.5ms}
  celebration: *bowl
  # Bamboo closed by a node: the air in it has odd harmonics, and the wall adds a dry mode between.
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 60ms}
            - {ratio: 2.2, gain: -7dB, decay: 22ms}
            - {ratio: 3, gain: -6dB, decay: 32ms}
            - {ratio: 5, gain: -15dB, decay: 16ms}
        pitch: 640Hz
        follow: 0.7
  # Paper.
  friction:
    layers:
      - grains: {rate: 330Hz, decay: 5ms, jitter: 100%, spread: 7st, noisiness: 65%}
        transpose: +19st
        filter: [{type: bandpass, ratio: 1, q: 0.9}, {type: lowpass, cutoff: 4.5kHz}]
        envelope: {swell: 30%, release: 30ms}
        gain: +12dB
  # A brush over paper.
  motion:
    layers:
      - noise: {color: white}
        filter:
          - {type: bandpass, ratio: 3.2, q: 1.4}
          - {type: highpass, cutoff: 1.1kHz}
          - {type: lowpass, cutoff: 5kHz}
        tremolo: {rate: 13Hz, depth: 45%}
        envelope: &stroke {swell: 50%, decay: 520ms, release: 70ms}
        gain: +4dB
      - grains: {rate: 110Hz, decay: 4ms, jitter: 100%, spread: 6st, noisiness: 30%}
        transpose: +24st
        filter: {type: bandpass, cutoff: 3kHz, q: 0.7}
        envelope: *stroke
        gain: -3dB
  # A wooden temple block.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 200ms}
            - {ratio: 1.19, gain: -9dB, decay: 110ms}
            - {ratio: 2.9, gain: -13dB, decay: 45ms}
        envelope: {attack: 1ms}
  # The bowl, rubbed.
  swell:
    layers:
      - partials: [{ratio: 1, beat: 4Hz}, {ratio: 2.77, gain: -13dB, beat: 7Hz}]
        envelope: {swell: 85%, release: 150ms}
        gain: -6dB
  # A string harmonic.
  sparkle:
    layers:
      - pluck: {decay: 460ms, position: 0.4, brightness: 15%}
        envelope: {attack: 1.5ms}
        gain: -2dB
  # A thick string pulled hard, which buzzes against its bridge and sags.
  alarm:
    layers:
      - pluck: {decay: 680ms, position: 0.07, brightness: 85%, stiffness: 0.002}
        transpose: -12st
        filter: {type: highpass, cutoff: 260Hz}
        bend: {from: +1st, decay: 420ms}
        envelope: {attack: 0.8ms}
  pulse:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 300ms}
            - {ratio: 3, gain: -11dB, decay: 110ms}
            - {ratio: 5, gain: -22dB, decay: 50ms}
        envelope: {attack: 1ms}
effects:
  - reverb: {decay: 620ms, mix: -19dB, predelay: 16ms, size: 0.6, damping: 70%, width: 0}
arrange:
  # Bad news alone leaves the scale.
  - {unless: {tag: bad}, snap: {root: D, scale: major-pentatonic}}
  - {transpose: -4st, stretch: 1.3}
  - {when: {role: pulse}, glide-scale: 0}
  - {when: {name: [notification, info, wake, sleep], role: tone}, instrument: bowl, ring: 1.1}
  - {when: {name: [achievement, badge, level-up, purchase], role: [sparkle, motion]}, mute: true}
  - {when: {level: normal, role: tone}, ring: 0.8}
  - {when: {level: [faint, light], role: tone}, ring: 0.45}
  - {when: {level: [faint, light]}, effects: []}
  - {when: {tag: frequent}, stretch: 0.85}
  - {when: {tag: frequent, role: tone}, ring: 0.5, gain: -3dB}
