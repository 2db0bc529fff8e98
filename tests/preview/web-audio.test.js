import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { Desk, peakOf } from '../support/desk.js';

const FRAMES = 4800;
const CUES = ['c0', 'c1', 'c2', 'c3', 'c4', 'c5'];
const amplitude = (decibels) => 10 ** (decibels / 20);

/** Each cue is noise in a category of its own, and every other one is stereo. */
const recipe = `pack: noises
catalog: none
instruments:
  c0: {layers: [{noise: {color: white}}]}
  c1: {layers: [{noise: {color: pink}, pan: -0.7}, {osc: {wave: saw}, pan: 0.5}]}
cues:
${CUES.map((cue, i) => `  ${cue}: {category: ${cue}, instrument: c${i % 2}, notes: [{at: 0, pitch: A4, length: 60ms}]}`).join('\n')}
`;

/** Buses feed only later ones, so there is no cycle. Some lead nowhere. */
function randomGraph(seed) {
  let state = seed * 7919 + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const names = [...CUES, ...Array.from({ length: seed % 9 }, (_, i) => `b${i}`), 'master'];
  const buses = names.map((name, i) => ({
    name,
    gain: Math.round(random() * 1800 - 1500) / 100,
    mute: name !== 'master' && i > 0 && random() < 0.1,
    outputs: names.filter((to, j) => j > i && (random() < 0.35 || (to === 'master' && i % 3 === 0))),
  }));
  for (const { name } of buses.slice(CUES.length)) {
    if (!buses.some(({ outputs }) => outputs.includes(name))) buses[1].outputs.push(name);
  }
  const plays = CUES.map((cue) => ({ cue, frame: 48 * Math.floor(random() * 20), volume: 0.2 + random() }));
  return { buses, plays };
}

/** Runs in the page. */
async function renderWithWebAudio({ buses, plays, sounds, frames }) {
  const context = new OfflineAudioContext(2, frames, 48000);
  const nodes = new Map(
    buses.map(({ name, gain, mute }) => [name, new GainNode(context, { gain: mute ? 0 : 10 ** (gain / 20) })]),
  );
  for (const { name, outputs } of buses) for (const to of outputs) nodes.get(name).connect(nodes.get(to));
  nodes.get('master').connect(context.destination);
  for (const { cue, frame, volume } of plays) {
    // Leading silence, because a start time in seconds would be interpolated.
    const { channels, samples } = sounds[cue];
    const buffer = context.createBuffer(channels, frames, 48000);
    samples.forEach((x, i) => (buffer.getChannelData(i % channels)[frame + Math.floor(i / channels)] = x));
    const voice = new AudioBufferSourceNode(context, { buffer });
    voice.connect(new GainNode(context, { gain: volume })).connect(nodes.get(cue));
    voice.start();
  }
  const mix = await context.startRendering();
  const sides = [mix.getChannelData(0), mix.getChannelData(1)];
  return JSON.stringify(Array.from({ length: 2 * frames }, (_, i) => sides[i % 2][i >> 1]));
}

browserTest('random gain-and-sum graphs match an OfflineAudioContext within 1e-6', async (t, browser) => {
  const desk = new Desk(t);
  desk.write('noises.yaml', recipe);
  desk.ok('uisfx-render --pack noises.yaml --out dist');
  const sounds = {};
  for (const { cue, channels } of JSON.parse(desk.read('dist/noises/manifest.json')).sounds) {
    sounds[cue] = { channels, samples: [...desk.samples(`dist/noises/${cue}.wav`)] };
  }
  assert.deepEqual([sounds.c0.channels, sounds.c1.channels], [1, 2]);

  const page = await browser.newPage();
  await page.evaluate(`window.sounds = ${JSON.stringify(sounds)}; window.render = ${renderWithWebAudio}; 0`);
  const inBrowser = async (graph) =>
    JSON.parse(await page.evaluate((job) => window.render({ ...job, sounds: window.sounds }), { ...graph, frames: FRAMES }));

  let worst = 0;
  for (let seed = 0; seed < 24; ++seed) {
    const graph = randomGraph(seed);
    // As loud as it can be under the limiter, where an error would be largest.
    const master = graph.buses.at(-1);
    master.gain = Math.min(24, master.gain + 20 * Math.log10(amplitude(-1.5) / peakOf(await inBrowser(graph))));
    const expected = await inBrowser(graph);
    assert.ok(peakOf(expected) > 0.1);

    const events = [
      ...graph.buses.map(({ name, gain, mute, outputs }) => ({ at: 0, bus: name, gain: `${gain}dB`, mute, outputs })),
      ...graph.plays.map(({ cue, frame, volume }) => ({ at: `${frame / 48}ms`, play: cue, volume })),
    ];
    desk.write('graph.yaml', JSON.stringify({ pack: 'dist/noises', length: `${FRAMES / 48}ms`, events }));
    desk.ok('uisfx-preview run graph.yaml --out mix.wav');
    const mix = desk.samples('mix.wav');
    assert.equal(mix.length, expected.length);
    worst = Math.max(worst, peakOf(expected.map((x, i) => x - mix[i])));
    assert.ok(worst < 1e-6, `graph ${seed} is off by ${worst}`);
  }
  t.diagnostic(`largest difference: ${worst}`);
});
