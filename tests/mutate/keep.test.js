import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { child, deskWith, mutate, parent } from './packs.js';

/** The samples of each take, by cue. */
function rendered(desk, pack) {
  desk.ok(`uisfx-render --pack ${pack} --out dist --prune`);
  const sounds = {};
  for (const file of fs.readdirSync(desk.path(`dist/${pack}`)).filter((name) => name.endsWith('.wav')).sort()) {
    (sounds[file.match(/^[a-z]+/)[0]] ??= []).push(desk.samples(`dist/${pack}/${file}`));
  }
  return sounds;
}

/** Keeps the first variation that adds a line like `wanted`, and checks what it did to the pack. */
function keep(desk, pack, cue, wanted, flags = '') {
  const words = `${pack} ${cue} ${flags}`.trim();
  const before = rendered(desk, pack);
  const chosen = mutate(desk, words).variations.find(({ added }) => wanted.test(added.join('\n')));
  assert.ok(chosen, `no variation of ${cue} has ${wanted}`);
  assert.equal(mutate(desk, `${words} --keep ${chosen.number}`).kept.summary, chosen.summary);
  const after = rendered(desk, pack);
  assert.deepEqual(after[cue][0], desk.samples(chosen.sound));
  assert.notDeepEqual(after[cue], before[cue]);
  assert.deepEqual({ ...after, [cue]: after[cue].length }, { ...before, [cue]: before[cue].length });
}

for (const pack of ['acme', 'parent']) {
  test(`in ${pack}, one cue changes, though others share its notes, effects and instrument`, (t) => {
    const desk = deskWith(t);
    keep(desk, pack, 'up', /transpose/, '--lock timbre');
    keep(desk, pack, 'up', /shelf/, '--lock pitch,timing');
    keep(desk, pack, 'up', /attack/, '--toward softer');
    keep(desk, pack, 'puff', /like: air/, '--lock pitch,timing');
    keep(desk, pack, 'spin', /ring/);
    if (pack === 'acme') assert.equal(desk.read('packs/parent.yaml'), parent);
  });
}

const rule = '{when: {name: down}, ring: 0.9}';
for (const [layout, text] of Object.entries({
  'a block list with comments': `arrange:\n    - when: {name: down}  # slow ]\n      ring: 0.9\n\n    # The end.\nabout: x\n`,
  'a list that is not indented': `arrange:\n- ${rule}\nabout: x`,
  'a list in brackets': `arrange: [\n  ${rule}  # see [1]\n  ]\n`,
  'an empty list': 'arrange: []  # later\n',
  'an alias': `arrange: &rules\n  - &slow ${rule}\n  - {when: {name: up}, ring: 0.9}\n  - *slow\n`,
})) {
  test(`a rule is added to ${layout}, and no byte is lost`, (t) => {
    const desk = deskWith(t, child + text);
    mutate(desk, 'acme ding --lock timing,timbre --keep 1');
    const added = /(\n *- |, )?\{when: \{name: ding\}, transpose: [+-]\d+st\}/;
    assert.match(desk.read('packs/acme.yaml'), added);
    assert.equal(desk.read('packs/acme.yaml').replace(added, ''), child + text);
  });
}

test('a file keeps its encoding and its line endings', (t) => {
  const text = `\ufeff${child}about: café\n`.replaceAll('\n', '\r\n');
  const desk = deskWith(t, Buffer.from(text, 'utf16le'));
  keep(desk, 'acme', 'ding', /instruments/);
  const saved = fs.readFileSync(desk.path('packs/acme.yaml'), 'utf16le');
  assert.ok(saved.startsWith(text));
  assert.doesNotMatch(saved, /[^\r]\n/);
});

test("an included cue is varied in its includer, in the project's packs folder", (t) => {
  const desk = deskWith(t);
  const shared = 'cues:\n  hello: {notes: [{pitch: E5}, {at: 90ms, pitch: A5}]}\n';
  desk.write('packs/shared.yaml', shared);
  desk.write('packs/acme.yaml', `${child}include: shared.yaml\n`);
  fs.renameSync(desk.path('packs'), desk.path('sounds'));
  desk.write('uisfx.yaml', 'packs: sounds\n');
  keep(desk, 'acme', 'hello', /transpose/);
  assert.equal(desk.read('sounds/shared.yaml'), shared);
});

test('recordings are varied, each take alike', (t) => {
  const desk = deskWith(t);
  const { variations } = mutate(desk, 'acme ding --lock pitch,timing');
  fs.mkdirSync(desk.path('old'));
  for (const take of [1, 2]) fs.copyFileSync(desk.path(variations[take].sound), desk.path(`old/tap_${take}.wav`));
  desk.ok('uisfx-recipe import old --name taped');
  keep(desk, 'taped', 'tap', /attack[^]*attack/, '--toward softer');
});

test('nothing is saved that was not offered', (t) => {
  const desk = deskWith(t);
  mutate(desk, 'acme ding --toward darker');
  const refused = (flags) => {
    const { status, stderr } = desk.run(...`uisfx-recipe mutate acme ding ${flags}`.split(' '));
    assert.equal(status, 2);
    assert.match(stderr, /nothing was saved/);
    assert.equal(desk.read('packs/acme.yaml'), child);
  };
  refused('--keep 1');
  desk.write('packs/parent.yaml', parent.replace('160ms', '200ms'));
  refused('--toward darker --keep 1');
});
