// Usage: node output.test.js TWO-OUTPUTS ONE-CHANNEL
import assert from 'node:assert/strict';
import test from 'node:test';
import { Desk, peakOf, tonePack, until } from '../support/desk.js';

test("an output closes its own stream, and leaves the others and the host's environment alone", async (t) => {
  const desk = new Desk(t);
  await desk.startSoundServer();
  const host = desk.start(process.argv[2]);
  await host.says('one left');
  await until(() => desk.ok('pactl list short sink-inputs').trim().split('\n').length === 1);
  host.stdin.end('\n');
  assert.equal(await host.ended, 0, host.said);
});

test('a mono device plays the mean of the two channels', async (t) => {
  const desk = new Desk(t);
  await desk.startSoundServer();
  const recording = await desk.startRecorder();
  desk.write('tones.yaml', tonePack('1kHz'));
  desk.write('left.yaml', 'pack: tones.yaml\nevents: [{at: 0, play: beep, pan: -1}]\n');
  desk.ok('uisfx-preview run left.yaml --out mix.wav');
  Object.assign(desk.env, { LD_PRELOAD: process.argv[3], ASAN_OPTIONS: 'verify_asan_link_order=0' });
  const player = desk.start('uisfx-preview', 'run', 'left.yaml');
  assert.equal(await player.ended, 0, player.said);
  const played = recording().length;
  await until(() => recording().length > played + 48000);
  assert.equal(peakOf(recording()), peakOf(desk.samples('mix.wav')) / 2);
});
