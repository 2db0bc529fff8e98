# The recipe of sample.uisfx, which holds every field of version 1 of the format, both set and left
# at its default. That bank and samples.txt are never written again: later releases must read them.
pack: sample
catalog: none
instruments:
  default:
    layers:
      - osc: {wave: pulse, width: 30%}
        envelope: {attack: 2ms, swell: 0.1, decay: 200ms, release: 20ms}
        pitch: 660Hz
        follow: 0.5
        transpose: -12st
        bend: {from: +3st, decay: 30ms, bounce: 20Hz}
        steps: 1st
        vibrato: {rate: 7Hz, depth: 75ct}
        tremolo: {rate: 9Hz, depth: 0.5}
        filter:
          - {type: bandpass, ratio: 3, q: 2, sweep: -5st, bend: {from: 12st}}
          - {type: highpass, cutoff: A3}
        gain: -2dB
        pan: 0.3
        delay: 5ms
      - fm: {ratio: 2, index: 3, decay: 40ms, sustain: 0.5}
      - osc: {wave: saw}
      - osc: {wave: triangle}
    effects: [drive: {amount: 9dB}, crush: {bits: 7, rate: 11kHz}]
  struck:
    layers:
      - modal: {contact: 1ms, damping: 0.5, modes: [{ratio: 1.5, gain: -1dB, decay: 30ms, beat: 3Hz}]}
      - noise: {color: pink}
      - noise: {color: brown}
      - grains: {rate: 200Hz, decay: 4ms, jitter: 0.5, spread: 3st, noisiness: 1}
      - pluck: {decay: 100ms, position: 0.3, brightness: 0.7, stiffness: 0.001}
      - partials: [{ratio: 2, gain: -9dB, decay: 50ms}]
  recorded:
    layers:
      - sample: {file: stereo-16.wav, start: 2ms, end: 15ms, root: C5, whole: true}
      - sample: {file: stereo-16.wav}
      - sample: {file: mono-24.wav}
      - sample: {file: mono-float.wav}
  defaults:
    layers:
      - {osc: {}, vibrato: {depth: 1st}, tremolo: {depth: 0.5}, bend: {from: 2st}}
      - {osc: {wave: pulse}, filter: {}}
      - partials: [{}]
      - modal: {modes: [{decay: 40ms}]}
      - pluck: {}
      - fm: {}
      - noise: {}
      - grains: {}
arrange:
  - {when: {name: tap}, double: {transpose: 7st, gain: -6dB, delay: 9ms, instrument: struck}}
cues:
  tap:
    category: input
    level: faint
    notes:
      - {at: 10ms, pitch: C5, length: 30ms, glide: -7st, gain: -2dB, pan: -0.5, pan-to: 50%, ring: 0.5}
      - {at: 40ms, length: 20ms, repeat: 2, every: 30ms}
    takes: 3
    cooldown: 60ms
    retrigger: overlap
    limit: {voices: 2, when-full: fade-oldest}
    priority: -3
    distance: {min: 2, max: 20, rolloff: logarithmic}
  wait:
    loop: 200ms
    loudness: -24 LUFS
    instrument: struck
    notes: [{length: 5ms, repeat: 66, every: 3ms}]
    retrigger: restart
    limit: {when-full: discard-new}
    effects:
      - eq: {type: lowshelf, frequency: 300Hz, gain: -3dB, q: 0.8}
      - eq: {type: highshelf, gain: 2dB}
      - eq: {type: lowpass, frequency: 3kHz}
      - eq: {type: highpass, frequency: 100Hz}
      - delay: {time: 30ms, feedback: -20dB, mix: -10dB, cutoff: 4kHz, width: 1}
      - chorus: {rate: 1Hz, depth: 3ms, mix: -9dB}
      - reverb: {decay: 200ms, mix: -11dB, predelay: 5ms, size: 0.2, damping: 0.6, width: 0.5}
  recorded: {instrument: recorded, notes: [{pitch: E5}], retrigger: ignore}
  defaults:
    instrument: defaults
    notes: [{}]
    limit: {}
    distance: {}
    effects: [drive: {}, crush: {}, eq: {gain: 6dB}, delay: {}, chorus: {}, reverb: {}]
categories:
  input: {limit: {voices: 4}, fade: 50ms, bus: quiet}
  general: {}
buses:
  quiet: {gain: -6dB, soft-clip: true, outputs: [general, master]}
  music:
    mute: true
    duck: [{by: quiet, gain: -9dB, attack: 20ms, release: 1s}, {by: general}]
  general: {}
  master: {}
