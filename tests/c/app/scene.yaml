pack: scene
extends: glass
cues:
  error: {category: alerts, priority: 5}
  typing: {takes: 4}
  notification: {distance: {min: 1, max: 20}}
buses:
  loops:
    duck: {by: alerts, gain: -12dB, attack: 30ms, release: 100ms}
