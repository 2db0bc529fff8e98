// Seeded random scenarios give the decisions and samples of uisfx-preview run.
import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { openPage, siteWithPackage } from './site.js';

const packText = (name, parent) => `pack: ${name}
extends: ${parent}
cues:
  success: {priority: 2}
  error: {category: alerts, priority: 1, retrigger: overlap, limit: {voices: 2, when-full: discard-new}}
  notification: {distance: {min: 1, max: 12}}
  loading: {category: music}
  recording: {category: music}
categories:
  reward: {limit: {voices: 1, when-full: fade-oldest}, fade: 60ms}
buses:
  music: {duck: {by: alerts, gain: -12dB, attack: 30ms, release: 200ms}}
  reward: {gain: +9dB, soft-clip: true}
`;
const CUES = ['hover', 'typing', 'press', 'success', 'error', 'error', 'notification', 'reward', 'achievement',
  'loading', 'recording'];
const SECONDS = 8;

function randomScenario(seed) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const between = (low, high) => Math.round(100 * (low + random() * (high - low))) / 100;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const maybe = (share, keys) => (random() < share ? keys : {});
  const rate = () => maybe(seed % 2 ? 0 : 0.3, { rate: between(0.5, 2) });
  const names = ['first'];
  const events = [{ at: 0, play: 'loading', as: 'first' }];
  // A disabled player synthesizes nothing, so it would not also find a position missing.
  const isEnabled = () => events.findLast((event) => 'enabled' in event)?.enabled ?? true;
  // A browser's clock moves in steps of 128 frames, and three of them are 8 ms.
  for (let at = 0; at < 1000 * SECONDS - 500; at += 8 * pick([0, 0, 1, 2, 4, 9, 20, seed % 3 ? 30 : 450])) {
    const kind = random();
    if (kind < 0.6) {
      const play = pick(CUES);
      names.push(`v${events.length}`);
      events.push({
        at, play, as: names.at(-1), ...rate(),
        ...maybe(0.5, { volume: between(0.2, 4) }), ...maybe(0.3, { pan: between(-1, 1) }),
        ...maybe(0.2, { retrigger: pick(['restart', 'ignore', 'overlap']) }), ...maybe(0.1, { loop: random() < 0.5 }),
        ...maybe(0.1, { cooldown: pick([0, 300]) }), ...maybe(0.1, { fade: 50 }),
        ...maybe(0.15, { delay: pick([30, 400, 3500]) }),
        ...maybe(play !== 'notification' ? 0 : isEnabled() ? 0.9 : 1, { position: [between(-15, 15), 0, between(-15, 15)] }),
      });
      continue;
    }
    const voice = pick(names.slice(-8));
    events.push({ at, ...pick([
      { stop: voice }, { stop: voice, fade: 200 }, { pause: voice }, { resume: voice }, { resume: voice },
      { change: voice, volume: between(0, 2), pan: between(-1, 1), glide: pick([20, 300]), ...rate() },
      { pack: pick(['one', 'two']) }, { volume: between(0.3, 1) }, { enabled: random() < 0.8 }, { enabled: true },
      { bus: pick(['music', 'reward', 'master']), gain: between(-12, 3), mute: random() < 0.1 },
      random() < 0.3 ? { 'stop-all': true } : { enabled: true },
    ]) });
  }
  return { pack: 'one', voices: pick([2, 4, 8]), events };
}

function scenarioText(scenario) {
  const units = { at: 'ms', cooldown: 'ms', fade: 'ms', delay: 'ms', glide: 'ms', gain: 'dB' };
  return JSON.stringify({ ...scenario, length: `${SECONDS}s` }, (key, value) => (key in units ? value + units[key] : value));
}

async function perform({ scenario, seconds }) {
  const { createUISFX } = await import('/uisfx/index.js');
  const { Stage, LEAD, hasEnded } = await import('/page/stage.js');
  const packs = await Promise.all(['one', 'two'].map(async (name) => (await import(`/sounds/${name}.js`)).default));
  const stage = new Stage(seconds + 1);
  const decisions = [];
  const onOutcome = (cue, outcome) => decisions.push(`${cue} ${outcome}`);
  const ui = createUISFX({ packs, pack: scenario.pack, maxVoices: scenario.voices, context: stage, onOutcome });
  if (!(await ui.ready)) throw ui.error;
  const handles = {};
  for (const event of scenario.events) {
    if (event.at / 1000 > stage.currentTime) await stage.runTo(event.at / 1000, ui);
    const shape = { volume: event.volume, pan: event.pan, playbackRate: event.rate };
    if (event.play) {
      const { loop, retrigger, position, cooldown: cooldownMs, fade: fadeInMs, delay: delayMs } = event;
      handles[event.as] = ui.play(event.play, { ...shape, loop, retrigger, position, cooldownMs, fadeInMs, delayMs });
    } else if (event.stop) handles[event.stop]?.stop({ fadeMs: event.fade });
    else if (event.pause) handles[event.pause]?.pause();
    else if (event.resume) handles[event.resume]?.resume();
    else if (event.change) handles[event.change]?.change({ ...shape, glideMs: event.glide });
    else if (event.pack) ui.setPack(event.pack);
    else if (event.bus) ui.setBus(event.bus, { gainDb: event.gain, mute: event.mute });
    else if (event['stop-all']) ui.stopAll();
    else if ('enabled' in event) ui.setEnabled(event.enabled);
    else ui.setVolume(event.volume);
  }
  await stage.runTo(seconds, ui);
  ui.stopAll();
  await stage.runTo(seconds + 0.504, ui);
  const allEnded = (await Promise.all(Object.values(handles).filter(Boolean).map(hasEnded))).every(Boolean);

  const sides = await stage.render();
  const wanted = new Float32Array(await (await fetch('/wanted.raw', { cache: 'no-store' })).arrayBuffer());
  let [error, peak] = [0, 0];
  // The limiter looks ahead, and the last frames would see the stop.
  for (let i = 0; i < wanted.length - 256; i++) {
    const heard = sides[i % 2][LEAD + (i >> 1)];
    error = Math.max(error, Math.abs(heard - wanted[i]));
    peak = Math.max(peak, Math.abs(heard));
  }
  await ui.destroy();
  return { decisions, error, peak, allEnded };
}

browserTest('random scenarios sound and decide as they do in the preview', async (t, browser) => {
  const { desk, site } = await siteWithPackage(t);
  desk.write('packs/one.yaml', packText('one', 'glass'));
  desk.write('packs/two.yaml', packText('two', 'arcade'));
  desk.ok('uisfx-render --pack one --pack two --target js --out sounds');
  const page = await openPage(browser, site.url);
  const outcomes = new Set();
  let [worst, loudest] = [0, 0];
  for (let seed = 1; seed <= 18; seed++) {
    const scenario = randomScenario(seed);
    desk.write('random.yaml', scenarioText(scenario));
    desk.ok('uisfx-preview run random.yaml --out wanted.wav --trace trace.jsonl');
    desk.write('wanted.raw', desk.samples('wanted.wav'));
    const wanted = desk.trace('trace.jsonl').filter(({ event }) => event === 'play' || event === 'schedule')
      .map(({ cue, outcome = 'scheduled' }) => `${cue} ${outcome}`);

    const { decisions, error, peak, allEnded } = await page.evaluate(perform, { scenario, seconds: SECONDS });
    assert.deepEqual(decisions, wanted, `seed ${seed}`);
    assert.ok(error < 1e-4, `seed ${seed} is off by ${error}`);
    assert.ok(peak <= 1 + 1e-6 && allEnded, `seed ${seed}`);
    for (const decision of decisions) outcomes.add(decision.split(' ')[1]);
    [worst, loudest] = [Math.max(worst, error), Math.max(loudest, peak)];
  }
  t.diagnostic(`largest difference ${worst}`);
  assert.ok(loudest > 0.94, 'some scenario needs the limiter');
  assert.deepEqual([...outcomes].sort(), ['already-playing', 'cooldown', 'cue-limit', 'disabled', 'invalid-options',
    'out-of-range', 'outranked', 'scheduled', 'started']);
});
