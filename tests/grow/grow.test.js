import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { parse } from 'yaml';
import { Desk } from '../support/desk.js';

// Each mode is a ratio, a gain in dB and a share of the decay.
const bar = [[1, 0, 1], [2.756, -4, 0.35], [5.404, -9, 0.15]];
const glass = [[1, 0, 1], [2.32, -5, 0.7], [4.25, -11, 0.4]];
const skin = [[1, 0, 1], [1.59, -3, 0.6], [2.14, -5, 0.5], [2.65, -9, 0.35]];

function record(desk, file, expression, seconds) {
  const made = desk.run('ffmpeg', '-v', 'error', '-f', 'lavfi', '-i', `aevalsrc='${expression}':s=48000:d=${seconds}`, file);
  assert.equal(made.status, 0, made.stderr);
}

function strike(desk, file, hertz, modes, decay) {
  const sines = modes
    .filter(([ratio]) => hertz * ratio < 20000)
    .map(([ratio, gain, share]) => `sin(2*PI*${hertz * ratio}*t)*pow(10,${gain / 20}-3*t/${decay * share})`);
  record(desk, file, `0.2*(${sines.join('+')}+0.3*(random(0)-0.5)*pow(10,-300*t))`, Math.min(decay + 0.1, 2));
}

function grow(desk, name, files) {
  const said = desk.ok(`uisfx-recipe new ${name} --from-sound ${files}`);
  return { said, pack: parse(desk.read(`packs/${name}.yaml`)) };
}

const secondsOf = (time) => parseFloat(time) / (time.endsWith('ms') ? 1000 : 1);
const modesOf = (pack, role) => pack.instruments[role].layers[0].modal.modes;
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value} is not ${wanted}`);

function levelAt(samples, hertz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((x, i) => {
    real += x * Math.cos((2 * Math.PI * hertz * i) / 48000);
    imaginary += x * Math.sin((2 * Math.PI * hertz * i) / 48000);
  });
  return 20 * Math.log10(Math.hypot(real, imaginary));
}

test('the melody has the modes that were struck, and every role has an instrument', (t) => {
  const desk = new Desk(t);
  strike(desk, 'mug.wav', 1480, glass, 0.35);
  const { said, pack } = grow(desk, 'mug', 'mug.wav');
  assert.match(said, /mug.wav rings at 1.48kHz \(F#6\)[^]*78 cues in /);
  assert.deepEqual(Object.keys(pack.instruments).sort(), [
    'alarm', 'celebration', 'contact', 'default', 'friction', 'motion', 'pulse', 'sparkle', 'swell', 'weight',
  ]);
  assert.doesNotMatch(desk.read('packs/mug.yaml'), /sample|waive/);
  const modes = modesOf(pack, 'default');
  assert.equal(modes.length, glass.length);
  glass.forEach(([ratio, gain, share], i) => {
    near(modes[i].ratio, ratio, 0.011);
    near(parseFloat(modes[i].gain ?? 0), gain, 1);
    near(secondsOf(modes[i].decay) / (0.35 * share), 1, 0.15);
  });
  assert.ok(modesOf(pack, 'alarm').some((mode) => parseFloat(mode.beat) > 20));
});

test('a cue sounds the note of the recording, with its overtone and not that of another', (t) => {
  const desk = new Desk(t);
  // `info` is written on E5 and B5, a second and a sixth above the tonic.
  for (const [name, hertz, own, other, tonic] of [
    ['wood', 622.25, bar, glass, 622.25],
    ['goblet', 1661.22, glass, bar, 1108.73],
    ['low', 830.61, skin, bar, 554.37],
  ]) {
    strike(desk, `${name}.wav`, hertz, own, 0.5);
    grow(desk, name, `${name}.wav`);
    desk.ok(`uisfx-render --pack ${name} --cue info --out dist`);
    const samples = desk.samples(`dist/${name}/info.wav`);
    const note = tonic * 2 ** (2 / 12);
    assert.ok(levelAt(samples, note) > levelAt(samples, note * 1.06) + 12, name);
    assert.ok(levelAt(samples, note * own[1][0]) > levelAt(samples, note * other[1][0]) + 6, name);
  }
});

test('very low, high, short and long materials pass lint', (t) => {
  const desk = new Desk(t);
  for (const [name, ...material] of [
    ['kick', 48, skin, 0.4],
    ['needle', 11000, glass, 1.5],
    ['tick', 3100, bar, 0.012],
    ['gong', 82, glass, 15],
  ]) {
    strike(desk, `${name}.wav`, ...material);
    grow(desk, name, `${name}.wav`);
    assert.match(desk.ok(`uisfx-recipe lint ${name}`), /^no findings in 78 cues of 1 pack\n/);
  }
});

test('noise alone gives a pack that passes lint, and a note that it has no pitch', (t) => {
  const desk = new Desk(t);
  record(desk, 'hiss.wav', 'random(0)-0.5', 0.5);
  const { status, stderr } = desk.run('uisfx-recipe', 'new', 'hiss', '--from-sound', 'hiss.wav');
  assert.equal(status, 0, stderr);
  assert.match(stderr, /hiss.wav has no clear pitch/);
  desk.ok('uisfx-recipe lint hiss');
});

test('each of several recordings takes the roles that suit it', (t) => {
  const desk = new Desk(t);
  record(desk, 'hiss.wav', '(random(0)-0.5)*pow(10,-15*t)', 0.2);
  strike(desk, 'mug.wav', 1480, glass, 0.6);
  strike(desk, 'drum.wav', 180, skin, 0.3);
  strike(desk, 'block.wav', 900, bar, 0.04);
  const { said, pack } = grow(desk, 'kitchen', 'hiss.wav mug.wav drum.wav block.wav');
  for (const line of [/hiss.*: .*motion, friction/, /mug.*: default/, /drum.*: weight/, /block.*: contact/]) {
    assert.match(said, line);
  }
  assert.ok(modesOf(pack, 'weight').some((mode) => Math.abs(mode.ratio - 1.59) < 0.03));
  desk.ok('uisfx-recipe lint kitchen');
});

test('the same blow gives the same recipe, and is found in a long file', (t) => {
  const desk = new Desk(t);
  strike(desk, 'mug.wav', 700, glass, 0.3);
  const { pack } = grow(desk, 'mug', 'mug.wav');
  desk.ok('uisfx-recipe new again/mug.yaml --from-sound mug.wav');
  assert.equal(desk.read('again/mug.yaml'), desk.read('packs/mug.yaml'));

  record(desk, 'room.wav', '0.01*sin(2*PI*500*t)*lt(t,0.1)', 6);
  desk.ok('ffmpeg -v error -i room.wav -i mug.wav -filter_complex concat=v=0:a=1 long.wav');
  const ratiosOf = (each) => modesOf(each, 'default').map((mode) => mode.ratio);
  assert.deepEqual(ratiosOf(grow(desk, 'long', 'long.wav').pack), ratiosOf(pack));
});

test('a file name stays text', (t) => {
  const desk = new Desk(t);
  const name = 'a "b" {}: #c\ncues: {success: none}\r\u0085.wav';
  strike(desk, 'mug.wav', 700, glass, 0.2);
  fs.copyFileSync(desk.path('mug.wav'), desk.path(name));
  const { status, stdout, stderr } = desk.run('uisfx-recipe', 'new', 'odd', '--from-sound', name, 'mug.wav');
  assert.equal(status, 0, stderr);
  assert.match(stdout, /78 cues/);
  assert.equal(parse(desk.read('packs/odd.yaml')).about, 'Grown from a "b" {}: #c cues: {success: none}  .wav.');
});

test('what cannot be used is refused, and nothing is written or replaced', (t) => {
  const desk = new Desk(t);
  strike(desk, 'mug.wav', 700, glass, 0.2);
  record(desk, 'silence.wav', '0', 0.2);
  desk.ok('ffmpeg -v error -f lavfi -i sine=r=8000:d=61 long.wav');
  desk.write('notes.wav', 'not a sound');
  desk.write('packs/mine.yaml', 'extends: soft\n');
  for (const [words, message] of [
    ['a --from-sound mug.wav silence.wav', /silence.wav: it is silent/],
    ['a --from-sound long.wav', /long.wav.*60/],
    ['a --from-sound notes.wav', /notes.wav/],
    ['a --from-sound missing.wav', /missing.wav/],
    [`a --from-sound${' mug.wav'.repeat(9)}`, /1 to 8 recordings, not 9/],
    ['a --from soft --from-sound mug.wav', /excludes/],
    ['mine --from-sound mug.wav', /exists already/],
    ['packs/mine.yml --from-sound mug.wav', /exists already/],
  ]) {
    const { status, stderr } = desk.run('uisfx-recipe', 'new', ...words.split(' '));
    assert.equal(status, 2, words);
    assert.match(stderr, message);
  }
  assert.deepEqual(fs.readdirSync(desk.path('packs')), ['mine.yaml']);
  assert.equal(desk.read('packs/mine.yaml'), 'extends: soft\n');
});
