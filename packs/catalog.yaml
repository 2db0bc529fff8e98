# What each cue means, and its gesture, for every pack. The gestures are in a major key.
#
# A note's role picks the pack's instrument of that name, or `default` if there is none:
#   contact      a finger or part meeting another     motion   air being moved
#   friction     something rubbed, torn or wound      weight   a mass landing
#   swell        a tone that grows                    sparkle  a small bright accent
#   alarm        bad news                             pulse    the beat of a loop
#   celebration  good news
#
# Tags, for `arrange` rules: frequent (heard many times a minute), keystroke, good, bad.
key: D
cues:
  # Input
  hover:
    about: the pointer passes over a control
    category: input
    tags: [frequent]
    level: faint
    cooldown: 60ms
    notes:
      - {at: 0ms, pitch: B5, length: 16ms, ring: 0.7}
  press:
    about: a control goes down
    category: input
    tags: [frequent]
    level: light
    opposite: release
    notes:
      - {at: 0ms, pitch: D5, length: 20ms, role: contact}
      - {at: 2ms, pitch: E5, length: 28ms, glide: -3st, gain: -7dB, ring: 0.7}
  release:
    about: a control comes back up
    category: input
    tags: [frequent]
    level: light
    opposite: press
    notes:
      - {at: 0ms, pitch: A5, length: 16ms, role: contact}
      - {at: 2ms, pitch: G5, length: 28ms, glide: +2st, gain: -7dB, ring: 0.7}
  double-click:
    about: two quick activations
    category: input
    tags: [frequent]
    level: light
    notes:
      - {at: 0ms, pitch: F#5, length: 16ms, role: contact, repeat: 2, every: 88ms, step: +3st}
      - {at: 2ms, pitch: F#5, length: 16ms, gain: -11dB, ring: 0.5, repeat: 2, every: 88ms, step: +3st}
  focus:
    about: a field takes the keyboard
    category: input
    tags: [frequent]
    level: faint
    cooldown: 80ms
    notes:
      - {at: 0ms, pitch: F#5, length: 45ms, glide: +3st, role: swell}
  long-press:
    about: holding has triggered something extra
    category: input
    level: normal
    notes:
      - {at: 0ms, pitch: D5, length: 20ms, gain: -4dB, role: contact}
      - {at: 10ms, pitch: A4, length: 190ms, glide: +7st, gain: -7dB, role: swell}
      - {at: 205ms, pitch: B5, length: 16ms, gain: -5dB, role: contact}
      - {at: 205ms, pitch: B5, length: 70ms, ring: 0.8}

  # Selection
  select:
    about: an item is picked
    category: selection
    tags: [frequent]
    level: light
    opposite: deselect
    notes:
      - {at: 0ms, pitch: G5, length: 12ms, gain: -8dB, role: contact}
      - {at: 0ms, pitch: G5, length: 18ms, gain: -6dB, ring: 0.5}
      - {at: 26ms, pitch: B5, length: 40ms}
  deselect:
    about: an item is put back
    category: selection
    tags: [frequent]
    level: light
    opposite: select
    notes:
      - {at: 0ms, pitch: B5, length: 12ms, gain: -8dB, role: contact}
      - {at: 0ms, pitch: B5, length: 18ms, gain: -6dB, ring: 0.5}
      - {at: 26ms, pitch: G5, length: 40ms}
  toggle-on:
    about: a switch turns on
    category: selection
    tags: [frequent]
    level: light
    opposite: toggle-off
    notes:
      - {at: 0ms, pitch: D5, length: 16ms, gain: -3dB, role: contact}
      - {at: 0ms, pitch: D5, length: 30ms, gain: -6dB, ring: 0.7}
      - {at: 62ms, pitch: A5, length: 16ms, gain: -2dB, role: contact}
      - {at: 62ms, pitch: A5, length: 50ms, gain: -1dB}
  toggle-off:
    about: a switch turns off
    category: selection
    tags: [frequent]
    level: light
    opposite: toggle-on
    notes:
      - {at: 0ms, pitch: A5, length: 16ms, gain: -3dB, role: contact}
      - {at: 0ms, pitch: A5, length: 30ms, gain: -6dB, ring: 0.7}
      - {at: 62ms, pitch: D5, length: 16ms, gain: -2dB, role: contact}
      - {at: 62ms, pitch: D5, length: 50ms, gain: -1dB}
  check:
    about: a box is ticked
    category: selection
    tags: [frequent]
    level: light
    opposite: uncheck
    notes:
      - {at: 0ms, pitch: F#5, length: 36ms, glide: +7st, gain: -7dB, role: friction}
      - {at: 0ms, pitch: F#5, length: 22ms, gain: -6dB, ring: 0.5}
      - {at: 44ms, pitch: E6, length: 45ms}
  uncheck:
    about: a tick is cleared
    category: selection
    tags: [frequent]
    level: light
    opposite: check
    notes:
      - {at: 0ms, pitch: D6, length: 36ms, glide: -7st, gain: -7dB, role: friction}
      - {at: 0ms, pitch: E6, length: 22ms, gain: -8dB, ring: 0.5}
      - {at: 44ms, pitch: F#5, length: 45ms}

  # Navigation
  open:
    about: a panel or menu shows
    category: navigation
    level: normal
    opposite: close
    notes:
      - {at: 0ms, pitch: B4, length: 150ms, glide: +10st, gain: -3dB, role: motion}
      - {at: 45ms, pitch: F#5, length: 55ms, gain: -7dB, ring: 0.7}
      - {at: 125ms, pitch: B5, length: 100ms, gain: -2dB}
  close:
    about: a panel or menu goes away
    category: navigation
    level: normal
    opposite: open
    notes:
      - {at: 0ms, pitch: A5, length: 150ms, glide: -10st, gain: -3dB, role: motion}
      - {at: 45ms, pitch: B5, length: 55ms, gain: -7dB, ring: 0.7}
      - {at: 125ms, pitch: F#5, length: 70ms, gain: -2dB, ring: 0.8}
  back:
    about: one step back in history
    category: navigation
    level: light
    opposite: forward
    notes:
      - {at: 0ms, pitch: A5, length: 90ms, glide: -7st, pan: 0.2, pan-to: -0.4, role: motion}
      - {at: 50ms, pitch: E5, length: 45ms, glide: -2st, gain: -3dB}
  forward:
    about: one step on in history
    category: navigation
    level: light
    opposite: back
    notes:
      - {at: 0ms, pitch: D5, length: 90ms, glide: +7st, pan: -0.2, pan-to: 0.4, role: motion}
      - {at: 50ms, pitch: A5, length: 45ms, glide: +2st, gain: -3dB}
  expand:
    about: a section unfolds
    category: navigation
    level: light
    opposite: collapse
    notes:
      - {at: 0ms, pitch: B4, length: 110ms, glide: +7st, gain: -8dB, role: motion}
      - {at: 0ms, pitch: B4, length: 25ms, gain: -5dB, ring: 0.6}
      - {at: 36ms, pitch: E5, length: 25ms, gain: -3dB, ring: 0.6}
      - {at: 80ms, pitch: F#5, length: 60ms}
  collapse:
    about: a section folds up
    category: navigation
    level: light
    opposite: expand
    notes:
      - {at: 0ms, pitch: F#5, length: 110ms, glide: -7st, gain: -8dB, role: motion}
      - {at: 0ms, pitch: F#5, length: 25ms, gain: -5dB, ring: 0.6}
      - {at: 44ms, pitch: E5, length: 25ms, gain: -3dB, ring: 0.6}
      - {at: 80ms, pitch: B4, length: 50ms}

  # Editing
  delete:
    about: something is removed for good
    category: editing
    level: normal
    notes:
      - {at: 0ms, pitch: B5, length: 150ms, glide: -12st, role: friction}
      - {at: 10ms, pitch: A5, length: 110ms, glide: -12st, gain: -11dB, ring: 0.7}
      - {at: 160ms, pitch: A4, length: 80ms, role: weight}
  cancel:
    about: an action is called off
    category: editing
    level: normal
    notes:
      - {at: 0ms, pitch: E5, length: 70ms, glide: -1st, gain: -1dB, ring: 0.6}
      - {at: 115ms, pitch: A4, length: 16ms, gain: -8dB, role: contact}
      - {at: 115ms, pitch: A4, length: 55ms, ring: 0.6}
  undo:
    about: the last edit is taken back
    category: editing
    level: normal
    opposite: redo
    notes:
      - {at: 0ms, pitch: B5, length: 110ms, glide: -5st, gain: -3dB, pan-to: -0.25, role: swell}
      - {at: 120ms, pitch: E5, length: 60ms, ring: 0.7}
  redo:
    about: an undone edit is put back
    category: editing
    level: normal
    opposite: undo
    notes:
      - {at: 0ms, pitch: E5, length: 110ms, glide: +5st, gain: -3dB, pan-to: 0.25, role: swell}
      - {at: 120ms, pitch: B5, length: 60ms, ring: 0.7}
  copy:
    about: content goes to the clipboard
    category: editing
    level: light
    notes:
      - {at: 0ms, pitch: D6, length: 14ms, gain: -7dB, role: contact}
      - {at: 0ms, pitch: D6, length: 30ms, ring: 0.8, repeat: 2, every: 76ms, fade: -5dB}
  paste:
    about: content comes from the clipboard
    category: editing
    level: light
    notes:
      - {at: 0ms, pitch: D6, length: 55ms, glide: -5st, gain: -5dB, role: friction}
      - {at: 60ms, pitch: D5, length: 50ms, gain: -5dB, role: weight}
      - {at: 60ms, pitch: D6, length: 45ms, gain: -5dB}

  # Movement
  drag-start:
    about: an object is picked up
    category: movement
    level: light
    notes:
      - {at: 0ms, pitch: B4, length: 16ms, gain: -5dB, role: contact}
      - {at: 8ms, pitch: B4, length: 80ms, glide: +8st, gain: -1dB}
      - {at: 8ms, pitch: E5, length: 90ms, glide: +8st, gain: -9dB, role: motion}
  drop:
    about: an object is set down
    category: movement
    level: normal
    notes:
      - {at: 0ms, pitch: F#5, length: 45ms, glide: -7st, gain: -9dB, ring: 0.5}
      - {at: 50ms, pitch: B4, length: 90ms, role: weight}
      - {at: 50ms, pitch: B4, length: 16ms, gain: -5dB, role: contact}
      - {at: 135ms, pitch: D5, length: 12ms, gain: -14dB, role: contact}
  snap:
    about: an object clicks into alignment
    category: movement
    tags: [frequent]
    level: light
    notes:
      - {at: 0ms, pitch: B5, length: 10ms, gain: -6dB, role: contact}
      - {at: 17ms, pitch: E6, length: 14ms, role: contact}
      - {at: 19ms, pitch: F#6, length: 24ms, gain: -6dB, ring: 0.8}
  swipe:
    about: content is flicked aside
    category: movement
    level: light
    notes:
      - {at: 0ms, pitch: D5, length: 170ms, glide: +9st, pan: -0.5, pan-to: 0.5, role: motion}
  reorder:
    about: a list item changes place
    category: movement
    tags: [frequent]
    level: light
    notes:
      - {at: 0ms, pitch: A5, length: 12ms, gain: -5dB, role: contact, repeat: 3, every: 40ms, step: -2st, fade: +1dB}
      - {at: 0ms, pitch: A5, length: 60ms, glide: -4st, gain: -9dB, role: motion}
      - {at: 82ms, pitch: E5, length: 30ms, gain: -6dB, ring: 0.7}
  invalid-drop:
    about: the target refuses the object
    category: movement
    tags: [bad]
    level: normal
    notes:
      - {at: 0ms, pitch: Bb4, length: 60ms, gain: -2dB, role: weight}
      - {at: 45ms, pitch: F5, length: 55ms, gain: -2dB, ring: 0.6, role: alarm}
      - {at: 135ms, pitch: D5, length: 40ms, gain: -4dB, ring: 0.5, role: alarm}
      - {at: 200ms, pitch: B4, length: 70ms, glide: -1st, gain: -5dB, ring: 0.7, role: alarm}

  # Communication
  send:
    about: a message goes out
    category: communication
    level: normal
    opposite: receive
    notes:
      - {at: 0ms, pitch: E5, length: 60ms, glide: +5st, gain: -3dB, ring: 0.7}
      - {at: 10ms, pitch: D5, length: 210ms, glide: +14st, gain: -1dB, pan-to: 0.5, role: motion}
      - {at: 185ms, pitch: E6, length: 70ms, gain: -6dB, pan: 0.3, role: sparkle}
  receive:
    about: a message comes in
    category: communication
    level: normal
    opposite: send
    notes:
      - {at: 0ms, pitch: E6, length: 130ms, glide: -14st, gain: -6dB, pan: 0.5, pan-to: 0, role: motion}
      - {at: 105ms, pitch: E6, length: 50ms, gain: -5dB, ring: 0.7}
      - {at: 180ms, pitch: A5, length: 130ms}
  notification:
    about: something new is waiting
    category: communication
    level: prominent
    notes:
      - {at: 0ms, pitch: F#5, length: 90ms, gain: -2dB}
      - {at: 125ms, pitch: E6, length: 80ms, gain: -4dB}
      - {at: 250ms, pitch: B5, length: 220ms, ring: 1.3}
  mention:
    about: someone names the user
    category: communication
    level: prominent
    notes:
      - {at: 0ms, pitch: A5, length: 45ms, gain: -2dB, ring: 0.6, repeat: 2, every: 85ms}
      - {at: 200ms, pitch: F#6, length: 180ms, gain: -3dB, ring: 1.2}
      - {at: 200ms, pitch: A5, length: 180ms, gain: -7dB, ring: 1.2}
  typing:
    about: one keystroke
    category: communication
    tags: [frequent, keystroke]
    level: faint
    takes: 5
    vary: {pitch: 1.2st, gain: 1.5dB, decay: 0.15}
    notes:
      - {at: 0ms, pitch: F#5, length: 12ms, role: contact}
  reaction:
    about: a like or emoji lands
    category: communication
    tags: [good]
    level: normal
    notes:
      - {at: 0ms, pitch: F#5, length: 45ms, glide: +8st, ring: 0.6}
      - {at: 70ms, pitch: F#6, length: 30ms, gain: -5dB, ring: 0.7, role: sparkle}
      - {at: 115ms, pitch: A6, length: 60ms, gain: -7dB, role: sparkle}

  # Feedback
  success:
    about: it worked
    category: feedback
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: E5, length: 60ms, gain: -4dB, ring: 0.6}
      - {at: 75ms, pitch: A5, length: 70ms, gain: -3dB, ring: 0.8}
      - {at: 170ms, pitch: D6, length: 240ms, ring: 1.3}
      - {at: 170ms, pitch: F#5, length: 240ms, gain: -7dB, ring: 1.3}
  error:
    about: it failed
    category: feedback
    tags: [bad]
    level: prominent
    notes:
      - {at: 0ms, pitch: Eb5, length: 100ms, gain: -1dB, ring: 0.7, role: alarm}
      - {at: 0ms, pitch: E5, length: 100ms, gain: -7dB, ring: 0.7, role: alarm}
      - {at: 150ms, pitch: A4, length: 220ms, glide: -0.5st, role: alarm}
      - {at: 150ms, pitch: Bb4, length: 220ms, glide: -0.5st, gain: -6dB, role: alarm}
      - {at: 150ms, pitch: A4, length: 80ms, gain: -9dB, role: weight}
  warning:
    about: take care before going on
    category: feedback
    tags: [bad]
    level: prominent
    notes:
      - {at: 0ms, pitch: F5, length: 110ms, ring: 0.8, role: alarm, repeat: 2, every: 210ms}
      - {at: 0ms, pitch: B5, length: 110ms, gain: -7dB, ring: 0.8, role: alarm, repeat: 2, every: 210ms}
  info:
    about: a neutral notice
    category: feedback
    level: normal
    notes:
      - {at: 0ms, pitch: E5, length: 190ms, gain: -4dB, ring: 1.3}
      - {at: 14ms, pitch: B5, length: 180ms, ring: 1.3}
  blocked:
    about: not possible right now
    category: feedback
    tags: [bad]
    level: normal
    notes:
      - {at: 0ms, pitch: G#4, length: 45ms, gain: -3dB, ring: 0.7, role: weight, repeat: 2, every: 105ms}
      - {at: 0ms, pitch: C5, length: 45ms, gain: -2dB, ring: 0.4, role: alarm, repeat: 2, every: 105ms, step: -1st}
  retry:
    about: trying once more
    category: feedback
    level: normal
    notes:
      - {at: 0ms, pitch: A5, length: 45ms, gain: -3dB, ring: 0.5}
      - {at: 65ms, pitch: D5, length: 45ms, gain: -3dB, ring: 0.6}
      - {at: 90ms, pitch: D5, length: 110ms, glide: +7st, gain: -9dB, role: motion}
      - {at: 190ms, pitch: A5, length: 90ms, glide: +2st}

  # Progress
  start:
    about: a job begins
    category: progress
    level: normal
    opposite: stop
    notes:
      - {at: 0ms, pitch: D5, length: 16ms, gain: -5dB, role: contact}
      - {at: 0ms, pitch: D5, length: 70ms, gain: -3dB, ring: 0.7}
      - {at: 100ms, pitch: E5, length: 35ms, gain: -5dB, ring: 0.5}
      - {at: 150ms, pitch: B5, length: 130ms}
  stop:
    about: a job is halted
    category: progress
    level: normal
    opposite: start
    notes:
      - {at: 0ms, pitch: B5, length: 70ms, gain: -3dB, ring: 0.7}
      - {at: 100ms, pitch: E5, length: 35ms, gain: -4dB, ring: 0.5}
      - {at: 150ms, pitch: D5, length: 60ms, ring: 0.6}
      - {at: 150ms, pitch: D5, length: 16ms, gain: -5dB, role: contact}
  progress-step:
    about: one more step is done
    category: progress
    tags: [frequent]
    level: faint
    cooldown: 80ms
    notes:
      - {at: 0ms, pitch: D6, length: 12ms, gain: -5dB, ring: 0.5}
      - {at: 22ms, pitch: E6, length: 22ms, ring: 0.9}
  complete:
    about: a long job has finished
    category: progress
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: D5, length: 90ms, gain: -4dB, ring: 0.7, role: celebration}
      - {at: 105ms, pitch: F#5, length: 90ms, gain: -4dB, ring: 0.7, role: celebration}
      - {at: 210ms, pitch: B5, length: 60ms, gain: -4dB, ring: 0.5, role: celebration}
      - {at: 280ms, pitch: A5, length: 80ms, gain: -4dB, ring: 0.7, role: celebration}
      - {at: 385ms, pitch: D6, length: 280ms, ring: 1.1, role: celebration}
      - {at: 385ms, pitch: D5, length: 280ms, gain: -6dB, ring: 1.1, role: celebration}
  queued:
    about: a job is waiting its turn
    category: progress
    level: light
    notes:
      - {at: 0ms, pitch: E5, length: 40ms, ring: 0.8, repeat: 3, every: 115ms, fade: -4dB}
  checkpoint:
    about: progress so far is safe
    category: progress
    tags: [good]
    level: normal
    notes:
      - {at: 0ms, pitch: G5, length: 16ms, gain: -8dB, role: contact}
      - {at: 0ms, pitch: G5, length: 80ms, gain: -3dB, ring: 0.7}
      - {at: 0ms, pitch: B4, length: 80ms, gain: -7dB, ring: 0.7}
      - {at: 140ms, pitch: A5, length: 170ms, ring: 1.2}
      - {at: 140ms, pitch: D5, length: 170ms, gain: -4dB, ring: 1.2}

  # Loops. The first beat comes just after the join, where a player's gap would do least harm.
  loading:
    about: waiting for data
    category: loops
    level: bed
    loop: 1.2s
    notes:
      - {at: 20ms, pitch: A5, length: 70ms, role: pulse}
      - {at: 320ms, pitch: E5, length: 70ms, gain: -3dB, role: pulse, repeat: 2, every: 600ms}
      - {at: 620ms, pitch: F#5, length: 70ms, gain: -1dB, role: pulse}
  processing:
    about: work is under way
    category: loops
    level: bed
    loop: 960ms
    notes:
      - {at: 20ms, pitch: D5, length: 45ms, ring: 0.6, role: pulse, repeat: 2, every: 480ms}
      - {at: 260ms, pitch: E5, length: 45ms, gain: -2dB, ring: 0.6, role: pulse, repeat: 2, every: 480ms}
      - {at: 140ms, pitch: A5, length: 12ms, gain: -7dB, role: contact, repeat: 4, every: 240ms}
  recording:
    about: capture is live
    category: loops
    level: bed
    loop: 1.4s
    notes:
      - {at: 20ms, pitch: B4, length: 110ms, role: pulse, repeat: 2, every: 700ms}
      - {at: 20ms, pitch: F#5, length: 400ms, gain: -12dB, role: swell, repeat: 2, every: 700ms}
  connecting:
    about: reaching for a peer
    category: loops
    level: bed
    loop: 1.35s
    notes:
      - {at: 20ms, pitch: D5, length: 110ms, glide: +2st, pan: -0.3, role: pulse}
      - {at: 470ms, pitch: G5, length: 110ms, glide: +2st, gain: -1dB, role: pulse}
      - {at: 920ms, pitch: D6, length: 110ms, glide: +2st, gain: -3dB, pan: 0.3, role: pulse}
  scanning:
    about: looking around for something
    category: loops
    level: bed
    loop: 1.5s
    notes:
      - {at: 20ms, pitch: B5, length: 60ms, pan: -0.4, role: pulse}
      - {at: 20ms, pitch: D5, length: 560ms, glide: +9st, gain: -10dB, pan: -0.5, pan-to: 0.5, role: motion}
      - {at: 770ms, pitch: B5, length: 60ms, pan: 0.4, role: pulse}
      - {at: 770ms, pitch: B5, length: 560ms, glide: -9st, gain: -10dB, pan: 0.5, pan-to: -0.5, role: motion}
  streaming:
    about: data keeps flowing
    category: loops
    level: bed
    loop: 1.08s
    notes:
      - {at: 20ms, pitch: F#5, length: 60ms, ring: 0.8, role: pulse, repeat: 2, every: 540ms, step: -2st}
      - {at: 155ms, pitch: B5, length: 60ms, gain: -3dB, ring: 0.8, role: pulse, repeat: 2, every: 540ms, step: -2st}
      - {at: 290ms, pitch: A5, length: 60ms, gain: -2dB, ring: 0.8, role: pulse, repeat: 2, every: 540ms, step: +5st}
      - {at: 425ms, pitch: E6, length: 60ms, gain: -5dB, ring: 0.8, role: pulse, repeat: 2, every: 540ms, step: -5st}

  # Media
  play:
    about: playback runs
    category: media
    level: normal
    opposite: pause
    notes:
      - {at: 0ms, pitch: B4, length: 16ms, gain: -6dB, role: contact}
      - {at: 0ms, pitch: B4, length: 50ms, gain: -3dB, ring: 0.6}
      - {at: 72ms, pitch: G5, length: 120ms}
  pause:
    about: playback holds
    category: media
    level: normal
    opposite: play
    notes:
      - {at: 0ms, pitch: G5, length: 16ms, gain: -6dB, role: contact}
      - {at: 0ms, pitch: G5, length: 35ms, gain: -2dB, ring: 0.5}
      - {at: 72ms, pitch: B4, length: 45ms, ring: 0.6}
  seek:
    about: the playhead jumps
    category: media
    tags: [frequent]
    level: light
    notes:
      - {at: 0ms, pitch: D5, length: 85ms, glide: +10st, gain: -2dB, role: friction}
      - {at: 92ms, pitch: B5, length: 12ms, gain: -5dB, role: contact}
      - {at: 92ms, pitch: B5, length: 24ms, gain: -5dB, ring: 0.8}
  volume-change:
    about: the volume moves one notch
    category: media
    tags: [frequent]
    level: faint
    cooldown: 60ms
    notes:
      - {at: 0ms, pitch: E5, length: 32ms}
      - {at: 0ms, pitch: E6, length: 10ms, gain: -12dB, role: contact}
  skip-next:
    about: on to the next track
    category: media
    level: light
    opposite: skip-previous
    notes:
      - {at: 0ms, pitch: A5, length: 28ms, gain: -3dB, pan: -0.15, ring: 0.6}
      - {at: 48ms, pitch: B5, length: 28ms, gain: -2dB, ring: 0.6}
      - {at: 112ms, pitch: E6, length: 35ms, gain: -1dB, pan: 0.25, ring: 0.8}
      - {at: 112ms, pitch: E6, length: 12ms, gain: -6dB, pan: 0.25, role: contact}
  skip-previous:
    about: back to the previous track
    category: media
    level: light
    opposite: skip-next
    notes:
      - {at: 0ms, pitch: E6, length: 28ms, gain: -4dB, pan: 0.15, ring: 0.6}
      - {at: 48ms, pitch: D6, length: 28ms, gain: -3dB, ring: 0.6}
      - {at: 112ms, pitch: A5, length: 35ms, pan: -0.25, ring: 0.8}
      - {at: 112ms, pitch: A5, length: 12ms, gain: -6dB, pan: -0.25, role: contact}

  # System
  connect:
    about: a link comes up
    category: system
    tags: [good]
    level: normal
    opposite: disconnect
    notes:
      - {at: 0ms, pitch: A4, length: 70ms, gain: -3dB, pan: -0.3, ring: 0.7}
      - {at: 95ms, pitch: E5, length: 70ms, gain: -3dB, pan: 0.3, ring: 0.7}
      - {at: 215ms, pitch: A5, length: 14ms, gain: -7dB, role: contact}
      - {at: 215ms, pitch: A5, length: 150ms, gain: -1dB}
      - {at: 215ms, pitch: E6, length: 150ms, gain: -9dB}
  disconnect:
    about: a link goes down
    category: system
    level: normal
    opposite: connect
    notes:
      - {at: 0ms, pitch: A5, length: 14ms, gain: -7dB, role: contact}
      - {at: 0ms, pitch: A5, length: 70ms, gain: -2dB, ring: 0.7}
      - {at: 0ms, pitch: E6, length: 70ms, gain: -10dB, ring: 0.7}
      - {at: 120ms, pitch: E5, length: 70ms, gain: -2dB, pan: 0.3, ring: 0.7}
      - {at: 215ms, pitch: A4, length: 130ms, gain: -1dB, pan: -0.3}
  lock:
    about: access is shut
    category: system
    level: normal
    opposite: unlock
    notes:
      - {at: 0ms, pitch: B5, length: 14ms, gain: -4dB, role: contact}
      - {at: 15ms, pitch: A5, length: 70ms, glide: -5st, gain: -7dB, role: friction}
      - {at: 100ms, pitch: D5, length: 18ms, role: contact}
      - {at: 100ms, pitch: A4, length: 60ms, gain: -3dB, ring: 0.8, role: weight}
      - {at: 100ms, pitch: D5, length: 50ms, gain: -7dB, ring: 0.6}
  unlock:
    about: access is granted
    category: system
    level: normal
    opposite: lock
    notes:
      - {at: 0ms, pitch: D5, length: 18ms, gain: -2dB, role: contact}
      - {at: 0ms, pitch: A4, length: 40ms, gain: -7dB, ring: 0.6, role: weight}
      - {at: 15ms, pitch: E5, length: 70ms, glide: +5st, gain: -7dB, role: friction}
      - {at: 100ms, pitch: B5, length: 14ms, gain: -2dB, role: contact}
      - {at: 104ms, pitch: D6, length: 90ms, gain: -4dB}
  wake:
    about: the device comes alive
    category: system
    level: normal
    opposite: sleep
    notes:
      - {at: 0ms, pitch: D5, length: 320ms, gain: -2dB, role: swell}
      - {at: 110ms, pitch: A5, length: 240ms, gain: -5dB, role: swell}
      - {at: 300ms, pitch: E6, length: 160ms, gain: -4dB}
  sleep:
    about: the device goes to rest
    category: system
    level: normal
    opposite: wake
    notes:
      - {at: 0ms, pitch: E6, length: 130ms, gain: -6dB}
      - {at: 50ms, pitch: A5, length: 200ms, gain: -4dB, role: swell}
      - {at: 180ms, pitch: E5, length: 280ms, glide: -2st, gain: -4dB, role: swell}

  # Reward
  reward:
    about: a small prize
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: F#5, length: 45ms, gain: -3dB, ring: 0.6, role: celebration}
      - {at: 60ms, pitch: D6, length: 200ms, role: celebration}
      - {at: 150ms, pitch: A6, length: 50ms, gain: -9dB, role: sparkle, repeat: 2, every: 75ms, step: +5st, fade: -4dB}
  level-up:
    about: the next rank is reached
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: A4, length: 280ms, glide: +12st, gain: -12dB, role: motion}
      - {at: 0ms, pitch: A4, length: 50ms, gain: -6dB, ring: 0.5, role: celebration, repeat: 3, every: 120ms, step: +5st}
      - {at: 60ms, pitch: E5, length: 50ms, gain: -6dB, ring: 0.5, role: celebration, repeat: 2, every: 120ms, step: +5st}
      - {at: 320ms, pitch: D6, length: 280ms, gain: -1dB, ring: 1.1, role: celebration}
      - {at: 320ms, pitch: F#6, length: 280ms, gain: -8dB, ring: 1.1, role: celebration}
  achievement:
    about: a rare feat
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: D5, length: 100ms, gain: -6dB, role: weight}
      - {at: 0ms, pitch: A4, length: 120ms, gain: -4dB, ring: 0.7, role: celebration}
      - {at: 140ms, pitch: F#5, length: 55ms, gain: -4dB, ring: 0.5, role: celebration}
      - {at: 210ms, pitch: E5, length: 55ms, gain: -5dB, ring: 0.5, role: celebration}
      - {at: 280ms, pitch: B5, length: 110ms, gain: -3dB, ring: 0.6, role: celebration}
      - {at: 420ms, pitch: D5, length: 340ms, gain: -5dB, ring: 1.1, role: celebration}
      - {at: 430ms, pitch: A5, length: 330ms, gain: -4dB, ring: 1.1, role: celebration}
      - {at: 440ms, pitch: F#6, length: 320ms, gain: -4dB, ring: 1.1, role: celebration}
      - {at: 530ms, pitch: A6, length: 50ms, gain: -12dB, role: sparkle, repeat: 2, every: 80ms, step: +5st, fade: -3dB}
  streak:
    about: one more day in a row
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: E5, length: 35ms, gain: -5dB, ring: 0.4, role: celebration, repeat: 2, every: 62ms}
      - {at: 160ms, pitch: A5, length: 35ms, gain: -4dB, ring: 0.4, role: celebration, repeat: 2, every: 62ms}
      - {at: 320ms, pitch: D6, length: 35ms, gain: -4dB, ring: 0.4, role: celebration}
      - {at: 382ms, pitch: E6, length: 190ms, gain: -1dB, role: celebration}
  badge:
    about: an emblem is earned
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: D5, length: 70ms, gain: -1dB, role: weight}
      - {at: 0ms, pitch: D5, length: 16ms, gain: -4dB, role: contact}
      - {at: 110ms, pitch: F#5, length: 280ms, gain: -4dB, role: celebration}
      - {at: 135ms, pitch: A5, length: 260ms, gain: -4dB, role: celebration}
      - {at: 160ms, pitch: E6, length: 240ms, gain: -5dB, role: celebration}
      - {at: 310ms, pitch: B6, length: 80ms, gain: -11dB, role: sparkle}
  bonus:
    about: a surprise extra
    category: reward
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: A4, length: 70ms, glide: +12st, gain: -3dB, ring: 0.6}
      - {at: 100ms, pitch: F#6, length: 35ms, gain: -5dB, pan: -0.3, role: sparkle}
      - {at: 145ms, pitch: D6, length: 35ms, gain: -4dB, pan: 0.3, role: sparkle}
      - {at: 190ms, pitch: A6, length: 35ms, gain: -6dB, role: sparkle}
      - {at: 265ms, pitch: B5, length: 200ms, gain: -2dB, role: celebration}
      - {at: 265ms, pitch: F#6, length: 200ms, gain: -7dB, role: celebration}

  # Commerce
  add-to-cart:
    about: an item goes in the basket
    category: commerce
    level: normal
    opposite: remove-from-cart
    notes:
      - {at: 0ms, pitch: D5, length: 70ms, glide: +5st, gain: -7dB, role: motion}
      - {at: 65ms, pitch: E5, length: 60ms, gain: -2dB, ring: 0.8, role: weight}
      - {at: 145ms, pitch: C#6, length: 100ms, gain: -2dB}
  remove-from-cart:
    about: an item comes out of the basket
    category: commerce
    level: normal
    opposite: add-to-cart
    notes:
      - {at: 0ms, pitch: C#6, length: 55ms, gain: -3dB, ring: 0.7}
      - {at: 30ms, pitch: G5, length: 70ms, glide: -5st, gain: -7dB, role: motion}
      - {at: 130ms, pitch: E5, length: 60ms, gain: -1dB, role: weight}
  checkout:
    about: on to payment
    category: commerce
    level: normal
    notes:
      - {at: 0ms, pitch: F#5, length: 14ms, gain: -5dB, role: contact, repeat: 2, every: 55ms}
      - {at: 110ms, pitch: F#5, length: 60ms, gain: -3dB, ring: 0.6}
      - {at: 205ms, pitch: A5, length: 150ms, gain: -2dB}
      - {at: 205ms, pitch: C#6, length: 150ms, gain: -6dB}
  purchase:
    about: payment went through
    category: commerce
    tags: [good]
    level: prominent
    notes:
      - {at: 0ms, pitch: D5, length: 18ms, gain: -2dB, role: contact}
      - {at: 10ms, pitch: E5, length: 80ms, glide: +7st, gain: -7dB, role: friction}
      - {at: 105ms, pitch: A5, length: 70ms, gain: -3dB, ring: 0.7, role: celebration}
      - {at: 205ms, pitch: D6, length: 260ms, gain: -2dB, ring: 1.1, role: celebration}
      - {at: 215ms, pitch: A6, length: 200ms, gain: -8dB, ring: 1.5, role: sparkle}
  coupon:
    about: a discount applies
    category: commerce
    tags: [good]
    level: normal
    notes:
      - {at: 0ms, pitch: F#5, length: 125ms, glide: +9st, gain: -1dB, role: friction}
      - {at: 150ms, pitch: B5, length: 40ms, gain: -3dB, ring: 0.6}
      - {at: 205ms, pitch: F#6, length: 100ms, gain: -3dB, role: sparkle}
  refund:
    about: money comes back
    category: commerce
    tags: [good]
    level: normal
    notes:
      - {at: 0ms, pitch: A6, length: 30ms, gain: -8dB, pan: 0.3, ring: 0.7, role: sparkle, repeat: 3, every: 55ms, step: -5st, fade: +1dB}
      - {at: 190ms, pitch: E5, length: 50ms, gain: -3dB, ring: 0.6}
      - {at: 265ms, pitch: A5, length: 140ms}
