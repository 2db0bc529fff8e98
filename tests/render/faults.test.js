// Kills, full disks and rival runs. strace makes the fault happen at each system call in turn.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const isShown = (name) => !/(^|\/)\./.test(name);
const render = (pack, out, flags) => `uisfx-render --pack ${pack} --out ${out} --jobs 1 ${flags}`.trim();

/** `old/` and `new/` hold clean renders of two versions that differ in every way. */
function twoVersions(t, flags = '') {
  const desk = new Desk(t);
  // LeakSanitizer cannot work under strace.
  desk.env.ASAN_OPTIONS = 'detect_leaks=0';
  desk.write('old.yaml', recipe());
  desk.write('new.yaml', recipe({ 'tap-in': { pitch: 'B5' }, wide: { pitch: 'D5' }, extra: {} }));
  const [before, after] = ['old', 'new'].map((name) => {
    desk.ok(render(`${name}.yaml`, name, flags));
    return treeOf(desk.path(name));
  });
  return { desk, before, after };
}

function assertUndamaged(tree, versions, index) {
  for (const name of Object.keys(tree).filter(isShown)) {
    assert.ok(versions.some((version) => version[name]?.equals(tree[name])), `${name} is damaged`);
  }
  const described = tree[index] && versions.find((version) => version[index].equals(tree[index]));
  for (const name of Object.keys(described ?? {}).filter((each) => each.endsWith('.wav'))) {
    assert.deepEqual(tree[name], described[name], `${index} is untrue of ${name}`);
  }
}

for (const [flags, index] of [['', 'demo/manifest.json'], ['--target web', 'demo/sprite.json'], ['--target ios'], ['--target android']]) {
  for (const fault of ['signal=KILL', 'error=ENOSPC']) {
    test(`${fault} at any step of ${flags || 'a plain render'} leaves no index untrue, and the next run repairs`, (t) => {
      const { desk, before, after } = twoVersions(t, flags);
      desk.write('third.yaml', recipe({ 'tap-in': { pitch: 'C6' }, wide: { pitch: 'E5' }, extra: { pitch: 'G4' } }));
      let faults = 0;
      for (const calls of ['write', '/^rename', '/^unlink']) {
        for (let nth = 1; ; ++nth) {
          fs.rmSync(desk.path('dist'), { recursive: true, force: true });
          fs.cpSync(desk.path('old'), desk.path('dist'), { recursive: true });
          fs.rmSync(desk.path('dist/.uisfx'), { recursive: true, force: true });
          const command = `${render('new.yaml', 'dist', flags)} --prune`;
          const { status, stderr } = desk.run('strace', '-o', 'trace', '-e', `trace=${calls}`, '-e',
            `inject=${calls}:${fault}:when=${nth}`, ...command.split(' '));
          if (!/INJECTED|SIGKILL/.test(desk.read('trace'))) {
            assert.equal(status, 0, stderr);
            break;
          }
          if (status === 2) assert.match(stderr, /cannot \w+ .*: No space left on device/);
          faults += status !== 0;
          const tree = treeOf(desk.path('dist'));
          assertUndamaged(tree, [before, after], index);
          if (status === 2) assert.ok(!Object.keys(tree).some((name) => name.includes('draft')));
          // Another version again, so that no file is let through for holding the right bytes.
          fs.rmSync(desk.path('copy'), { recursive: true, force: true });
          fs.cpSync(desk.path('dist'), desk.path('copy'), { recursive: true });
          desk.ok(render('third.yaml', 'copy', flags));
          desk.ok(command);
          assert.deepEqual(treeOf(desk.path('dist')), after, `${calls} ${nth}`);
        }
      }
      assert.ok(faults >= 10, `only ${faults} faults`);
    });
  }
}

test('--cue after a killed run trusts nothing that the run may have replaced', (t) => {
  const { desk, after } = twoVersions(t);
  desk.run('strace', '-o', 'trace', '-e', 'inject=/^rename:signal=KILL:when=3', ...render('new.yaml', 'old', '').split(' '));
  assert.ok(!fs.existsSync(desk.path('old/demo/manifest.json')));
  desk.ok(render('new.yaml', 'old', '--cue extra'));
  assert.deepEqual(treeOf(desk.path('old'))['demo/manifest.json'], after['demo/manifest.json']);
});

test('a write that is cut short changes nothing', (t) => {
  const { desk, before } = twoVersions(t);
  const { status, stderr } = desk.run('sh', '-c', `ulimit -f 2; ${render('new.yaml', 'old', '')}`);
  assert.equal(status, 2);
  assert.match(stderr, /cannot write old\/demo\/tap-in\.wav: File too large/);
  assert.deepEqual(treeOf(desk.path('old')), before);
});

test('a folder that cannot be made is named', (t) => {
  const { desk } = twoVersions(t);
  const { status, stderr } = desk.run(...render('new.yaml', 'old.yaml/dist', '').split(' '));
  assert.equal(status, 2);
  assert.match(stderr, /old\.yaml\/dist: Not a directory/);
});

test('rival runs take turns, and the last one leaves its whole set', async (t) => {
  const { desk, before, after } = twoVersions(t);
  fs.mkdirSync(desk.path('dist'));
  const holder = desk.start('flock', 'dist', 'sh', '-c', 'echo held >&2; cat');
  await holder.says('held');
  const runs = ['old', 'new', 'old', 'new'].map((name) => desk.start(...render(`${name}.yaml`, 'dist', '--prune').split(' ')));
  await Promise.all(runs.map((run) => run.says('waiting for another render')));
  assert.deepEqual(treeOf(desk.path('dist')), {});
  holder.stdin.end();
  assert.deepEqual(await Promise.all(runs.map((run) => run.ended)), [0, 0, 0, 0]);
  const tree = treeOf(desk.path('dist'));
  assert.deepEqual(tree, tree['demo/extra.wav'] ? after : before);
});

test('no output replaces a recording or recipe that its pack is made from', (t) => {
  const desk = new Desk(t);
  desk.write('first.yaml', recipe());
  desk.ok(render('first.yaml', 'sounds', ''));
  const layers = [{ sample: { file: 'sounds/demo/takes/tap-in-2.wav' } }];
  desk.write('demo.yaml', recipe({}, { instruments: { default: { layers } } }));
  fs.symlinkSync('sounds', desk.path('link'));
  const before = treeOf(desk.path('sounds'));
  for (const command of [
    render('demo.yaml', 'sounds', ''),
    render('demo.yaml', 'link', '--format flac,wav'),
    'uisfx-preview play --pack demo.yaml wide --out sounds/demo/takes/tap-in-2.wav',
    'uisfx-preview play --pack demo.yaml wide --out mix.wav --trace demo.yaml',
  ]) {
    const { status, stderr } = desk.run(...command.split(' '));
    assert.equal(status, 2, command);
    assert.match(stderr, /would overwrite .*, which pack 'demo' is made from/);
    assert.deepEqual(treeOf(desk.path('sounds')), before);
  }
  desk.ok(render('demo.yaml', 'sounds', '--format flac'));
});
