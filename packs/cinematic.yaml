pack: cinematic
about: Weight and air, with impacts that keep their upper harmonics, swells and a hall.
instruments:
  # A low piano string under the note. Its harmonics carry the pitch on speakers too small for it.
  default:
    layers:
      - pluck: {decay: 620ms, position: 0.12, brightness: 75%, stiffness: 0.0004}
        transpose: -12st
        envelope: {attack: 2ms}
        gain: -2dB
      - partials: [{ratio: 1, beat: 3Hz}, {ratio: 1.5, gain: -12dB}]
        envelope: {attack: 14ms, decay: 560ms}
        gain: -5dB
  # A stick on the rim of a large drum.
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 0.36, gain: -4dB, decay: 58ms}
            - {ratio: 1, decay: 50ms}
            - {ratio: 1.59, gain: -3dB, decay: 38ms}
            - {ratio: 2.65, gain: -7dB, decay: 26ms}
        pitch: 480Hz
        follow: 0.6
        gain: -6dB
      - noise: {color: pink}
        filter: {type: bandpass, cutoff: 2.4kHz, q: 0.6}
        envelope: {decay: 38ms}
    effects:
      - drive: {amount: 6dB}
  friction:
    layers:
      - grains: {rate: 240Hz, decay: 26ms, jitter: 100%, spread: 12st, noisiness: 30%}
        filter: [{type: highpass, cutoff: 300Hz}, {type: lowpass, cutoff: 3.6kHz}]
        envelope: {swell: 45%, release: 45ms}
        gain: +3dB
  motion:
    layers:
      - noise: {color: pink}
        filter: [{type: lowpass, ratio: 2.6, q: 1.8}, {type: highpass, cutoff: 260Hz}]
        envelope: {swell: 85%, decay: 500ms, release: 90ms}
        gain: +2dB
  # A kettledrum, whose bowl pulls the head's modes towards 1, 1.5, 2 and 2.5. Drive fills in the
  # harmonics above them.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 1, gain: -3dB, decay: 480ms}
            - {ratio: 1.5, gain: -4dB, decay: 400ms}
            - {ratio: 1.98, gain: -3dB, decay: 330ms}
            - {ratio: 2.44, gain: -3dB, decay: 280ms}
            - {ratio: 3.98, gain: -2dB, decay: 260ms}
            - {ratio: 5.9, gain: -5dB, decay: 190ms}
            - {ratio: 8.3, gain: -10dB, decay: 120ms}
        transpose: -24st
        bend: {from: +4st, decay: 140ms}
        envelope: {attack: 1ms}
        gain: -7dB
      - noise: {color: pink}
        filter: {type: bandpass, cutoff: 1.1kHz, q: 0.6}
        envelope: {decay: 170ms}
        gain: +1dB
    effects:
      - drive: {amount: 9dB}
  # A string section.
  swell:
    layers:
      - &strings
        osc: {wave: saw}
        transpose: -7ct
        vibrato: {rate: 5.3Hz, depth: 0.1st}
        filter: {type: lowpass, cutoff: 2kHz}
        envelope: {swell: 90%, release: 90ms}
        gain: -7dB
      - {<<: *strings, transpose: -11.92st, gain: -10dB}
  # Small tuned cymbals.
  sparkle:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 480ms, beat: 5Hz}
            - {ratio: 2.02, gain: -11dB, decay: 300ms}
            - {ratio: 3.45, gain: -22dB, decay: 130ms}
        gain: -2dB
  # Low brass, which brightens as it is blown harder.
  alarm:
    layers:
      - osc: {wave: saw}
        transpose: -12st
        filter:
          - {type: lowpass, cutoff: 1.7kHz, q: 1.4, sweep: -7st, bend: {from: -18st, decay: 120ms}}
          - {type: highpass, cutoff: 240Hz}
        envelope: {attack: 8ms, decay: 1.2s, release: 60ms}
        gain: +1dB
  # Horns, with a bell on top.
  celebration:
    layers:
      - osc: {wave: saw}
        transpose: -12st
        bend: {from: -0.6st, decay: 110ms}
        filter: {type: lowpass, ratio: 4.5, q: 1, bend: {from: -16st, decay: 170ms}}
        envelope: {attack: 12ms, decay: 1.5s, release: 100ms}
        gain: -1dB
      - modal:
          modes:
            - {ratio: 1, decay: 600ms}
            - {ratio: 2, gain: -7dB, decay: 420ms}
            - {ratio: 2.72, gain: -15dB, decay: 240ms}
        gain: -6dB
  # Plucked cellos.
  pulse:
    layers:
      - pluck: {decay: 420ms, position: 0.14, brightness: 70%}
        transpose: -12st
        envelope: {attack: 4ms}
      - osc: {wave: sine}
        envelope: {attack: 6ms, decay: 300ms}
        gain: -7dB
effects:
  - reverb: {decay: 830ms, mix: -10dB, predelay: 28ms, size: 1, damping: 50%, width: 0.7}
arrange:
  - {transpose: -2st, stretch: 1.15}
  - {when: {role: [tone, pulse]}, glide-scale: 0}
  - when: {level: normal}
    ring: 0.8
    effects: [{reverb: {decay: 700ms, mix: -12dB, predelay: 22ms, size: 0.9, damping: 50%, width: 0.7}}]
  - {when: {level: [faint, light], role: [tone, weight]}, ring: 0.5}
  - when: {level: light}
    effects: [{reverb: {decay: 420ms, mix: -15dB, size: 0.7, damping: 50%, width: 0.7}}]
  - {when: {tag: frequent}, stretch: 0.9, effects: []}
  - {when: {tag: frequent, role: tone}, ring: 0.55}
  # A warning is called by the horns, which keeps it apart from an error.
  - {when: {name: warning}, instrument: celebration}
cues:
  # The catalog's phrase, with air rushing into a drum under its last chord.
  success:
    notes:
      - {at: 0ms, pitch: A4, length: 160ms, glide: +12st, gain: -7dB, role: motion}
      - {at: 0ms, pitch: E5, length: 60ms, gain: -5dB, ring: 0.6}
      - {at: 75ms, pitch: A5, length: 70ms, gain: -4dB, ring: 0.8}
      - {at: 170ms, pitch: D5, length: 100ms, gain: -7dB, ring: 0.8, role: weight}
      - {at: 170ms, pitch: D6, length: 240ms, ring: 1.4}
      - {at: 170ms, pitch: F#5, length: 240ms, gain: -7dB, ring: 1.4}
