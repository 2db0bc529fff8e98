// What a run says about its work, and what the work costs.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import test from 'node:test';
import { Desk, until } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const render = (desk, flags) => desk.run(...`uisfx-render --pack demo.yaml --out dist ${flags}`.split(' '));

for (const [first, second, index] of [
  ['web', 'web', 'demo/sprite.json'],
  ['c', 'c', 'uisfx_demo.h'],
  ['android', 'android --format wav --prune', 'kotlin/uisfx/UisfxDemo.kt'],
]) {
  test(`--cue says what it dropped from ${index}`, (t) => {
    const desk = new Desk(t);
    desk.write('demo.yaml', recipe());
    for (const out of ['dist', 'twin']) desk.ok(`uisfx-render --pack demo.yaml --out ${out} --target ${first}`);
    fs.rmSync(desk.path('dist/.uisfx'), { recursive: true });
    const { stdout, stderr } = render(desk, `--cue wide --target ${second}`);
    assert.match(stdout, /; 2 cues dropped\n$/);
    assert.ok(stderr.includes(`dropped 2 cues from dist/${index}: tap-in, busy;`), stderr);
    const json = JSON.parse(desk.ok(`uisfx-render --pack demo.yaml --out twin --json --cue wide --target ${second}`));
    assert.deepEqual(json.packs[0].dropped, ['tap-in', 'busy']);
    assert.doesNotMatch(render(desk, `--cue wide --target ${second}`).stdout, /dropped/);
  });
}

test('a bundle is judged by the length of its sounds as they are trimmed', (t) => {
  const desk = new Desk(t);
  const late = { takes: 32, notes: [{ at: '40s', pitch: 'A4', length: '60ms' }] };
  desk.write('demo.yaml', recipe({ late }));
  assert.equal(render(desk, '--target web --rate 8000').status, 0);
  desk.write('demo.yaml', recipe({ late, drone: { loop: '50s', takes: 25 } }));
  const { seconds } = JSON.parse(render(desk, '--rate 8000 --json').stdout);
  assert.ok(seconds > 1250 && seconds < 1260);
  assert.match(render(desk, '--target c --rate 8000').stderr, new RegExp(`has ${Math.round(seconds)} s of sound`));
});

test('--json says what the text says, whatever bytes the paths have', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe({ loud: { loudness: '-6 LUFS' } }));
  const run = (flags) => desk.run('sh', '-c', `d=$(printf 'caf\\351"'); mkdir -p "$d"; cp demo.yaml "$d"; rm -rf "$d/out"
    uisfx-render -p "$d/demo.yaml" -o "$d/out" >first 2>&1
    uisfx-render -p "$d/demo.yaml" -o "$d/out" ${flags} >result; status=$?; rm -r "$d"; exit $status`);
  const result = () => new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(desk.path('result')));

  const { stderr } = run('--format mp3');
  const text = desk.read('result');
  run('--format mp3 --json');
  const json = JSON.parse(result());
  assert.equal(text.replace(/ in \d+ ms\n/, ''), `demo: ${json.cues} cues (${json.sounds} sounds, ${json.seconds.toFixed(1)} s) ` +
    `to ${json.out}/demo: ${json.written} files written, ${Math.round(json.bytes / 1000)} kB`);
  assert.deepEqual([...stderr.matchAll(/^note: (.*)/gm)].map((match) => match[1]), json.notes);
  assert.match(json.notes[0], new RegExp(`^${json.stale} files from earlier runs`));
  const [{ file, line, column, message }] = json.diagnostics;
  assert.ok(stderr.includes(`${file}:${line}:${column}: warning: ${message}`), stderr);

  assert.equal(run('--cue wide --rate 8000 --json').status, 2);
  assert.match(JSON.parse(result()).diagnostics[0].message, /caf\uFFFD"/);
});

test('a note that a low rate cannot hold is named, though the others remain', (t) => {
  const desk = new Desk(t);
  const notes = [['0ms', '1kHz'], ['100ms', '4.5kHz']].map(([at, pitch]) => ({ at, pitch, length: '60ms' }));
  const cues = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`pair${i}`, { notes }]));
  desk.write('demo.yaml', recipe(cues));
  const { status, stderr } = render(desk, '--rate 8000');
  assert.equal(status, 0);
  assert.equal(stderr.match(/warning: cue 'pair\d+' of demo loses a note \(4500 Hz at 100 ms\) at 8000 Hz/g).length, 60);
  assert.equal(stderr.match(/warning/g).length, 60);
  assert.equal(render(desk, '--rate 11025').stderr, '');
});

test('--watch counts from the save, however long the reading is held up', async (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe());
  const watcher = desk.start(...'uisfx-render --pack demo.yaml --out dist --watch --json'.split(' '));
  await watcher.says('watching');
  watcher.kill('SIGSTOP');
  await until(() => /\) T /.test(fs.readFileSync(`/proc/${watcher.pid}/stat`, 'utf8')));
  desk.write('demo.yaml', recipe({ extra: {} }));
  const saved = performance.now();
  await until(() => performance.now() > saved + 400);
  watcher.kill('SIGCONT');
  const lines = () => watcher.output().toString().split('\n');
  await until(() => lines().length > 2);
  assert.ok(JSON.parse(lines()[1]).elapsedMs >= 390, lines()[1]);
});

for (const target of ['files', 'web']) {
  test(`the ${target} target needs memory for a take, not for a cue`, async (t) => {
    const desk = new Desk(t);
    // AddressSanitizer would keep what is freed.
    desk.env.ASAN_OPTIONS = 'quarantine_size_mb=0';
    const peakMegabytes = async (takes) => {
      desk.write('demo.yaml', recipe({ 'tap-in': null, busy: null, wide: null, drone: { loop: '12s', takes } }));
      const watcher = desk.start(...`uisfx-render -p demo.yaml -o dist --rate 192000 --bits 24 --watch --target ${target}`.split(' '));
      await watcher.says('watching');
      const kilobytes = fs.readFileSync(`/proc/${watcher.pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1];
      watcher.kill('SIGINT');
      await watcher.ended;
      return kilobytes / 1024;
    };
    // The 16 takes more are 110 MB.
    const few = await peakMegabytes(16);
    assert.ok(await peakMegabytes(32) < few + 30);
    if (target === 'files') return;

    const { sprite } = JSON.parse(desk.read('dist/demo/sprite.json'));
    const [offset, duration] = sprite['drone-32'].map((ms) => ms * 192 * 3);
    const last = treeOf(desk.path('dist'))['demo/sprite.wav'].subarray(44 + offset, 44 + offset + duration);
    desk.ok('uisfx-render -p demo.yaml -o dist --rate 192000 --bits 24');
    assert.equal(createHash('sha256').update(last).digest('hex'), JSON.parse(desk.read('dist/demo/manifest.json')).sounds[31].pcmSha256);
  });
}
