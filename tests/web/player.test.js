// The player's calls, on a clock that the test moves.
import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { tonePack } from '../support/desk.js';
import { openPage, siteWithPackage } from './site.js';

const drone = (name, pitch) => `pack: ${name}
catalog: none
instruments: {default: {layers: [{osc: {wave: sine}, envelope: {attack: 20ms, release: 20ms}}]}}
cues:
  drone: {category: music, loop: 500ms, notes: [{at: 0ms, pitch: ${pitch}, length: 500ms}]}
  alert: {category: alerts, notes: [{at: 0ms, pitch: 1kHz, length: 300ms}]}
buses: {music: {duck: {by: alerts, gain: -20dB}}}
`;

const cases = {
  async 'refusals give the live handle, or null'() {
    const { ui, stage, hasEnded, outcomes } = await window.begin();
    const [hum, rare] = [ui.play('hum'), ui.play('rare')];
    const same = [ui.play('hum') === hum, ui.play('rare') === rare, ui.play('beep') === ui.play('beep')];
    await stage.runTo(1, ui);
    const ended = [await hasEnded(hum), await hasEnded(rare)];
    const cooling = ui.play('rare');
    ui.setEnabled(false);
    const disabled = ui.play('beep');
    await stage.runTo(1.1, ui);
    return [
      [same, ended, cooling, disabled, await hasEnded(hum), outcomes.slice(2, 4), outcomes.slice(6)],
      [[true, true, false], [false, true], null, null, true, ['already-playing', 'cooldown'], ['cooldown', 'disabled']],
    ];
  },

  async 'names are checked at once, and settings are held to their ranges'() {
    const { createUISFX } = await import('/uisfx/index.js');
    const messageOf = (call) => {
      try {
        return call();
      } catch (error) {
        return error.message.split(';')[0];
      }
    };
    const ui = createUISFX();
    const defaults = [ui.getPack(), ui.getVolume(), ui.isEnabled()];
    const volumes = [2, -1, 0.5, NaN].map((volume) => (ui.setVolume(volume), ui.getVolume()));
    const calls = [() => ui.play('sucess'), () => ui.setPack('glas'), () => createUISFX({ pack: 'x' }),
      () => createUISFX({ packs: ['acme'] })];
    return [
      [defaults, volumes, calls.map(messageOf), await ui.preload(['nope']).catch((error) => error.name)],
      [['minimal', 1, true], [1, 0, 0.5, 0.5], ['unknown cue "sucess" in pack minimal', 'unknown pack "glas"',
        'unknown pack "x"', 'packs takes the default exports of uisfx-render --target js'], 'RangeError'],
    ];
  },

  async 'a loop moves to the new pack and keeps its handle'() {
    const { ui, stage } = await window.begin('low');
    const handle = ui.play('drone');
    await stage.runTo(1, ui);
    ui.setPack('high');
    const kept = ui.play('drone') === handle;
    await stage.runTo(9, ui);
    const [left] = await stage.render();
    const pitchFrom = (time) => left.subarray(time * 48000, (time + 0.5) * 48000)
      .filter((x, i, all) => i > 0 && all[i - 1] < 0 && x >= 0).length * 2;
    return [[kept, ...[0.2, 1.2, 8].map((time) => Math.round(pitchFrom(time) / 10) * 10)], [true, 200, 400, 400]];
  },

  async 'a busy page makes no click, whether stretches come late or run out'() {
    const { ui, stage, peakOf } = await window.begin('low');
    const handle = ui.play('drone');
    for (const [time, lateness] of [[0.4, 0.0571], [0.8, 0], [1.2, 0.1213], [1.6, 0.0304]]) {
      await stage.runTo(time, ui);
      stage.lateness = lateness;
      handle.change({ volume: time % 0.8 ? 0.99 : 1 });
    }
    stage.currentTime = 6;
    await stage.runTo(7, ui);
    const [left] = await stage.render();
    const steps = left.map((x, i) => (i > 0 ? x - left[i - 1] : 0));
    // A jump could be 76 times the sine's own largest step.
    const ratio = peakOf(steps, 0.3, 8) / peakOf(steps, 0.1, 0.3);
    return [[ratio < 1.7, peakOf(left, 4.4, 4.5) > 0, peakOf(left, 5, 6), peakOf(left, 6.1, 7) > 0], [true, true, 0, true]];
  },

  async 'an interruption drops one-shots, and a play or a gesture brings loops back'() {
    const { ui, stage, hasEnded, peakOf } = await window.begin('low');
    const [loop, shot] = [ui.play('drone', { pan: -1 }), ui.play('alert', { pan: 1 })];
    await stage.runTo(0.048, ui);
    stage.become('interrupted');
    const ended = [await hasEnded(loop), await hasEnded(shot)];
    document.body.click();
    await hasEnded(loop);
    const afterClick = stage.state;
    await stage.runTo(1, ui);
    stage.become('suspended');
    await hasEnded(ui.play('alert', { pan: 1 }));
    const [left, right] = await stage.render();
    return [
      [ended, afterClick, peakOf(left, 0.5, 1) > 0.01, peakOf(right, 0.1, 1) < 1e-6, peakOf(right, 1, 1.3) > 0.01],
      [[false, true], 'running', true, true, true],
    ];
  },

  async 'the app can read the ducking'() {
    const { ui, stage } = await window.begin('low');
    ui.play('alert');
    const gains = [];
    for (const time of [0, 0.2, 1]) {
      await stage.runTo(time, ui);
      gains.push(ui.getDuckGain('music').toFixed(3));
    }
    return [gains, ['1.000', '0.100', '1.000']];
  },

  async 'silence needs no timer, and a burst of calls two stretches'() {
    const { ui, stage } = await window.begin();
    const timers = new Set();
    const [set, clear] = [window.setTimeout, window.clearTimeout];
    window.setTimeout = (...values) => [...timers.add(set(...values))].at(-1);
    window.clearTimeout = (timer) => clear(timer, timers.delete(timer));
    for (let i = 0; i < 500; i++) ui.play('beep', { retrigger: 'overlap' });
    const whileSounding = timers.size;
    await stage.runTo(5, ui);
    Object.assign(window, { setTimeout: set, clearTimeout: clear });
    return [[whileSounding, timers.size, stage.stretches], [1, 0, 2]];
  },

  async 'destroy fades out, ends handles, and leaves a given context open'() {
    const { ui, stage, hasEnded, peakOf } = await window.begin('low');
    const handle = ui.play('drone');
    await stage.runTo(0.2, ui);
    await ui.destroy();
    handle.stop();
    const after = [await hasEnded(handle), ui.play('drone'), await ui.unlock(), stage.closed];
    const [left] = await stage.render();
    return [[after, peakOf(left, 0.1, 0.2) > 0.01, peakOf(left, 0.25) < 1e-6], [[true, null, false, false], true, true]];
  },

  async 'an offline context gets a whole loop, from its first frame and at its own rate'() {
    const { createUISFX } = await import('/uisfx/index.js');
    const context = new OfflineAudioContext(2, 6 * 44100, 44100);
    const ui = createUISFX({ packs: [(await import('/sounds/low.js')).default], pack: 'low', context });
    await ui.preload();
    ui.play('drone');
    const left = (await context.startRendering()).getChannelData(0);
    const gap = left.subarray(0, 22050).reduce((most, x, i) => Math.max(most, Math.abs(x - left[i + 11 * 22050])), 0);
    return [[left.findIndex((x) => Math.abs(x) > 0.01) < 300, gap < 1e-6], [true, true]];
  },
};

browserTest('the player', async (t, browser) => {
  const { desk, site } = await siteWithPackage(t, '<body>');
  desk.write('packs/tones.yaml', tonePack('440Hz'));
  desk.write('packs/low.yaml', drone('low', '200Hz'));
  desk.write('packs/high.yaml', drone('high', '400Hz'));
  desk.ok('uisfx-render --pack tones --pack low --pack high --target js --out sounds');
  const page = await openPage(browser, site.url);
  for (const [title, body] of Object.entries(cases)) {
    await t.test(title, async () => {
      await page.goto(site.url);
      await page.evaluate(() => {
        window.begin = async (pack = 'tones') => {
          const { createUISFX } = await import('/uisfx/index.js');
          const tools = await import('/page/stage.js');
          const packs = ['tones', 'low', 'high'].map(async (name) => (await import(`/sounds/${name}.js`)).default);
          const [stage, outcomes] = [new tools.Stage(10), []];
          const onOutcome = (cue, outcome) => outcomes.push(outcome);
          const ui = createUISFX({ packs: await Promise.all(packs), pack, context: stage, onOutcome });
          await ui.ready;
          return { ...tools, ui, stage, outcomes };
        };
      });
      const [got, wanted] = await page.evaluate(`Object.values({${body}})[0]()`);
      assert.deepEqual(got, wanted);
      assert.deepEqual(page.errors, []);
    });
  }
});
