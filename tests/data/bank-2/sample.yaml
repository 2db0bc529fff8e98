# Every field and effect that came after bank-1. sample.uisfx was written from this once.
pack: sample
catalog: none
instruments:
  default:
    layers:
      - osc: {wave: saw}
        envelope: {hold: 20ms, decay: 90ms, sustain: -14dB, release: 30ms}
        filter:
          cutoff: 2kHz
          bend: {points: [{at: 10ms, offset: +12st}, {at: 80ms, offset: -7st}]}
        dull: 0.8
      - {noise: {}, mute: true}
      - noise: {color: pink}
        envelope: {points: [{at: 0ms, gain: -20dB}, {at: 15ms, gain: 0dB}, {at: 70ms, gain: -66dB}]}
  bar:
    layers:
      - modal: {modes: [{decay: 300ms}, {ratio: 2.76, gain: -5dB, decay: 120ms}]}
        bend: {points: [{at: 0ms, offset: +2st}, {at: 40ms, offset: 0st}]}
    effects:
      - compress: {threshold: -24dB, ratio: 2.5, attack: 4ms, release: 40ms}
cues:
  shaped:
    notes: [{pitch: C4}, {at: 120ms, pitch: G4, gain: -9dB}]
    effects: [{limit: {amount: 5dB, release: 30ms}}]
  loud:
    instrument: bar
    notes: [{pitch: E5, repeat: 2, every: 180ms}]
    loudness: -10 LUFS
    takes: 2
    effects: [{limit: {}}]
  back:
    instrument: bar
    notes: [{pitch: A4, pan: -0.4}]
    loop: 250ms
    effects: [{reverse: {length: 150ms}}, {compress: {}}]
