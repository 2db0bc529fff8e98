pack: a
length: 800ms
events:
  - {at: 0ms, play: hum, as: tone}
  - {at: 0ms, change: tone, volume: 0.5, pan: 0, rate: 2, glide: 200ms}
  - {at: 0ms, play: hover, delay: 300ms}
  - {at: 0ms, play: hover, delay: 320ms}
  - {at: 0ms, play: hover, as: never, delay: 400ms}
  - {at: 310ms, read-duck: music}
  - {at: 350ms, stop: never}
  - {at: 500ms, sample-rate: 24000Hz}
  - {at: 600ms, remove-pack: a}
  - {at: 600ms, play: hover}
