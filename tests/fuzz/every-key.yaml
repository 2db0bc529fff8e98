# A seed for the fuzzers that uses nearly every key of the language.
format: 1
pack: every-key
about: "Text with \"quotes\"."
catalog: catalog.yaml
key: F
tempo: 132bpm
loudness-offset: -2dB
levels: {faint: -36 LUFS, light: {loudness: -29 LUFS, ceiling: -10dB}}
motifs:
  call: [{pitch: [F4, C5], strum: 1/16beat, length: 0.25beat}, {at: 0.5 beat, pitch: A4}]
  answer: [{motif: call, from: 2, to: 2, transpose: 2st, stretch: 0.5, gain: -2dB, ring: 0.5}]
instruments:
  default:
    layers:
      - &base
        osc: {wave: pulse, width: 30%}
        envelope: {attack: 2ms, swell: 0.1, decay: 200ms, release: 20ms}
        vibrato: {rate: 6Hz, depth: 15ct}
        tremolo: {rate: 9Hz, depth: 0.5}
        steps: 1st
      - <<: *base
        transpose: -12st
        filter: {type: lowpass, ratio: 3, q: 2, sweep: -5st, bend: {from: 12st}}
      - fm: {ratio: 2, index: 3, decay: 40ms, sustain: 0.5}
        bend: {from: +3st, decay: 30ms, bounce: 20Hz}
        delay: 5ms
        pan: 0.3
    effects: [drive: {amount: 6dB}, crush: {bits: 8, rate: 11kHz}]
  contact:
    layers:
      - modal: {contact: 1ms, damping: 0.5, modes: [{ratio: 1, decay: 30ms, beat: 3Hz}]}
        pitch: 900Hz
        follow: 0.5
      - noise: {color: pink}
        filter: [{type: bandpass, cutoff: 2kHz}, {type: highpass, cutoff: A4}]
      - grains: {rate: 200Hz, decay: 4ms, jitter: 0.5, spread: 3st, noisiness: 1}
  shaped:
    like: default
    change: {0: {name: lead, dull: 1, envelope: {hold: 5ms, sustain: -9dB}}, 2: {mute: true}}
    layers:
      - noise: {}
        envelope: {points: [{at: 0ms, gain: 0dB}, {at: 30ms, gain: -60dB}]}
        filter: {bend: {points: [{at: 10ms, offset: 7st}]}}
    effects: [compress: {ratio: 4}, reverse: {length: 50ms}, limit: {amount: 3dB}]
  string:
    layers:
      - pluck: {decay: 300ms, position: 0.3, brightness: 0.7, stiffness: 0.001}
      - partials: [{ratio: 1}, {ratio: 2, gain: -9dB, decay: none}]
arrange:
  - {when: {name: "*i*", level: normal}, unless: {role: contact}, transpose: 2st, stretch: 1.2}
  - {snap: {root: D, scale: major-pentatonic}, quantise: 10ms, gate: 0.9, ring: 2, spread: 0.4}
  - {when: {tag: frequent, category: input}, takes: 2, effects: [], glide-scale: 0, loudness-offset: -1dB}
  - {when: {role: tone}, gain: -1dB, double: {transpose: 12st, gain: -6dB, delay: 9ms, instrument: string}}
  - {when: {name: fall}, snap: {root: F#, scale: [0, 7]}, instrument: string, mute: false}
effects:
  - eq: {type: lowshelf, frequency: 300Hz, gain: -3dB, q: 0.7}
  - delay: {time: 0.1beat, feedback: -20dB, mix: -12dB, cutoff: 4kHz, width: 1}
  - chorus: {rate: 1Hz, depth: 2ms}
  - reverb: {decay: 200ms, predelay: 5ms, size: 0.2, damping: 0.6, width: 0.5}
cues:
  tap:
    vary: {pitch: 30ct, gain: 1dB, decay: 10%}
    cooldown: 60ms
    retrigger: overlap
    limit: {voices: 2, when-full: fade-oldest}
    priority: 3
    distance: {min: 1, max: 20, rolloff: logarithmic}
    lint: {waive: {click: It is a click.}}
  again: {like: rise, loudness: -24 LUFS, instrument: contact, transpose: 1st, stretch: 2, ring: 2}
  quote:
    arranged: true
    tempo: 160bpm
    loop: 2beats
    notes: [{motif: answer, role: contact, repeat: 2, every: 1beat}, {motif: call, instrument: string}]
  turns: {like: tap, take-instruments: [contact, string]}
categories:
  input: {limit: {voices: 4}, fade: 50ms, bus: quiet}
buses:
  quiet: {gain: -6dB, soft-clip: true, outputs: [general]}
  music: {duck: {by: quiet, gain: -9dB, attack: 20ms, release: 1s}}
  master: {mute: false}
lint:
  thresholds: {length: 2s}
  speaker: 800Hz
