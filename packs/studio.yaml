pack: studio
about: Muted electric keys and precise console detents.
instruments:
  # An electric piano. The pickup bends a hard-struck tine's sine into harmonics that fade first,
  # the tine's own overtone near 7 times the pitch gives the ping, and a damper ends the note.
  default:
    layers:
      - fm: {ratio: 1, index: 1.7, decay: 380ms, sustain: 0.55}
        envelope: {attack: 1.5ms, decay: 850ms, release: 45ms}
      - &tine
        partials: [{ratio: 7.1, decay: 45ms}]
        gain: -25dB
  # A ball dropping into a notch, in a heavy, well-damped knob.
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 0.27, gain: -1dB, decay: 46ms}
            - {ratio: 1, decay: 17ms}
            - {ratio: 1.9, gain: -8dB, decay: 9ms}
        pitch: 1.9kHz
        follow: 0.5
        gain: -5dB
      - noise: {color: white}
        filter: {type: bandpass, cutoff: 4.4kHz, q: 2}
        envelope: {decay: 5ms}
        gain: -8dB
    effects:
      - drive: {amount: 6dB}
  # A rotary encoder.
  friction:
    layers:
      - grains: {rate: 48Hz, decay: 12ms, jitter: 0, spread: 0.2st, noisiness: 10%}
        pitch: 2kHz
        follow: 0.4
        envelope: {release: 8ms}
        gain: -2dB
      - grains: {rate: 48Hz, decay: 30ms, jitter: 0, spread: 0st, noisiness: 0}
        pitch: 520Hz
        follow: 0.4
        envelope: {release: 8ms}
        gain: -5dB
  # A fader: the wiper's hiss, and the hum of the panel under it.
  motion:
    layers:
      - noise: {color: white}
        pitch: 2.4kHz
        follow: 0.6
        filter: [&narrow {type: bandpass, ratio: 1, q: 1.8}, *narrow]
        envelope: &slide {swell: 15%, decay: 700ms, release: 14ms}
        gain: -1dB
      - noise: {color: white}
        filter: [&body {type: bandpass, cutoff: 430Hz, q: 3}, *body]
        envelope: *slide
        gain: +11dB
  # A palm-muted bass string.
  weight:
    layers:
      - pluck: {decay: 210ms, position: 0.1, brightness: 75%}
        transpose: -12st
        envelope: {attack: 1.5ms}
  # Drawbars at 8, 5 1/3 and 4 feet, under a volume pedal.
  swell:
    layers:
      - partials: [{ratio: 1}, {ratio: 1.5, gain: -9dB}, {ratio: 2, gain: -8dB}]
        tremolo: {rate: 6.7Hz, depth: 25%}
        envelope: {swell: 60%, release: 28ms}
        gain: -7dB
  sparkle:
    layers:
      - fm: {ratio: 1, index: 0.8, decay: 160ms, sustain: 0.2}
        envelope: {attack: 1ms, decay: 380ms, release: 50ms}
        gain: -1dB
  # A reed piano played hard enough to bark.
  alarm:
    layers:
      - fm: {ratio: 2, index: 1.6, decay: 500ms, sustain: 0.7}
        envelope: {attack: 2ms, decay: 1.1s, release: 30ms}
        gain: -3dB
    effects:
      - drive: {amount: 5dB}
      - eq: {type: lowpass, frequency: 2.8kHz}
  celebration:
    layers:
      - fm: {ratio: 1, index: 2.1, decay: 600ms, sustain: 0.7}
        tremolo: {rate: 6Hz, depth: 30%}
        envelope: {attack: 1.5ms, decay: 1.3s, release: 80ms}
      - *tine
  pulse:
    layers:
      - fm: {ratio: 1, index: 1.2, decay: 200ms, sustain: 0.4}
        envelope: {attack: 2ms, decay: 420ms, release: 35ms}
effects:
  - eq: {type: highshelf, frequency: 3.5kHz, gain: -4dB}
  - reverb: {decay: 240ms, mix: -21dB, predelay: 4ms, size: 0.15, damping: 70%, width: 0}
arrange:
  - {transpose: -4st}
  # Keys do not bend, and a keyboard player voices a melody with a fourth below.
  - {when: {role: [tone, pulse]}, glide-scale: 0}
  - {when: {level: [normal, prominent], role: tone}, double: {transpose: -5st, gain: -10dB, delay: 6ms}}
  - {when: {tag: frequent}, effects: []}
  - {when: {tag: frequent, role: tone}, gate: 0.7, ring: 0.35}
