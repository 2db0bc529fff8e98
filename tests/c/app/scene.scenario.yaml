# scene.c and Scene.cs make the same requests.
pack: scene.yaml
length: 2s
voices: 4
seed: 7
volume: 0.75
events:
  - {at: 0ms, play: loading, as: loop, fade: 50ms, curve: equal-power}
  - {at: 10ms, play: loading}
  - {at: 20ms, play: hover, volume: 0.5, pan: -0.25, repeat: 5, every: 20ms}
  - {at: 150ms, play: typing, cooldown: 0ms, retrigger: overlap, repeat: 6, every: 10ms}
  - {at: 300ms, change: loop, volume: 2, pan: 0.5, rate: 1.25, glide: 200ms}
  - {at: 350ms, play: success, rate: 0.75, delay: 100ms}
  - {at: 360ms, play: warning, as: late, delay: 500ms}
  - {at: 400ms, stop: late}
  - {at: 500ms, play: error, volume: 4}
  - {at: 600ms, listener: [1, 0, 0], forward: [0, 0, 1], up: [0, 1, 0]}
  - {at: 600ms, move: bell, position: [5, 0, 0]}
  - {at: 600ms, play: notification, emitter: bell, loop: true}
  - {at: 650ms, move: bell, position: [-3, 1, 2]}
  - {at: 700ms, remove: bell}
  - {at: 710ms, play: notification, position: [50, 0, 0], cooldown: 0ms}
  - {at: 800ms, pack: scifi}
  - {at: 900ms, pause: loop}
  - {at: 950ms, resume: loop}
  - {at: 1000ms, pause-category: loops}
  - {at: 1050ms, resume-category: loops}
  - {at: 1100ms, bus: loops, gain: 12dB, soft-clip: true, outputs: [side]}
  - {at: 1150ms, connect: loops, to: master}
  - {at: 1200ms, bus: side, mute: true}
  - {at: 1250ms, disconnect: loops, to: side}
  - {at: 1300ms, volume: 2}
  - {at: 1350ms, stop: loop, fade: 100ms, curve: exponential}
  - {at: 1400ms, play: recording}
  - {at: 1500ms, stop-category: loops}
  - {at: 1550ms, play: success}
  - {at: 1600ms, enabled: false}
  - {at: 1610ms, play: hover}
  - {at: 1650ms, enabled: true}
  - {at: 1700ms, play: error}
  - {at: 1750ms, stop-all: true, fade: 50ms}
