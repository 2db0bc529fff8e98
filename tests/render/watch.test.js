import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk, until } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

function watching(t, text, ...flags) {
  const desk = new Desk(t);
  desk.write('demo.yaml', text);
  desk.write('other.yaml', recipe({}, { pack: 'other' }));
  const watcher = desk.start('uisfx-render', '--pack', 'demo.yaml', '--out', 'dist', '--watch', '--json', ...flags);
  const lines = () => watcher.output().toString().split('\n').slice(0, -1);
  let seen = 0;
  return {
    desk,
    watcher,
    async report(saved) {
      if (saved) desk.write('demo.yaml', saved);
      await until(() => lines().length > seen, () => watcher.said);
      return JSON.parse(lines()[seen++]);
    },
    assertAsIfFresh() {
      fs.rmSync(desk.path('fresh'), { recursive: true, force: true });
      desk.ok(['uisfx-render --pack demo.yaml --out fresh', ...flags].join(' '));
      assert.deepEqual(treeOf(desk.path('dist')), treeOf(desk.path('fresh')));
    },
  };
}

for (const target of ['files', 'ios']) {
  test(`--watch redoes only the changed sounds of the ${target} target`, async (t) => {
    const { desk, watcher, report, assertAsIfFresh } = watching(t, recipe(), '--target', target, '--prune');
    assert.equal((await report()).cues, 3);
    assert.equal((await report(recipe({ wide: { pitch: 'D5' } }))).cues, 1);
    assertAsIfFresh();
    assert.equal((await report(recipe({ wide: { pitch: 'D5', about: 'new words' }, busy: null }))).cues, 0);
    assertAsIfFresh();
    fs.rmSync(desk.path('dist'), { recursive: true });
    assert.equal((await report(recipe())).cues, 3);
    assertAsIfFresh();
    watcher.kill('SIGINT');
    assert.equal(await watcher.ended, 0);
  });
}

test('a broken save shows its errors and keeps the last good sounds', async (t) => {
  const { desk, watcher, report } = watching(t, 'pack: [');
  assert.equal((await report()).ok, false);
  assert.equal((await report(recipe())).cues, 3);
  const good = treeOf(desk.path('dist'));
  assert.equal((await report(recipe({ wide: { pitch: 'H9' } }))).ok, false);
  await watcher.says('H9');
  assert.deepEqual(treeOf(desk.path('dist')), good);
  assert.equal((await report(recipe())).cues, 0);
});

test('a change that could not be written is written with the next save', async (t) => {
  const { report, assertAsIfFresh } = watching(t, recipe(), '--target', 'ios');
  await report();
  assert.equal((await report(recipe({ wide: { pitch: 'D5' }, tap_in: {} }))).ok, false);
  await report(recipe({ wide: { pitch: 'D5' } }));
  assertAsIfFresh();
});

test("a new pack that takes a built-in parent's name is noticed", async (t) => {
  const { desk, report, assertAsIfFresh } = watching(t, 'extends: minimal');
  await report();
  desk.write('packs/minimal.yaml', 'extends: minimal\ncues: {hover: {transpose: +1st}}');
  assert.equal((await report()).cues, 1);
  assertAsIfFresh();
});

for (const flags of [['--target', 'files'], ['--format', 'opus'], ['--target', 'ios'], ['--target', 'web']]) {
  test(`after the folder is restored, one save brings every pack up to date with ${flags.join(' ')}`, async (t) => {
    const { desk, report, assertAsIfFresh } = watching(t, recipe(), '--pack', 'other.yaml', ...flags);
    await report();
    fs.cpSync(desk.path('dist'), desk.path('committed'), { recursive: true });
    desk.write('other.yaml', recipe({ wide: { pitch: 'F5' } }, { pack: 'other' }));
    await report();
    await report(recipe({ wide: { pitch: 'D5' } }));
    fs.cpSync(desk.path('committed'), desk.path('dist'), { recursive: true });
    await report(recipe({ wide: { pitch: 'D5' }, extra: {} }));
    assertAsIfFresh();

    const sound = Object.keys(treeOf(desk.path('dist'))).find((name) => /^demo.*(wide|sprite\.wav)/.test(name));
    fs.copyFileSync(desk.path(`committed/${sound}`), desk.path(`dist/${sound}`));
    await report(recipe({ wide: { pitch: 'D5' }, extra: { pitch: 'B4' } }));
    assertAsIfFresh();
  });
}

test('a sound that is edited during --watch is named and kept, and the watch goes on', async (t) => {
  const { desk, report, assertAsIfFresh } = watching(t, recipe());
  await report();
  desk.write('dist/demo/busy.wav', 'mine');
  const before = treeOf(desk.path('dist'));
  assert.match((await report(recipe({ wide: { pitch: 'D5' } }))).diagnostics[0].message, /busy\.wav, which has changed/);
  assert.deepEqual(treeOf(desk.path('dist')), before);
  fs.rmSync(desk.path('dist/demo/busy.wav'));
  await report(recipe({ wide: { pitch: 'D5' }, extra: {} }));
  assertAsIfFresh();
});

test('a change to an included file is noticed, and so is its arrival', async (t) => {
  const { desk, report, assertAsIfFresh } = watching(t, recipe({}, { include: 'parts/logo.yaml' }));
  assert.equal((await report()).ok, false);
  desk.write('parts/logo.yaml', 'cues: {logo: {notes: [pitch: F4]}}');
  assert.equal((await report()).cues, 4);
  desk.write('parts/logo.yaml', 'cues: {logo: {notes: [pitch: A4]}}');
  assert.equal((await report()).cues, 1);
  assertAsIfFresh();
});
