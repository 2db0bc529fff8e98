// Which files a render may replace: its own, on any machine, and never a user's.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const EVERY_FORMAT = '--format wav,flac,caf,ogg,opus,mp3';
const LAYOUTS = [`files ${EVERY_FORMAT}`, `web ${EVERY_FORMAT}`, 'android', 'android --format wav',
  'android --format mp3', 'android --format opus', 'ios', 'c'];
const edited = recipe({ 'tap-in': { takes: 2, pitch: 'B5' }, wide: { pitch: 'D5' }, busy: { loop: '300ms' }, extra: {} });
const isText = (name) => /\.(json|ts|kt|swift|h|xml)$/.test(name);
const shown = (tree) => Object.fromEntries(Object.entries(tree).filter(([name]) => !name.startsWith('.')));

/** `dist/` holds a render of a recipe that has been edited since. */
function outdated(t, layout) {
  const desk = new Desk(t);
  const line = (more) => `uisfx-render --pack demo.yaml --target ${layout} ${more}`;
  desk.write('demo.yaml', recipe());
  desk.ok(line('--out dist'));
  desk.write('demo.yaml', edited);
  desk.ok(line('--out fresh'));
  const tree = () => treeOf(desk.path('dist'));
  return {
    desk,
    tree,
    render: (more = '') => desk.run(...line(`--out dist ${more}`).trim().split(' ')),
    clone: () => fs.rmSync(desk.path('dist/.uisfx'), { recursive: true, force: true }),
    rewriteTexts(change) {
      for (const name of Object.keys(tree()).filter(isText)) desk.write(`dist/${name}`, change(desk.read(`dist/${name}`)));
    },
    assertRenders(more) {
      const { status, stderr } = this.render(more);
      assert.equal(status, 0, stderr);
      assert.deepEqual(shown(tree()), shown(treeOf(desk.path('fresh'))));
    },
    assertRefuses(names, more) {
      const before = [tree(), fs.readdirSync(desk.path('dist'), { recursive: true }).sort()];
      const { status, stderr } = this.render(more);
      assert.equal(status, 2, `${names} may be replaced`);
      assert.deepEqual([...stderr.matchAll(/dist\/(\S+), which/g)].map((match) => match[1]), names);
      assert.match(stderr, /--force/);
      assert.deepEqual([tree(), fs.readdirSync(desk.path('dist'), { recursive: true }).sort()], before);
    },
  };
}

/** A text output as 0.1.0 wrote it. */
const unsealed = (text) => text
  .replace(/,\n {2}"checksums": [^]*/, '\n}\n')
  .replace(/\n(\/\*|<!--) "seal"[^]*/, '')
  .replace(/, "seal": "\w+"|\n {2}"seal": "\w+",/g, '');

for (const layout of LAYOUTS) {
  test(`a clone of ${layout} renders after an edit of the recipe`, (t) => {
    for (const change of [(text) => text, (text) => text.replaceAll('\n', '\r\n'), unsealed]) {
      const folder = outdated(t, layout);
      folder.clone();
      folder.rewriteTexts(change);
      folder.assertRenders();
    }
  });

  test(`in ${layout}, one changed byte in any file is refused, until --force`, (t) => {
    const folder = outdated(t, layout);
    const whole = shown(folder.tree());
    for (const cloned of [false, true]) {
      if (cloned) folder.clone();
      for (const [name, bytes] of Object.entries(whole)) {
        const changed = Buffer.from(bytes);
        // A word that no reader minds, or a byte of the sound.
        changed[isText(name) ? bytes.toString('latin1').search(/(?<=0\.0)6|Edit|250/) : bytes.length - 40] ^= 1;
        folder.desk.write(`dist/${name}`, changed);
        folder.assertRefuses([name], cloned ? '--prune' : '');
        folder.desk.write(`dist/${name}`, bytes);
      }
    }
    for (const name of Object.keys(whole)) fs.appendFileSync(folder.desk.path(`dist/${name}`), 'mine\n');
    folder.assertRefuses(Object.keys(whole));
    folder.assertRenders('--force');
  });

  test(`in ${layout}, an app's own files and additions to unsealed output are refused`, (t) => {
    const folder = outdated(t, layout);
    folder.clone();
    folder.rewriteTexts(unsealed);
    const names = Object.keys(folder.tree());
    for (const name of names.filter((each) => !isText(each))) fs.appendFileSync(folder.desk.path(`dist/${name}`), 'TAG mine');
    const sounds = names.filter((name) => !isText(name));
    if (sounds.length > 0) folder.assertRefuses(sounds);
    for (const name of names) folder.desk.write(`dist/${name}`, '{"src": ["sprite.wav"], "sprite": {"a": [0, 9, false]}}\n');
    folder.assertRefuses(names);
  });
}

test("another folder's sound, a link and a moved loop point are the user's; an empty file is nobody's", (t) => {
  const folder = outdated(t, 'files');
  const at = (name) => folder.desk.path(`dist/demo/${name}`);
  fs.copyFileSync(at('wide.wav'), at('extra.wav'));
  fs.rmSync(at('tap-in.wav'));
  fs.symlinkSync('nowhere', at('tap-in.wav'));
  const loop = fs.readFileSync(at('busy.wav'));
  loop[loop.indexOf('smpl') + 52] = 9;
  fs.writeFileSync(at('busy.wav'), loop);
  fs.writeFileSync(at('wide.wav'), '');
  const { status, stderr } = folder.render();
  assert.equal(status, 2);
  assert.match(stderr, /3 files.*busy\.wav, which has changed.*extra\.wav, which is not known.*tap-in\.wav, which/s);
  folder.assertRenders('--force');
});

test('a formatter may reformat the JSON files', (t) => {
  const folder = outdated(t, 'web');
  folder.clone();
  folder.desk.write('dist/demo/sprite.json', JSON.stringify(JSON.parse(folder.desk.read('dist/demo/sprite.json')), null, '\t'));
  folder.assertRenders();
});

for (const layout of ['files', 'android']) {
  test(`git merges ${layout} renders of different cues, and rendering resolves a conflict`, (t) => {
    const desk = new Desk(t);
    const git = (line) => desk.run('git', '-c', 'user.name=a', '-c', 'user.email=a@example.org', ...line.split(' '));
    const commit = (cues) => {
      desk.write('demo.yaml', recipe({ a: {}, b: {}, c: {}, ...cues }));
      desk.ok(`uisfx-render --pack demo.yaml --out dist --target ${layout}`);
      fs.rmSync(desk.path('dist/.uisfx'), { recursive: true, force: true });
      git('add dist');
      git('commit -m render');
    };
    git('init -b one');
    commit({});
    git('branch two');
    git('branch three');
    commit({ a: { pitch: 'B4' } });
    git('checkout two');
    commit({ c: { pitch: 'B4' } });
    assert.equal(git('merge one -m merge').status, 0);
    commit({ a: { pitch: 'C5' }, c: { pitch: 'C5' } });
    git('checkout three');
    commit({ b: { pitch: 'B4' } });
    assert.equal(git('merge two -m merge').status, 1);
    commit({ a: { pitch: 'D5' }, b: { pitch: 'D5' }, c: { pitch: 'D5' } });
    assert.equal(git('grep <<<<<<<').status, 1);
  });
}

for (const layout of ['android', 'ios']) {
  test(`in a clone of ${layout}, --cue keeps the other cues, and --prune spares an edited one`, (t) => {
    const folder = outdated(t, layout);
    const sounds = () => Object.keys(folder.tree()).filter((name) => /\.(ogg|caf)$/.test(name));
    const busy = `dist/${sounds().find((name) => name.includes('busy'))}`;
    folder.clone();
    fs.appendFileSync(folder.desk.path(busy), 'mine');
    assert.equal(folder.render('--cue wide').stderr, '');
    assert.match(Object.entries(folder.tree()).find(([name]) => /\.(kt|swift)$/.test(name))[1].toString(), /"uisfx_demo_tap_in_2".*"uisfx_demo_busy"/s);
    folder.assertRefuses([busy.slice(5)]);
    folder.clone();
    folder.desk.write('demo.yaml', recipe({ busy: null, 'tap-in': null }));
    assert.equal(folder.render('--prune --force').status, 0);
    assert.deepEqual(sounds().map((name) => name.match(/demo_(\w+)/)[1]), ['busy', 'wide']);
  });
}

test('a file whose name differs only in case is refused, even with --force', (t) => {
  for (const [mine, named] of [['demo/Wide.wav', /'demo\/wide\.wav' and 'demo\/Wide\.wav'/], ['Demo/logo.png', /'demo' and 'Demo'/]]) {
    const desk = new Desk(t);
    desk.write('demo.yaml', recipe());
    desk.write(`dist/${mine}`, 'mine');
    assert.match(desk.run(...'uisfx-render --pack demo.yaml --out dist --force'.split(' ')).stderr, named);
    assert.equal(fs.readdirSync(desk.path('dist'), { recursive: true }).length, 2);
  }
});

test("Android's Opus files of 0.1.0 give way to their .ogg successors", (t) => {
  const folder = outdated(t, 'android --format opus');
  folder.clone();
  folder.rewriteTexts(unsealed);
  for (const name of Object.keys(folder.tree())) {
    fs.renameSync(folder.desk.path(`dist/${name}`), folder.desk.path(`dist/${name.replace('.ogg', '.opus')}`));
  }
  folder.assertRenders();
});
