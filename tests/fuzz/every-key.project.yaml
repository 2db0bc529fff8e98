# A seed for the fuzzer that uses every key of a project file.
format: 1
packs: ./sounds/packs/
golden: sounds/golden
outputs:
  web: &web
    out: apps/web/public/sounds
    packs: [acme, brands/night.yaml]
    target: web
    formats: [opus, mp3]
    quality: 4.5
    prune: true
  docs: {<<: *web, out: docs/sounds}
  game: {out: assets, target: bank, packs: acme}
  watch: {out: firmware, target: c, cues: ["toggle-*", success], rate: 16000, bits: 16, channels: 1}
