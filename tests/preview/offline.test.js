import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import Ajv from 'ajv';
import YAML from 'yaml';
import { Desk, peakOf, source, tonePack, until } from '../support/desk.js';

const data = (name) => fs.readFileSync(`${source}/tests/data/${name}`, 'utf8');
const playsOf = (trace) => trace.filter(({ event }) => event === 'play');

test('a cue played alone is its rendered file, from a recipe or a folder', (t) => {
  const desk = new Desk(t);
  for (const pack of ['minimal', 'dreamy']) {
    desk.ok(`uisfx-render --pack ${pack} --cue success --out dist`);
    const [{ channels }] = JSON.parse(desk.read(`dist/${pack}/manifest.json`)).sounds;
    const file = [...desk.samples(`dist/${pack}/success.wav`)];
    const expected = Float32Array.from(channels === 2 ? file : file.flatMap((x) => [x, x]));
    for (const from of [pack, `dist/${pack}`]) {
      desk.ok(`uisfx-preview play --pack ${from} success --out mix.wav`);
      assert.deepEqual(desk.samples('mix.wav'), expected);
    }
  }
});

test('the busy scenario renders, traces and ends with its statistics', (t) => {
  const desk = new Desk(t);
  desk.write('busy.yaml', data('busy.scenario.yaml'));
  const summary = desk.ok('uisfx-preview run busy.yaml --out mix.wav --trace trace.jsonl');
  assert.match(summary, /refused +cooldown 20\n/);
  assert.equal(desk.samples('mix.wav').length, 2 * 3 * 48000);
  const trace = desk.trace('trace.jsonl');
  assert.ok(trace.every(({ frame }, i) => i === 0 || frame >= trace[i - 1].frame));
  assert.deepEqual(
    trace.filter(({ id }) => id === 1).map(({ event, frame }) => [event, frame]),
    [['play', 0], ['migrate', 67200], ['stop', 120000]],
  );
  const statistics = JSON.parse(desk.ok('uisfx-preview run busy.yaml --out again.wav --json'));
  assert.equal(statistics.started, 23);
  assert.equal(statistics.peakVoices, 8);
  assert.equal(statistics.evicted, trace.filter(({ reason }) => reason === 'stolen').length);
  assert.deepEqual(fs.readFileSync(desk.path('again.wav')), fs.readFileSync(desk.path('mix.wav')));
});

test("paths start from the scenario's folder, and --pack from here", (t) => {
  const desk = new Desk(t);
  desk.write('sub/tones.yaml', tonePack('440Hz'));
  desk.write('tones.yaml', tonePack('880Hz'));
  desk.write('sub/s.yaml', 'pack: tones.yaml\nevents: [{at: 0, play: beep}]\n');
  for (const [flags, pack] of [['', 'sub/tones.yaml'], [' --pack tones.yaml', 'tones.yaml']]) {
    desk.ok(`uisfx-preview run sub/s.yaml --out run.wav${flags}`);
    desk.ok(`uisfx-preview play beep --pack ${pack} --out play.wav`);
    assert.deepEqual(desk.samples('run.wav'), desk.samples('play.wav'));
  }
});

test('what cannot be done exits 2, says why and writes nothing', (t) => {
  const desk = new Desk(t);
  desk.write('bad.yaml', 'pack: minimal\nevents:\n  - {at: 0, play: sucess}\n  - {at: 5, volume: 1}\n');
  for (const [line, message] of [
    ['run bad.yaml --out mix.wav', /bad\.yaml:3:19: error: .*'success'[^]*\^[^]*bad\.yaml:4:10/],
    ['run missing.yaml --out mix.wav', /missing\.yaml/],
    ['run bad.yaml --trace bad.yaml', /would overwrite/],
    ['play sucess --out mix.wav', /did you mean 'success'/],
    ['play success --pack glas --out mix.wav', /'glass'/],
    ['play success --out mix.mp3', /WAV/],
    ['play', /needs a terminal/],
    ['drill loop --out mix.wav', /did you mean 'loops'/],
    ['drill packs --out mix.wav', /--cue/],
    ['play success', /^error: there is no audio output device; add --out [^\n]*\n$/],
  ]) {
    const { status, stderr } = desk.run('uisfx-preview', ...line.split(' '));
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
  assert.ok(!fs.existsSync(desk.path('mix.wav')));
});

test('the drills play what they promise, and nothing is refused', (t) => {
  const desk = new Desk(t);
  const drill = (line) => {
    desk.ok(`uisfx-preview drill ${line} --out mix.wav --trace trace.jsonl`);
    const trace = desk.trace('trace.jsonl');
    assert.ok(playsOf(trace).every(({ outcome }) => outcome === 'started'));
    return trace;
  };
  const count = (trace, key, value) => trace.filter((line) => line[key] === value).length;

  const frequent = drill('frequent');
  for (const cue of ['hover', 'typing', 'press']) assert.equal(count(frequent, 'cue', cue), 30);
  assert.equal(count(frequent, 'cue', 'success'), 0);
  const loops = drill('loops --pack soft');
  for (const event of ['play', 'migrate', 'stop']) assert.equal(count(loops, 'event', event), 6);
  const pairs = playsOf(drill('opposites --cue toggle-*')).map(({ cue }) => cue);
  assert.deepEqual(pairs, ['toggle-on', 'toggle-off', 'toggle-on', 'toggle-off']);
  const packs = drill('packs --cue error');
  assert.deepEqual(['play', 'end', 'pack'].map((event) => count(packs, 'event', event)), [12, 12, 11]);

  desk.write('printed.yaml', desk.ok('uisfx-preview drill packs --cue error --print'));
  desk.ok('uisfx-preview run printed.yaml --out again.wav --trace again.jsonl');
  assert.deepEqual(desk.trace('again.jsonl'), packs);
});

test('a phone speaker loses 48 dB at 100 Hz and nothing at 2 kHz, and any other 3 dB at its cutoff', (t) => {
  const desk = new Desk(t);
  desk.write('tones.yaml', tonePack('2kHz'));
  const level = (cue, speaker) => {
    desk.ok(`uisfx-preview play ${cue} --pack tones.yaml --speaker ${speaker} --out mix.wav`);
    return 20 * Math.log10(peakOf(desk.samples('mix.wav').subarray(9600, 14400)));
  };
  assert.ok(Math.abs(level('rare', 'phone') - level('rare', 'full') + 48.2) < 0.5);
  assert.ok(Math.abs(level('beep', 'phone') - level('beep', 'full')) < 0.1);
  assert.ok(Math.abs(level('beep', '2kHz') - level('beep', 'full') + 3.01) < 0.1);
});

test('--watch follows the recipe and the scenario, and outlives broken saves', async (t) => {
  const desk = new Desk(t);
  const scenario = (cue) => `pack: tones.yaml\nevents: [{at: 0, play: ${cue}}]\n`;
  desk.write('tones.yaml', tonePack('440Hz'));
  desk.write('s.yaml', scenario('beep'));
  const watcher = desk.start('uisfx-preview', 'run', 's.yaml', '--out', 'mix.wav', '--watch');
  await watcher.says('watching');
  const becomes = async (cue) => {
    desk.ok(`uisfx-preview play ${cue} --pack tones.yaml --out expected.wav`);
    await until(() => desk.read('mix.wav') === desk.read('expected.wav'));
  };

  desk.write('tones.yaml', tonePack('880Hz'));
  await watcher.says('tones.yaml: changed beep\n');
  await becomes('beep');
  desk.write('s.yaml', scenario('rar'));
  await watcher.says("did you mean 'rare'");
  desk.write('s.yaml', scenario('rare'));
  await becomes('rare');
  desk.write('tones.yaml', tonePack('880'));
  await watcher.says('keeping the last good sounds');
  assert.match(watcher.said, /tones\.yaml:5:\d+: error/);
  desk.write('s.yaml', scenario('beep'));
  await until(() => desk.read('mix.wav') !== desk.read('expected.wav'));
  desk.write('tones.yaml', tonePack('880Hz'));
  await watcher.says('no sound changed');
  await becomes('beep');
});

test('the schema accepts good scenarios and refuses bad ones', () => {
  const schema = JSON.parse(fs.readFileSync(`${source}/schemas/scenario.schema.json`, 'utf8'));
  const validate = new Ajv({ strict: false }).compile(schema);
  const manual = /```yaml\n([^`]*)```/.exec(fs.readFileSync(`${source}/docs/preview.md`, 'utf8'))[1];
  for (const text of [data('busy.scenario.yaml'), data('everything.scenario.yaml'), manual]) {
    assert.ok(validate(YAML.parse(text)), JSON.stringify(validate.errors));
  }
  for (const event of ['{at: 5, play: a}', '{at: 0}', '{at: 0, stop: a, pan: 1}', '{at: 0, move: a}']) {
    assert.ok(!validate(YAML.parse(`{pack: a, events: [${event}]}`)), event);
  }
});

test('flags are spelt alike in every tool, and a misplaced one says where it goes', (t) => {
  const desk = new Desk(t);
  const run = (line) => desk.run(...line.split(' '));
  for (const [plain, ...others] of [
    ['uisfx-recipe explain zen open', 'uisfx-recipe explain --cue open -p zen', 'uisfx-recipe explain --pack zen open'],
    ['uisfx-preview play open close -o a.wav', 'uisfx-preview play --cue open,close -o a.wav'],
  ]) {
    const expected = run(plain);
    assert.equal(expected.status, 0);
    for (const line of others) assert.equal(run(line).stdout, expected.stdout, line);
  }
  for (const [line, message] of [
    ['uisfx-golden --pack zen check', /--pack goes after the command, as in 'uisfx-golden check --pack'/],
    ['uisfx-preview play -p zen -p soft open', /--pack can be given only once/],
    ['uisfx-preview play zen open -o a.wav', /'zen' is a pack; write --pack zen/],
  ]) {
    const { status, stderr } = run(line);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

test('with --json, every tool gives the errors of a recipe as JSON', (t) => {
  const desk = new Desk(t);
  desk.write('bad.yaml', 'extends: minimal\nabuot: x\n');
  for (const line of ['render -o dist', 'golden check', 'recipe lint', 'recipe list', 'recipe explain --cue hover',
    'preview play hover -o a.wav']) {
    const { status, stdout } = desk.run(...`uisfx-${line} -p bad.yaml --json`.split(' '));
    assert.equal(status, 2, line);
    const { ok, diagnostics } = JSON.parse(stdout);
    assert.deepEqual([ok, diagnostics.map((each) => each.line)], [false, [2]], line);
  }
});

test('a trace can go down a pipe', (t) => {
  const desk = new Desk(t);
  const { stdout, stderr } = desk.run('sh', '-c', 'uisfx-preview play hover -o a.wav --trace /dev/stdout | cat');
  assert.equal(stderr, '');
  assert.equal(JSON.parse(stdout.split('\n')[0]).outcome, 'started');
});
