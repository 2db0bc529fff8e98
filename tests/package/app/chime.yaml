pack: chime
extends: glass
arrange:
  - {transpose: -2st}
