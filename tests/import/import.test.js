import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { parse } from 'yaml';
import { treeOf } from '../render/recipes.js';
import { Desk, floatsOf, peakOf } from '../support/desk.js';

const rate = 48000;
const ping = (hertz, level = 0.5) => (t) => level * Math.sin(2 * Math.PI * hertz * t) * Math.exp(-40 * t);
const tone = (hertz) => (t) => 0.4 * Math.sin(2 * Math.PI * hertz * t);

/** A float WAV file, with a signal for each channel. `loop` is its first and its last frame. */
function wav(signals, { seconds = 0.25, loop, hertz = rate } = {}) {
  const channels = [signals].flat();
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const chunk = (name, body) => Buffer.concat([Buffer.from(name), words(body.length), body]);
  const samples = Float32Array.from({ length: Math.round(seconds * hertz) * channels.length }, (_, i) =>
    channels[i % channels.length](Math.floor(i / channels.length) / hertz),
  );
  const frame = 4 * channels.length;
  const parts = [Buffer.from('WAVE'), chunk('fmt ', words(3 | (channels.length << 16), hertz, hertz * frame, frame | (32 << 16)))];
  if (loop) parts.push(chunk('smpl', words(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, ...loop, 0, 0)));
  return chunk('RIFF', Buffer.concat([...parts, chunk('data', Buffer.from(samples.buffer))]));
}

function deskWith(t, files) {
  const desk = new Desk(t);
  for (const [name, bytes] of Object.entries(files)) desk.write(`old/${name}`, bytes);
  return desk;
}

function decoded(desk, file) {
  desk.ok(`ffmpeg -v error -y -i ${file} -f f32le decoded.raw`);
  return floatsOf(fs.readFileSync(desk.path('decoded.raw')));
}

function rendered(desk, flags = '') {
  desk.ok(`uisfx-render --pack acme --out dist --bits 24 ${flags}`.trim());
  return JSON.parse(desk.read('dist/acme/manifest.json')).sounds;
}

/** How far `heard` is from a scaled copy of `signal`, in dB, from its first millisecond on. It compares the
 * steps between samples, because mastering takes away the mean. */
function distance(heard, signal, frames) {
  const pairs = Array.from({ length: frames - 48 }, (_, i) => [
    heard[i + 48] - heard[i + 47],
    signal((i + 48) / rate) - signal((i + 47) / rate),
  ]);
  const sum = (of) => pairs.reduce((total, pair) => total + of(...pair), 0);
  return 10 * Math.log10(1 - sum((a, b) => a * b) ** 2 / sum((a) => a * a) / sum((_, b) => b * b) + 1e-15);
}

test('files become cues and takes, and catalog names get their meaning', (t) => {
  const desk = deskWith(t, {
    'Tap 10.WAV': wav(ping(1000)),
    'tap_02.wav': wav(ping(900, 4)),
    'tap-1.wav': wav(ping(800, 2)),
    'Hover.wav': wav(ping(1500)),
    'ToggleOn.wav': wav(ping(1600)),
    'menu/hover.wav': wav(ping(700)),
    'tick/01.wav': wav(ping(2000)),
    'tick/02.wav': wav(ping(2100)),
    'error-404.wav': wav(ping(500)),
    'Café #1: {x}.wav': wav(ping(600)),
    'cafe\u0301.wav': wav(ping(610)),
    'クリック.wav': wav(ping(620)),
    'null.wav': wav(ping(630)),
    'aux.wav': wav(ping(640), { hertz: 11127 }),
    '._Hover.wav': 'attributes',
    'notes.txt': Buffer.from('\ufeffhello'.repeat(99), 'utf16le'),
  });
  desk.ok('ffmpeg -v error -i old/Hover.wav old/hover.mp3');
  fs.symlinkSync('Hover.wav', desk.path('old/focus.wav'));
  const before = treeOf(desk.path('old'));
  fs.symlinkSync('.', desk.path('old/again'));
  const { stderr } = desk.run('uisfx-recipe', 'import', 'old', 'old/null.wav', '--name', 'acme');
  fs.rmSync(desk.path('old/again'));
  assert.deepEqual(treeOf(desk.path('old')), before);
  assert.match(stderr, /^(note: .*\n)+$/);
  assert.match(stderr, /hover.mp3 is left out, as the same sound as old\/Hover.wav/);

  const { cues } = parse(desk.read('packs/acme.yaml'));
  const names = 'cafe cafe-1-x error-404 focus hover menu-hover null sound sound-aux tap tick toggle-on';
  assert.equal(Object.keys(cues).join(' '), names);
  const sounds = rendered(desk);
  const hover = sounds.find((sound) => sound.cue === 'hover');
  assert.deepEqual([hover.category, hover.rules.cooldownSeconds, Math.round(hover.loudness)], ['input', 0.06, -37]);
  assert.equal(sounds.filter((sound) => sound.cue === 'tap').length, 3);
  const takes = ['tap', 'takes/tap-2', 'takes/tap-3'].map((name) => decoded(desk, `dist/acme/${name}.wav`));
  [800, 900, 1000].forEach((hertz, take) => assert.ok(distance(takes[take], ping(hertz), 4800) < -50));
  assert.ok(Math.abs(peakOf(takes[2]) / peakOf(takes[0]) - 0.25) < 0.01, 'takes keep their balance');

  desk.ok('uisfx-recipe import old/tick --name ticks --no-takes');
  assert.deepEqual(Object.keys(parse(desk.read('packs/ticks.yaml')).cues), ['sound-01', 'sound-02']);
});

test('dead air goes, silent or noisy, and the samples between stay', (t) => {
  let seed = 1;
  const hiss = () => ((seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5) * 0.004;
  const late = (time) => (time < 0.5 ? 0 : ping(1000)(time - 0.5));
  const desk = deskWith(t, {
    'clean.wav': wav([late, late], { seconds: 2 }),
    'noisy.wav': wav((time) => late(time) + hiss(), { seconds: 2 }),
    'surround.wav': wav([ping(500), () => 0, () => 0, tone(50), () => 0, ping(500)]),
  });
  desk.ok('uisfx-recipe import old --name acme');
  const clean = decoded(desk, 'packs/recordings/acme/clean.flac');
  // The ping takes ln(1000) / 40 s to fall 60 dB, and 1 ms is left before it and 10 ms after.
  assert.ok(Math.abs(clean.length / rate - 0.184) < 0.002);
  assert.ok(clean.subarray(47, 4800).every((x, i) => Math.abs(x - ping(1000)(i / rate)) < 2e-7));
  const noisy = decoded(desk, 'packs/recordings/acme/noisy.flac').length / rate;
  assert.ok(noisy > 0.12 && noisy < 0.25, `${noisy} s`);
  const stereo = decoded(desk, 'packs/recordings/acme/surround.flac');
  const [left, right] = [0, 1].map((side) => stereo.filter((_, i) => i % 2 === side));
  assert.ok(Math.abs(peakOf(right) / peakOf(left) - Math.SQRT1_2) < 1e-4);
  assert.ok(distance(left, ping(500), 4800) < -90);
});

test('a loop keeps its points to the frame, and a catalog loop its silence', (t) => {
  const desk = deskWith(t, {
    'hum.wav': wav(tone(480), { loop: [1000, 10_099] }),
    'loading.wav': wav(ping(700), { seconds: 0.6 }),
    'success.wav': wav(ping(800), { loop: [0, 11_999] }),
  });
  desk.write('tagged.wav', wav(tone(400)));
  desk.ok('ffmpeg -v error -i tagged.wav -metadata LOOPSTART=1200 -metadata LOOPLENGTH=6000 old/drone.ogg');
  assert.match(desk.run('uisfx-recipe', 'import', 'old', '--name', 'acme').stderr, /'success' plays once/);
  const loops = rendered(desk).map((sound) => `${sound.cue} ${sound.loop ? sound.frames : 'once'}`);
  assert.deepEqual(loops, ['drone 6000', 'hum 9100', 'loading 28800', 'success once']);
  assert.ok(distance(decoded(desk, 'dist/acme/hum.wav'), tone(480), 9100) < -60);
});

test('--from supplies the other cues unchanged, and leaves the recordings alone', (t) => {
  const desk = deskWith(t, { 'success.wav': wav(ping(800)), 'default.wav': wav(ping(900)) });
  desk.write('packs/base.yaml', 'extends: arcade\neffects: [reverb: {}]\ncues: {success: {effects: [drive: {}]}}');
  desk.ok('uisfx-recipe import old --name acme --from base');
  const sounds = rendered(desk, '--cue success,default,hover');
  assert.equal(Math.round(sounds.find((sound) => sound.cue === 'success').loudness), -20);
  assert.ok(distance(decoded(desk, 'dist/acme/success.wav'), ping(800), 7000) < -50);
  desk.ok('uisfx-render --pack base --out dist --bits 24 --cue hover');
  assert.deepEqual(...['acme', 'base'].map((pack) => fs.readFileSync(desk.path(`dist/${pack}/hover.wav`))));
});

test('included in a pack, a sound named like a role or an instrument changes no other cue', (t) => {
  const desk = deskWith(t, { 'alarm.wav': wav(ping(700)), 'drop.wav': wav(ping(500)) });
  desk.ok('uisfx-recipe import old --name old');
  desk.write('packs/acme.yaml', 'extends: organic\ninclude: old.yaml\n');
  desk.ok('uisfx-render --pack organic --pack acme --out dist');
  const hashesOf = (pack) => JSON.parse(desk.read(`dist/${pack}/manifest.json`)).sounds
    .filter(({ cue }) => !['alarm', 'drop'].includes(cue)).map(({ pcmSha256 }) => pcmSha256.toString());
  assert.deepEqual(hashesOf('acme'), hashesOf('organic'));
});

test('a bad sound or a file in the way leaves nothing behind', (t) => {
  const desk = deskWith(t, {
    'a.wav': wav(ping(800)),
    'b.wav': wav(ping(900)),
    'cut.wav': wav(ping(800)).subarray(0, 999),
    'long.wav': wav(tone(400), { seconds: 61, hertz: 8000 }),
    'quiet.wav': wav(() => 0),
  });
  const failure = (...flags) => {
    const before = fs.readdirSync(desk.dir, { recursive: true });
    const { status, stderr } = desk.run('uisfx-recipe', 'import', 'old', '--name', 'acme', ...flags);
    assert.equal(status, 2);
    assert.deepEqual(fs.readdirSync(desk.dir, { recursive: true }), before);
    return stderr;
  };
  assert.match(failure(), /cut.wav is cut short.*long.wav lasts 61.0 s.*quiet.wav is silent.*--skip-bad/s);
  desk.write('mute.yaml', 'extends: minimal\narrange: [{when: {name: [b, c*]}, unless: {role: [tone, contact]}, mute: true}]');
  assert.match(failure('--skip-bad', '--from', 'mute.yaml'), /mutes the last notes/);
  desk.write('packs/recordings/acme/b.flac', 'mine');
  assert.match(failure('--skip-bad'), /b.flac exists already/);
  fs.rmSync(desk.path('packs/recordings/acme/b.flac'));
  assert.match(desk.ok('uisfx-recipe import old --name acme --skip-bad'), /2 cues/);
  assert.match(failure('--skip-bad'), /acme.yaml exists already/);
});
