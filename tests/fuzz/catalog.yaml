# A small catalog, so that each fuzzed pack compiles quickly.
key: C
cues:
  tap:
    category: input
    tags: [frequent]
    level: faint
    notes: [{pitch: 2kHz, length: 10ms, role: contact}]
  rise:
    about: Something opens.
    opposite: fall
    notes: [{pitch: C5, length: 80ms, repeat: 3, every: 60ms, step: +2st, fade: -3dB}]
  fall:
    opposite: rise
    notes: [{pitch: G5, length: 120ms, glide: -7st, pan: -0.5, pan-to: 50%}]
  wait:
    level: bed
    loop: 400ms
    notes: [{at: 100ms, pitch: Bb4, ring: 0.5, gain: -2dB}]
