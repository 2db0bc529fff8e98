import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { audibleEnd, child, deskWith, earlyShare, mutate, slopeShare } from './packs.js';

const notesOf = (desk, cue) => JSON.parse(desk.ok(`uisfx-recipe explain acme ${cue} --json`)).notes;
const semitonesOf = (note) => Math.round(12 * Math.log2(note.pitch / 440)) + 69;

/** The child pack has no `arrange`, `cues` or `instruments`, so an edit only adds to its end. */
function* applied(desk, offer) {
  for (const variation of offer.variations) {
    assert.deepEqual(variation.removed, []);
    desk.write('packs/acme.yaml', `${child}${variation.added.join('\n')}\n`);
    yield variation;
  }
}

test('ten different sounds come from a seed, on any number of threads', (t) => {
  const desk = deskWith(t);
  const offer = mutate(desk, 'acme ding -j 1');
  const sounds = [offer.original, ...offer.variations].map(({ sound }) => desk.samples(sound).join());
  assert.equal(new Set(sounds).size, 11);
  assert.deepEqual(mutate(desk, 'acme ding -j 3'), offer);
  assert.notDeepEqual(mutate(desk, 'acme ding --seed 2').variations, offer.variations);
  assert.equal(desk.read('packs/acme.yaml'), child);
  assert.equal(fs.readFileSync(desk.path(offer.sheet)).toString('latin1', 1, 4), 'PNG');
});

test('the printed command plays them', (t) => {
  const desk = deskWith(t);
  const [, command] = desk.ok('uisfx-recipe mutate acme puff').match(/^hear: (.*)$/m);
  assert.match(command, / original v1 .* v10$/);
  desk.ok(`${command} --out heard.wav --trace trace.jsonl`);
  assert.equal(new Set(desk.trace('trace.jsonl').flatMap(({ cue }) => cue ?? [])).size, 11);
});

for (const [cue, way] of [['up', 1], ['down', -1]]) {
  test(`the lines shown for '${cue}' keep its key and its way, and pass lint`, (t) => {
    const desk = deskWith(t);
    const offer = mutate(desk, `acme ${cue} --amount 90%`);
    assert.equal(offer.scale, 'C major');
    const firstNotes = new Set();
    for (const { summary } of applied(desk, offer)) {
      const [a, b, c] = notesOf(desk, cue).map(semitonesOf);
      for (const note of [a, b, c]) assert.ok([0, 2, 4, 5, 7, 9, 11].includes(note % 12), summary);
      assert.deepEqual([Math.sign(b - a), Math.sign(c - b)], [way, way], summary);
      desk.ok('uisfx-recipe lint acme');
      firstNotes.add(a);
    }
    assert.ok(firstNotes.size > 2);
  });
}

for (const [less, more, measure] of [
  ['darker', 'brighter', slopeShare],
  ['shorter', 'longer', audibleEnd],
  ['softer', 'harder', earlyShare],
]) {
  test(`each variation is ${less} or ${more} when asked`, (t) => {
    const desk = deskWith(t);
    for (const [toward, sign] of [[less, -1], [more, 1]]) {
      const { original, variations } = mutate(desk, `acme ding --toward ${toward}`);
      assert.equal(variations.length, 10);
      const before = measure(desk.samples(original.sound));
      for (const { sound, summary } of variations) {
        assert.equal(Math.sign(measure(desk.samples(sound)) - before), sign, `${toward}: ${summary}`);
      }
    }
  });
}

test('a lock keeps what it names', (t) => {
  const desk = deskWith(t);
  const before = notesOf(desk, 'down');
  const values = (notes, keys) => notes.map((note) => keys.map((key) => note[key]));
  for (const [lock, keys] of [
    ['pitch,timing', ['pitch', 'at', 'length', 'ring']],
    ['timbre', ['instrument', 'gain']],
  ]) {
    desk.write('packs/acme.yaml', child);
    for (const { summary, added } of applied(desk, mutate(desk, `acme down --lock ${lock}`))) {
      assert.deepEqual(values(notesOf(desk, 'down'), keys), values(before, keys), summary);
      if (lock === 'timbre') assert.doesNotMatch(added.join(), /eq:|drive:|instruments:/);
    }
  }
});

test('a larger amount strays further', (t) => {
  const desk = deskWith(t);
  const strayed = (amount) => {
    const { original, variations } = mutate(desk, `acme ding --amount ${amount} --toward shorter`);
    const total = variations.reduce((sum, { sound }) => sum + audibleEnd(desk.samples(sound)), 0);
    return audibleEnd(desk.samples(original.sound)) - total / variations.length;
  };
  assert.ok(strayed('100%') > strayed('0.25'));
});

test('it says when there are fewer than ten, and leaves no earlier sound behind', (t) => {
  const desk = deskWith(t);
  mutate(desk, 'acme ding');
  const few = desk.run(...'uisfx-recipe mutate acme ding --lock timing,timbre'.split(' '));
  assert.equal(few.status, 0);
  assert.match(few.stderr, /found only \d variations/);
  assert.ok(!fs.existsSync(desk.path('acme-ding-variations/v10.wav')));
});

test('what cannot be done is refused with its cause', (t) => {
  const desk = deskWith(t);
  desk.write('mine/v2.wav', 'a recording');
  for (const [words, cause] of [
    ['acme dign', /did you mean 'ding'/],
    ['acme ding --lock pitch,timing,timbre', /nothing to vary/],
    ['acme ding --lock volume', /pitch,timing,timbre/],
    ['acme ding --amount 30', /not a share/],
    ['acme ding --keep 11', /--keep/],
    ['acme puff --lock timing,timbre', /found no variations/],
    ['acme ding --out mine', /v2\.wav/],
    ['glass success --keep 1', /built in/],
  ]) {
    const { status, stderr } = desk.run('uisfx-recipe', 'mutate', ...words.split(' '));
    assert.equal(status, 2, words);
    assert.match(stderr, cause);
  }
  assert.deepEqual(fs.readdirSync(desk.path('mine')), ['v2.wav']);
});
