pack: minimal
about: Dry pure tones and tiny ticks.
instruments:
  default:
    layers:
      - osc: {wave: sine}
        envelope: {attack: 1.5ms, decay: 420ms, release: 22ms}
  contact:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 40ms}
            - {ratio: 2.4, gain: -10dB, decay: 12ms}
        pitch: 1kHz
        follow: 0.7
  friction:
    layers:
      - grains: {rate: 65Hz, decay: 14ms, jitter: 0, spread: 0st, noisiness: 0}
        transpose: +12st
        envelope: {release: 12ms}
        gain: -2dB
  motion:
    layers:
      - noise: {color: white}
        filter: [&narrow {type: bandpass, ratio: 1.5, q: 3}, *narrow]
        envelope: {swell: 55%, decay: 260ms, release: 25ms}
        gain: +14dB
  weight:
    layers:
      - osc: {wave: sine}
        bend: {from: +7st, decay: 45ms}
        envelope: {attack: 1ms, decay: 130ms}
  swell:
    layers:
      - osc: {wave: sine}
        envelope: {swell: 70%, release: 35ms}
        gain: -6dB
  sparkle:
    layers:
      - osc: {wave: sine}
        envelope: {attack: 1ms, decay: 140ms}
  alarm:
    layers:
      - partials: [{ratio: 1}, {ratio: 3, gain: -15dB}]
        envelope: {attack: 3ms, decay: 900ms, release: 18ms}
  celebration:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -17dB, decay: 300ms}]
        envelope: {attack: 1.5ms, decay: 620ms, release: 40ms}
  pulse:
    layers:
      - osc: {wave: sine}
        envelope: {attack: 5ms, decay: 260ms, release: 30ms}
arrange:
  - {stretch: 0.85}
  - {when: {tag: frequent, role: tone}, ring: 0.6}
