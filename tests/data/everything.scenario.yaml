pack: a
voices: 4
slots: 16
cooldown: 0ms
volume: 0.5
seed: 7
length: 100ms
events:
  - {at: 0ms, play: hum, as: bed, volume: 0.25, pan: -0.5, rate: 2, fade: 10ms, curve: equal-power}
  - {at: 1ms, pause: bed}
  - {at: 2ms, resume: bed}
  - {at: 3ms, pause-category: beds}
  - {at: 4ms, resume-category: beds}
  - {at: 5ms, pack: "./other pack.yaml"}
  - {at: 6ms, stop: bed, fade: 2ms, curve: exponential}
  - {at: 7ms, unload: hover}
  - {at: 7ms, play: hover}
  - {at: 8ms, load: hover}
  - {at: 8ms, play: hover, loop: true, retrigger: overlap, cooldown: 0.0208ms, repeat: 2, every: 1ms}
  - {at: 10ms, stop-category: ui}
  - {at: 11ms, move: car, position: [0, 0, -5]}
  - {at: 11ms, play: beacon, emitter: car}
  - {at: 12ms, remove: car}
  - {at: 13ms, play: beacon, position: [1.5, 0, 0]}
  - {at: 14ms, listener: [500, 0, 0], forward: [1, 0, 0], up: [0, 0, 1]}
  - {at: 40ms, bus: ui, gain: -20dB, mute: false, soft-clip: false, outputs: [side, "7"]}
  - {at: 40ms, connect: ui, to: master}
  - {at: 40ms, disconnect: side, to: master}
  - {at: 40ms, volume: 1}
  - {at: 41ms, play: hover}
  - {at: 70ms, stop-all: true, fade: 1ms}
  - {at: 80ms, enabled: false}
  - {at: 81ms, play: hum}
