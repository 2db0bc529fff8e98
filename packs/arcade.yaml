pack: arcade
about: Pulse waves, stepped pitch, fast arpeggios and crushed noise.
instruments:
  default:
    layers:
      - osc: {wave: pulse, width: 25%}
        steps: 1st
        envelope: {attack: 0.6ms, decay: 700ms, release: 10ms}
        gain: -5dB
  contact:
    layers:
      - osc: {wave: pulse, width: 50%}
        bend: {from: +12st, decay: 40ms}
        steps: 6st
        envelope: {decay: 90ms, release: 4ms}
        gain: -6dB
      - noise: {color: white}
        filter: {type: lowpass, cutoff: 3kHz}
        envelope: {decay: 25ms}
        gain: -3dB
    effects:
      - crush: {bits: 4, rate: 11kHz}
  friction:
    layers:
      - noise: {color: white}
        filter: {type: bandpass, ratio: 2, q: 1.2}
        steps: 4st
        tremolo: {rate: 30Hz, depth: 80%}
        envelope: {release: 10ms}
        gain: +3dB
    effects:
      - crush: {bits: 3, rate: 6kHz}
  motion:
    layers:
      - noise: {color: white}
        filter: [{type: bandpass, ratio: 2, q: 4}, {type: highpass, cutoff: 600Hz}]
        steps: 3st
        envelope: {swell: 20%, decay: 1s, release: 15ms}
        gain: +4dB
      - osc: {wave: triangle}
        steps: 3st
        envelope: {swell: 20%, decay: 1s, release: 15ms}
        gain: -12dB
    effects:
      - crush: {bits: 5, rate: 8kHz}
  # The usual chip drum: a triangle that dives, under a burst of noise.
  weight:
    layers:
      - osc: {wave: triangle}
        transpose: -12st
        bend: {from: +20st, decay: 150ms}
        steps: 2st
        envelope: {decay: 320ms, release: 12ms}
      - noise: {color: pink}
        filter: {type: bandpass, cutoff: 900Hz, q: 0.8}
        envelope: {decay: 90ms}
        gain: +3dB
    effects:
      - crush: {bits: 4, rate: 8kHz}
  swell:
    layers:
      - osc: {wave: pulse, width: 50%}
        steps: 1st
        envelope: {swell: 60%, release: 20ms}
        gain: -11dB
  sparkle:
    layers:
      - osc: {wave: pulse, width: 50%}
        bend: {from: -12st, decay: 220ms}
        steps: 12st
        envelope: {decay: 260ms, release: 30ms}
        gain: -8dB
  alarm:
    layers:
      - osc: {wave: pulse, width: 12.5%}
        transpose: -12st
        vibrato: {rate: 22Hz, depth: 0.7st}
        steps: 1st
        envelope: {attack: 0.6ms, release: 10ms}
        gain: -4dB
  # A chip with few voices fakes a chord by flipping between its notes, here octaves.
  celebration:
    layers:
      - osc: {wave: pulse, width: 25%}
        envelope: {attack: 0.6ms, decay: 1s, release: 25ms}
        gain: -6dB
      - osc: {wave: pulse, width: 50%}
        vibrato: {rate: 14Hz, depth: 9st}
        steps: 12st
        envelope: {attack: 0.6ms, decay: 700ms, release: 25ms}
        gain: -14dB
  pulse:
    layers:
      - osc: {wave: triangle}
        steps: 1st
        envelope: {attack: 0.6ms, release: 8ms}
        gain: -3dB
      - osc: {wave: pulse, width: 12.5%}
        steps: 1st
        envelope: {attack: 0.6ms, decay: 120ms, release: 8ms}
        gain: -9dB
# A console's output stage and a television's speaker take the fizz off.
effects:
  - eq: {type: lowpass, frequency: 5.5kHz}
arrange:
  # Notes start on the frames of a 60 Hz screen.
  - {transpose: -2st, stretch: 0.8, quantise: 16.7ms}
  - {when: {level: prominent, role: tone}, double: {delay: 100ms, gain: -13dB}}
  # Good news breaks each note into a quick arpeggio up to its octave.
  - {when: {role: celebration}, double: {transpose: +12st, delay: 33ms, gain: -11dB, ring: 0.3}}
