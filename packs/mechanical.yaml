pack: mechanical
about: Switches, relays and ratchets, as two-stage clicks in a resonant case.
instruments:
  # A relay: the armature strikes, the case answers, and a steel leaf rings at the note. A leaf
  # clamped at one end has its first overtone at 6.27 times the pitch, and twists below that.
  default:
    layers:
      - &strike
        noise: {color: white}
        filter: {type: bandpass, cutoff: 3.8kHz, q: 1.1}
        envelope: {decay: 11ms}
        gain: +3dB
      - &case
        modal:
          modes:
            - {ratio: 1, decay: 60ms}
            - {ratio: 1.47, gain: -3dB, decay: 48ms}
            - {ratio: 2.09, gain: -5dB, decay: 36ms}
            - {ratio: 3.13, gain: -9dB, decay: 24ms}
        pitch: 470Hz
        follow: 0.2
        gain: -13dB
      - modal:
          modes:
            - {ratio: 1, decay: 220ms}
            - {ratio: 2.9, gain: -7dB, decay: 120ms}
            - {ratio: 6.27, gain: -13dB, decay: 55ms}
        delay: 5ms
        gain: -1dB
  # A key switch: the leaf snaps over, and 11 ms later the stem lands.
  contact:
    layers:
      - *strike
      - modal:
          modes: [{ratio: 1, decay: 24ms}, {ratio: 1.62, gain: -4dB, decay: 15ms}]
        pitch: 1.9kHz
        follow: 0.5
        gain: -8dB
      - {<<: *case, follow: 0.5, pitch: 520Hz, delay: 11ms, gain: -6dB}
      - noise: {color: pink}
        filter: {type: bandpass, cutoff: 1.5kHz, q: 1}
        envelope: {decay: 20ms}
        delay: 11ms
        gain: +3dB
  # A pawl over teeth.
  friction:
    layers:
      - grains: {rate: 72Hz, decay: 16ms, jitter: 8%, spread: 0.6st, noisiness: 45%}
        transpose: +14st
        filter: {type: lowpass, cutoff: 5kHz}
        envelope: {release: 12ms}
      - grains: {rate: 72Hz, decay: 28ms, jitter: 0, spread: 0.3st, noisiness: 0}
        pitch: 620Hz
        follow: 0.3
        envelope: {release: 12ms}
        gain: -8dB
  # A drawer on ball bearings.
  motion:
    layers:
      - noise: {color: white}
        filter:
          - {type: bandpass, ratio: 2.4, q: 3}
          - {type: highpass, cutoff: 900Hz}
          - {type: lowpass, cutoff: 4.5kHz}
        tremolo: {rate: 58Hz, depth: 85%}
        envelope: {swell: 40%, release: 14ms}
        gain: +2dB
      - grains: {rate: 116Hz, decay: 18ms, jitter: 30%, spread: 0.7st, noisiness: 4%}
        envelope: {swell: 40%, release: 14ms}
        gain: -10dB
  # A solenoid going home.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 0.5, gain: -3dB, decay: 110ms}
            - {ratio: 0.93, decay: 100ms}
            - {ratio: 1.52, gain: -3dB, decay: 75ms}
            - {ratio: 2.31, gain: -7dB, decay: 55ms}
            - {ratio: 3.7, gain: -12dB, decay: 35ms}
        gain: -4dB
      - *strike
  # A small motor, whose brushes chop its whine.
  swell:
    layers:
      - osc: {wave: saw}
        transpose: -12st
        filter: {type: bandpass, ratio: 3, q: 1.5}
        tremolo: {rate: 47Hz, depth: 55%}
        envelope: {swell: 45%, release: 16ms}
        gain: -3dB
  sparkle:
    layers:
      - modal:
          modes: [{ratio: 1, decay: 210ms}, {ratio: 2.76, gain: -11dB, decay: 70ms}]
      - {<<: *strike, gain: -5dB}
  # A buzzer: an armature chattering against a plate.
  alarm:
    layers:
      - grains: {rate: 100Hz, decay: 34ms, jitter: 3%, spread: 0.1st, noisiness: 8%}
        envelope: {release: 18ms}
        gain: +1dB
      - grains: {rate: 100Hz, decay: 14ms, jitter: 3%, spread: 0.2st, noisiness: 15%}
        transpose: +17.5st
        envelope: {release: 18ms}
        gain: -5dB
      - *case
    effects:
      - eq: {type: highpass, frequency: 300Hz}
      - eq: {type: lowpass, frequency: 5kHz}
  # The dome bell of a typewriter or a till.
  celebration:
    layers:
      - *strike
      - *case
      - modal:
          modes:
            - {ratio: 1, decay: 640ms, beat: 6Hz}
            - {ratio: 2.61, gain: -8dB, decay: 340ms}
            - {ratio: 4.77, gain: -17dB, decay: 150ms}
        delay: 5ms
  # An escapement.
  pulse:
    layers:
      - {<<: *strike, gain: -4dB}
      - modal:
          modes:
            - {ratio: 1, decay: 110ms}
            - {ratio: 1.83, gain: -6dB, decay: 60ms}
            - {ratio: 3.1, gain: -12dB, decay: 30ms}
        delay: 4ms
# The housing rounds off the sharpest peaks and adds its own small space.
effects:
  - &housing {drive: {amount: 5dB}}
  - reverb: {decay: 110ms, mix: -15dB, predelay: 1ms, size: 0, damping: 40%, width: 0}
arrange:
  - {stretch: 0.95}
  - {when: {role: [tone, pulse]}, glide-scale: 0}
  - {when: {tag: frequent, role: tone}, ring: 0.5, gain: -4dB}
  # A motor's buzz would grate on every change of field.
  - {when: {tag: frequent, role: swell}, instrument: pulse}
  - {when: {tag: frequent}, effects: [*housing]}
cues:
  # A typebar: the key's stroke, then the slug on the platen.
  typing:
    notes:
      - {at: 0ms, pitch: E6, length: 10ms, gain: -9dB, ring: 0.4, role: contact}
      - {at: 17ms, pitch: B4, length: 12ms, ring: 0.56, role: contact}
