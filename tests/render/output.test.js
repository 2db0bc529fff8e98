// The files, the manifest, and what later runs do to them.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import test from 'node:test';
import { Desk } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const RENDER = 'uisfx-render --pack demo.yaml --out dist';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

function rendered(t, flags = '') {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe());
  desk.ok(`${RENDER} ${flags}`.trim());
  return desk;
}
const manifestOf = (desk) => JSON.parse(desk.read('dist/demo/manifest.json'));
const namesIn = (desk) => Object.keys(treeOf(desk.path('dist/demo')));

for (const [bits, rate] of [[16, 48000], [24, 44100], [24, 191999]]) {
  test(`ffmpeg decodes ${bits}-bit files at ${rate} Hz to the manifest's hashes`, (t) => {
    const desk = rendered(t, `--format wav,flac,caf --bits ${bits} --rate ${rate}`);
    const manifest = manifestOf(desk);
    assert.deepEqual([manifest.format, manifest.bits, manifest.sampleRate], [1, bits, rate]);
    const files = manifest.sounds.flatMap((sound) => Object.values(sound.files).map((file) => ({ sound, ...file })));
    assert.equal(files.length, 12);
    desk.ok(['ffmpeg -v error', ...files.map((file) => `-i dist/demo/${file.path}`),
      ...files.map((_, i) => `-map ${i} -f s${bits}le ${i}.raw`)].join(' '));
    for (const [i, { sound, path, bytes }] of files.entries()) {
      const samples = fs.readFileSync(desk.path(`${i}.raw`));
      assert.equal(sha256(samples), sound.pcmSha256, path);
      assert.equal(samples.length, (sound.frames * sound.channels * bits) / 8);
      assert.equal(fs.statSync(desk.path(`dist/demo/${path}`)).size, bytes);
    }
  });
}

test('a first run leaves the sounds and the manifest, and nothing else', (t) => {
  const desk = rendered(t);
  assert.deepEqual(fs.readdirSync(desk.path('dist')), ['demo']);
  assert.deepEqual(namesIn(desk), ['busy.wav', 'manifest.json', 'takes/tap-in-2.wav', 'tap-in.wav', 'wide.wav']);
  const [tap, , busy, wide] = manifestOf(desk).sounds;
  assert.deepEqual(tap.rules, { cooldownSeconds: 0.06 });
  assert.deepEqual([busy.loop, busy.loopStart, busy.loopEnd], [true, 0, 12000]);
  assert.deepEqual([tap.channels, wide.channels], [1, 2]);
});

test('a second run touches only what changed', (t) => {
  const desk = rendered(t);
  const inodes = () => namesIn(desk).map((name) => fs.statSync(desk.path(`dist/demo/${name}`)).ino);
  const before = inodes();
  assert.match(desk.ok(RENDER), /^demo: .* 0 files written, 5 unchanged.*\n$/);
  assert.deepEqual(inodes(), before);
  desk.write('demo.yaml', recipe({ wide: { pitch: 'D5' } }));
  const report = JSON.parse(desk.ok(`${RENDER} --json`));
  assert.deepEqual([report.written, report.unchanged], [2, 3]);
  assert.deepEqual(report.packs[0].sources, [fs.realpathSync(desk.path('demo.yaml'))]);
});

test('--cue merges, in any order, into what a whole run gives', (t) => {
  const desk = rendered(t, '--cue wide');
  assert.deepEqual(namesIn(desk), ['manifest.json', 'wide.wav']);
  desk.ok(`${RENDER} --cue tap-* --cue busy --jobs 1`);
  desk.ok('uisfx-render --pack demo.yaml --out whole --jobs 3');
  assert.deepEqual(treeOf(desk.path('dist')), treeOf(desk.path('whole')));
});

test('--cue leaves other cues as they were, and refuses other settings', (t) => {
  const desk = rendered(t);
  const before = manifestOf(desk).sounds;
  desk.write('demo.yaml', recipe({ wide: { pitch: 'D5' }, busy: null, 'tap-in': { pitch: 'B5' } }));
  desk.ok(`${RENDER} --cue wide --prune`);
  const after = manifestOf(desk).sounds;
  assert.deepEqual(after.filter(({ cue }) => cue !== 'wide'), before.slice(0, 3));
  assert.equal(namesIn(desk).length, 5);

  const tree = treeOf(desk.path('dist'));
  const { status, stderr } = desk.run(...`${RENDER} --cue wide --rate 44100`.split(' '));
  assert.equal(status, 2);
  assert.match(stderr, /--rate 44100.*--rate 48000/);
  assert.deepEqual(treeOf(desk.path('dist')), tree);
});

test('--cue repairs a missing sound and an emptied manifest', (t) => {
  const desk = rendered(t);
  const whole = treeOf(desk.path('dist'));
  fs.rmSync(desk.path('dist/demo/busy.wav'));
  desk.ok(`${RENDER} --cue wide`);
  assert.deepEqual(treeOf(desk.path('dist')), whole);
  desk.write('dist/demo/manifest.json', '');
  desk.ok(`${RENDER} --cue wide`);
  assert.deepEqual(treeOf(desk.path('dist')), whole);
});

test("--prune removes the tool's own leftovers, however old, and never a user's file", (t) => {
  const desk = rendered(t, '--format wav,flac');
  desk.write('dist/demo/mine.wav', 'mine');
  const edited = fs.readFileSync(desk.path('dist/demo/busy.wav'));
  edited[1000] ^= 1;
  desk.write('dist/demo/busy.wav', edited);
  desk.write('demo.yaml', recipe({ busy: null, 'tap-in': {} }));

  assert.match(desk.run(...RENDER.split(' ')).stderr, /5 files from earlier runs/);
  desk.ok(RENDER);
  assert.equal(namesIn(desk).length, 10);
  desk.ok(`${RENDER} --prune --cue wide`);
  assert.ok(!namesIn(desk).includes('wide.flac') && namesIn(desk).length === 9);
  desk.ok(`${RENDER} --prune`);
  assert.deepEqual(fs.readdirSync(desk.path('dist'), { recursive: true }).sort(),
    ['demo', 'demo/busy.wav', 'demo/manifest.json', 'demo/mine.wav', 'demo/tap-in.wav', 'demo/wide.wav']);
});

test('a missed loudness and a silent sound are reported, and still written', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe({ loud: { loudness: '-6 LUFS' }, shrill: { pitch: '9kHz' } }));
  const { status, stderr } = desk.run(...`${RENDER} --rate 8000`.split(' '));
  assert.equal(status, 0);
  assert.match(stderr, /demo\.yaml:\d+:\d+: warning: cue 'loud' of demo reaches -\d+\.\d LUFS, not -6 LUFS/);
  assert.match(stderr, /cue 'shrill' of demo is silent at 8000 Hz/);
  assert.ok(namesIn(desk).includes('shrill.wav'));
});

test('what cannot be done exits 2, names the cause, and writes nothing', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe());
  desk.write('bad.yaml', 'pack: bad\nextends: minimal\ncues: {hover: {levle: faint}}\n');
  desk.write('long.yaml', recipe({ drone: { loop: '30s' } }));
  desk.write('twins.yaml', recipe({ tap_in: {} }));
  desk.write('take.yaml', recipe({ 'tap-in-2': {} }));
  desk.write('huge.yaml', recipe({ drone: { loop: '60s', takes: 11 }, hum: { loop: '60s', takes: 11 } }));
  desk.write('aux.yaml', recipe({ aux: {} }));
  desk.write('nul.yaml', recipe({}, { pack: 'nul' }));
  desk.write('de-mo.yaml', recipe({}, { pack: 'de-mo' }));
  for (const [flags, message] of [
    ['--pack aux.yaml', /cue 'aux' of demo .*demo\/aux\.wav: Windows keeps the name/],
    ['--pack nul.yaml --target web', /pack nul .*Windows keeps the name/],
    ['--pack nul.yaml --target ios', /pack nul .*Windows keeps the name/],
    ['--pack demo.yaml --pack de-mo.yaml --target android', /UisfxDeMo\.kt.*UisfxDemo\.kt.*one name/],
    ['--pack demo.yaml --target android --format flac', /deflates FLAC.*takes ogg, wav/],
    ['--pack demo.yaml --pack bad.yaml', /bad\.yaml:3:\d+.*levle/],
    ['--pack minimla', /did you mean 'minimal'/],
    ['--pack demo.yaml --cue wied', /did you mean 'wide'/],
    ['--pack demo.yaml --format wav,mp3 --rate 96000', /MP3 cannot hold 96000 Hz/],
    ['--pack demo.yaml --format falc', /did you mean 'flac'/],
    ['--pack demo.yaml --rate 44.1', /8000 to 192000/],
    ['--pack demo.yaml --bits 32', /16\|24/],
    ['--pack demo.yaml --quality nan', /0 to 10/],
    ['--pack demo.yaml --prnue', /did you mean '--prune'/],
    ['--pack demo.yaml --target android --format ogg,wav', /one format/],
    ['--pack demo.yaml --target ios --format mp3', /takes caf/],
    ['--pack twins.yaml --target android', /'tap-in'.*'tap_in'.*uisfx_demo_tap_in/],
    ['--pack twins.yaml --target c', /'tap-in'.*'tap_in'/],
    ['--pack take.yaml --target web', /take 2 of cue 'tap-in'.*'tap-in-2'/],
    ['--pack long.yaml --target ios', /'drone'.*under 30 s/],
    ['--pack huge.yaml --target web', /at most 1200 s/],
    ['--jobs 2', /--pack NAME/],
  ]) {
    const { status, stdout, stderr } = desk.run('uisfx-render', '--out', 'dist', ...flags.split(' '));
    assert.match(stderr, message);
    assert.deepEqual([status, stdout, fs.existsSync(desk.path('dist'))], [2, '', false], flags);
  }
  const { stdout } = desk.run('uisfx-render', '--out', 'dist', '--pack', 'bad.yaml', '--json');
  assert.equal(JSON.parse(stdout).diagnostics[0].line, 3);
});

test("a newer release's folder is left alone", (t) => {
  const desk = rendered(t);
  desk.write('dist/demo/manifest.json', '{"format": 2}');
  const { status, stderr } = desk.run(...RENDER.split(' '));
  assert.deepEqual([status, desk.read('dist/demo/manifest.json')], [2, '{"format": 2}']);
  assert.match(stderr, /format 2.*newer release/);
});

test('--all takes the built-in packs and ./packs, or only the folder that --packs names', (t) => {
  const desk = new Desk(t);
  desk.write('packs/demo.yaml', recipe({ hover: {} }));
  const count = (flags) => JSON.parse(desk.ok(`uisfx-render --all --cue hover --json ${flags}`)).packs.length;
  assert.deepEqual([count('--out a'), count('--out b --packs packs')], [13, 1]);
});

test('progress and colour appear only on a terminal, and NO_COLOR is honoured', (t) => {
  const desk = rendered(t);
  assert.equal(desk.run(...RENDER.split(' ')).stderr, '');
  const onTerminal = (env) => desk.run('script', '-qec', `${env} ${RENDER}`, '/dev/null').stdout;
  assert.match(onTerminal('TERM=xterm'), /\] \d\/3 demo.*\[1mdemo/s);
  assert.doesNotMatch(onTerminal('TERM=xterm NO_COLOR=1'), /\[[\d;]+m/);
});

test('--help has examples, --version has the revision, and lost output is an error', (t) => {
  const desk = new Desk(t);
  assert.match(desk.ok('uisfx-render --help'), /Examples:\s+uisfx-render --pack minimal/);
  assert.match(desk.ok('uisfx-render --version'), /^uisfx-render \d+\.\d+\.\d+ \(synthesizer revision \d+\)/);
  const { status, stderr } = desk.run('sh', '-c', 'uisfx-render --version >/dev/full');
  assert.equal(status, 2);
  assert.match(stderr, /standard output: No space left/);
});
