pack: rubber
about: Elastic pops whose pitch rebounds.
instruments:
  # Stretching a band raises its tension and so its pitch. Let go, it overshoots and swings back.
  default:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -11dB, decay: 260ms}, {ratio: 3, gain: -19dB, decay: 130ms}]
        bend: {from: -8st, decay: 270ms, bounce: 17Hz}
        envelope: {attack: 2ms, decay: 330ms}
      - &pop
        osc: {wave: sine}
        transpose: -5st
        bend: {from: +22st, decay: 24ms}
        envelope: {attack: 0.5ms, decay: 28ms}
        gain: -7dB
  # A suction cup coming off.
  contact:
    layers:
      - osc: {wave: sine}
        bend: {from: +14st, decay: 75ms, bounce: 38Hz}
        envelope: {attack: 0.6ms, decay: 58ms}
      - noise: {color: pink}
        filter: {type: bandpass, ratio: 2, q: 3}
        envelope: {decay: 14ms}
        gain: +2dB
  # A thumb on a balloon sticks and slips.
  friction:
    layers:
      - osc: {wave: saw}
        transpose: -12st
        vibrato: {rate: 24Hz, depth: 1.6st}
        filter: {type: bandpass, ratio: 4, q: 3}
        envelope: {swell: 25%, release: 18ms}
        gain: +2dB
  motion:
    layers:
      - noise: {color: white}
        bend: &spring {from: -9st, decay: 600ms, bounce: 9Hz}
        filter: [&narrow {type: bandpass, ratio: 1, q: 6}, *narrow]
        envelope: &whip {swell: 30%, decay: 560ms, release: 40ms}
        gain: +13dB
      - {osc: {wave: triangle}, bend: *spring, envelope: *whip, gain: -14dB}
  # A ball. The air inside a sphere rings at 1, 1.61, 2.16 and 2.71 times its lowest mode.
  weight:
    layers:
      - modal:
          modes:
            - {ratio: 1, decay: 220ms}
            - {ratio: 1.61, gain: -8dB, decay: 150ms}
            - {ratio: 2.16, gain: -12dB, decay: 100ms}
            - {ratio: 2.71, gain: -17dB, decay: 70ms}
        bend: {from: +8st, decay: 230ms, bounce: 13Hz}
        envelope: {attack: 1.5ms}
        gain: -1dB
  swell:
    layers:
      - osc: {wave: triangle}
        bend: {from: -5st, decay: 450ms}
        vibrato: {rate: 13Hz, depth: 0.7st}
        envelope: {swell: 65%, release: 35ms}
        gain: -6dB
  sparkle:
    layers:
      - osc: {wave: sine}
        bend: {from: -12st, decay: 130ms, bounce: 28Hz}
        envelope: {attack: 1ms, decay: 160ms}
  # A slack band: it flaps, slowly, and closes up.
  alarm:
    layers:
      - osc: {wave: saw}
        transpose: -12st
        bend: {from: +4st, decay: 520ms, bounce: 11Hz}
        filter:
          - {type: lowpass, ratio: 2.6, q: 3.5, bend: {from: +16st, decay: 420ms}}
          - {type: highpass, cutoff: 300Hz}
        envelope: {attack: 3ms, decay: 700ms, release: 45ms}
        gain: -2dB
  celebration:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -8dB, decay: 600ms}, {ratio: 3, gain: -14dB, decay: 300ms}]
        bend: {from: -6st, decay: 380ms, bounce: 14Hz}
        envelope: {attack: 2ms, decay: 520ms}
      - *pop
  pulse:
    layers:
      - partials: [{ratio: 1}, {ratio: 2, gain: -15dB, decay: 150ms}]
        bend: {from: +6st, decay: 210ms, bounce: 15Hz}
        envelope: {attack: 2.5ms, decay: 240ms}
arrange:
  - {transpose: -2st, stretch: 1.15}
  - {when: {level: [faint, light], role: tone}, ring: 0.75}
  - {when: {tag: frequent, role: tone}, ring: 0.65}
