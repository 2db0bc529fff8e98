// --target bank, and what the other commands make of its file.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk, source, until } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const RENDER = 'uisfx-render --pack demo.yaml --target bank --out dist';
const BANK = 'dist/demo.uisfx';
const bytesOf = (desk, name) => fs.readFileSync(desk.path(name));

function rendered(t, text = recipe()) {
  const desk = new Desk(t);
  desk.write('demo.yaml', text);
  desk.ok(RENDER);
  return desk;
}

function assertRefused(desk, line, message) {
  const before = treeOf(desk.dir);
  const { status, stderr } = desk.run(...line.split(' '));
  assert.equal(status, 2, line);
  assert.match(stderr, message);
  assert.deepEqual(treeOf(desk.dir), before);
}

test('a bank is one file, which is written again only when the pack changes', (t) => {
  const desk = rendered(t);
  assert.deepEqual(fs.readdirSync(desk.path('dist')).filter((name) => name[0] !== '.'), ['demo.uisfx']);
  const { cues, sounds, written, unchanged, bytes } = JSON.parse(desk.ok(`${RENDER} --json --prune`));
  assert.deepEqual([cues, sounds, written, unchanged, bytes], [3, 4, 0, 1, bytesOf(desk, BANK).length]);
  // A clone has no ledger, so the bank must vouch for itself.
  fs.rmSync(desk.path('dist/.uisfx'), { recursive: true });
  desk.write('demo.yaml', recipe({ wide: { cooldown: '1s' } }));
  assert.match(desk.ok(RENDER), /\(4 sounds\) to dist: 1 file written/);
});

test('--cue keeps exactly its cues, and names those that it drops', (t) => {
  const desk = rendered(t);
  assert.deepEqual(JSON.parse(desk.ok(`${RENDER} --cue wide --json`)).packs[0].dropped, ['tap-in', 'busy']);
  desk.ok(`uisfx-preview play --pack ${BANK} wide --out mix.wav`);
  assertRefused(desk, `uisfx-preview play --pack ${BANK} busy --out mix.wav`, /has no cue 'busy'/);
});

test('a file that is not this pack\'s bank is replaced only with --force', (t) => {
  const desk = rendered(t);
  const own = bytesOf(desk, BANK);
  desk.ok('uisfx-render --pack minimal --target bank --out dist');
  for (const other of ['my notes', own.subarray(0, -1), bytesOf(desk, 'dist/minimal.uisfx')]) {
    desk.write(BANK, other);
    assertRefused(desk, RENDER, /this would overwrite dist\/demo\.uisfx/);
    desk.ok(`${RENDER} --force --prune`);
    assert.deepEqual(bytesOf(desk, BANK), own);
  }
  assert.ok(fs.existsSync(desk.path('dist/minimal.uisfx')));
});

test('flags that shape samples are refused, even at their defaults', (t) => {
  const desk = rendered(t);
  for (const flag of ['--rate 48000', '--bits 16', '--channels auto', '--quality 5', '--format wav']) {
    assertRefused(desk, `${RENDER} ${flag}`, new RegExp(`the bank target takes no ${flag.split(' ')[0]}`));
  }
});

test('a cue that misses its own loudness gets its warning', (t) => {
  const desk = rendered(t, recipe({ wide: { loudness: '0 LUFS' } }));
  assert.match(desk.run(...RENDER.split(' ')).stderr, /cue 'wide' of demo reaches .* not 0 LUFS/);
});

test('a scenario gives the same samples and decisions from a bank as from its recipe', (t) => {
  const desk = new Desk(t);
  fs.cpSync(`${source}/tests/data/bank-1`, desk.path('packs'), { recursive: true });
  desk.ok('uisfx-render --pack sample --target bank --out dist');
  const events = '[{at: 0, play: wait, as: wait}, {at: 0, play: recorded}, {at: 10ms, play: recorded}, {at: 50ms, play: tap, position: [3, 0, 0]}, {at: 500ms, stop: wait}]';
  const [fromRecipe, fromBank] = ['sample', '../dist/sample.uisfx'].map((pack) => {
    desk.write('scenarios/s.yaml', `pack: ${pack}\nevents: ${events}\n`);
    desk.ok('uisfx-preview run scenarios/s.yaml --out mix.wav --trace trace.jsonl');
    return [desk.samples('mix.wav'), desk.trace('trace.jsonl').map((line) => ({ ...line, pack: '' }))];
  });
  assert.ok(fromRecipe[0].some((sample) => sample !== 0));
  assert.deepEqual(fromBank, fromRecipe);
});

test('drills take a bank by any name, and what needs a recipe says so', (t) => {
  const desk = rendered(t);
  desk.write('demo.bytes', bytesOf(desk, BANK));
  assert.match(desk.ok('uisfx-preview drill frequent --pack demo.bytes --print'), /play: tap-in/);
  desk.ok(`uisfx-preview drill loops --pack ${BANK} --out mix.wav`);
  assertRefused(desk, `uisfx-preview drill opposites --pack ${BANK} --print`, /a bank .* name its recipe/);
  for (const command of ['uisfx-preview studio', 'uisfx-recipe lint', 'uisfx-render --out more']) {
    assertRefused(desk, `${command} --pack ${BANK}`, /is a bank, not a recipe/);
  }
  assertRefused(desk, `uisfx-preview run ${BANK}`, /is a bank, not a scenario/);
  assertRefused(desk, 'uisfx-preview play --pack none.uisfx wide --out mix.wav', /cannot read none\.uisfx/);
  desk.write('cut.uisfx', bytesOf(desk, BANK).subarray(0, 40));
  assertRefused(desk, 'uisfx-preview play --pack cut.uisfx wide --out mix.wav', /cut\.uisfx: the bank is cut short/);
});

test('--watch carries a save through the bank to the preview', async (t) => {
  const desk = rendered(t);
  const renderer = desk.start(...RENDER.split(' '), '--watch');
  const preview = desk.start('uisfx-preview', 'play', '--pack', BANK, 'wide', '--out', 'mix.wav', '--watch');
  await renderer.says('watching');
  await preview.says('watching');
  desk.write('demo.yaml', recipe({ wide: { pitch: 'D5' } }));
  await preview.says(`${BANK}: changed wide\n`);
  desk.ok('uisfx-preview play --pack demo.yaml wide --out expected.wav');
  await until(() => desk.read('mix.wav') === desk.read('expected.wav'));
  desk.write(BANK, bytesOf(desk, BANK).subarray(0, 40));
  await preview.says('keeping the last good sounds');
  assert.match(preview.said, /the bank is cut short/);
});
