import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk, peakOf, source, tonePack, until } from '../support/desk.js';

function trimmed(samples) {
  const sounds = (x) => x !== 0;
  return samples.slice(samples.findIndex(sounds), samples.findLastIndex(sounds) + 1);
}

/** The amplitude of `hertz` in the loudest 20 ms of the left channel. */
function strengthOf(hertz, stereo) {
  let strongest = 0;
  for (let start = 0; start + 1920 <= stereo.length; start += 1920) {
    let [real, imaginary] = [0, 0];
    for (let i = 0; i < 960; ++i) {
      real += stereo[start + 2 * i] * Math.cos((2 * Math.PI * hertz * i) / 48000);
      imaginary += stereo[start + 2 * i] * Math.sin((2 * Math.PI * hertz * i) / 48000);
    }
    strongest = Math.max(strongest, Math.hypot(real, imaginary) / 480);
  }
  return strongest;
}

test('output on a PulseAudio null sink', async (t) => {
  const desk = new Desk(t);
  const server = await desk.startSoundServer();
  const recording = await desk.startRecorder();
  desk.write('tones.yaml', tonePack('1kHz'));

  await t.test('a live run and an offline run agree to the sample', async () => {
    fs.copyFileSync(`${source}/tests/data/busy.scenario.yaml`, desk.path('busy.yaml'));
    desk.ok('uisfx-preview run busy.yaml --out mix.wav --trace offline.jsonl');
    const expected = trimmed(desk.samples('mix.wav'));
    // A machine that is too busy makes the device run dry, and the tool says so.
    for (let attempt = 1; ; ++attempt) {
      const before = recording().length;
      const player = desk.start('uisfx-preview', 'run', 'busy.yaml', '--trace', 'live.jsonl');
      assert.equal(await player.ended, 0, player.said);
      const after = recording().length;
      await until(() => recording().length > after + 48000);
      if (player.said.includes('ran dry') && attempt < 4) continue;
      assert.equal(desk.read('live.jsonl'), desk.read('offline.jsonl'));
      assert.match(player.said, /^minimal: recording\n[^]*scifi: recording\n$/);
      const heard = trimmed(recording().subarray(before));
      assert.equal(heard.length, expected.length);
      assert.equal(peakOf(heard.map((x, i) => x - expected[i])), 0);
      break;
    }
  });

  await t.test('--watch plays the new sound after a save', async () => {
    const before = recording().length;
    const heard = (hertz) => strengthOf(hertz, recording().subarray(before)) > 0.02;
    const player = desk.start('uisfx-preview', 'play', '--pack', 'tones.yaml', 'beep', '--watch');
    await player.says('watching');
    await until(() => heard(1000));
    assert.ok(!heard(3000));
    desk.write('tones.yaml', tonePack('3kHz'));
    await until(() => heard(3000));
    player.kill('SIGINT');
    await player.ended;
  });

  await t.test('a device that vanishes is reported', async () => {
    desk.write('long.yaml', 'pack: tones.yaml\nlength: 600s\nevents: [{at: 0, play: hum}]\n');
    const player = desk.start('uisfx-preview', 'run', 'long.yaml');
    await player.says('hum');
    server.kill('SIGKILL');
    assert.equal(await player.ended, 2);
    assert.match(player.said, /\nerror: the audio device has gone away; add --out .*\n$/);
  });
});
