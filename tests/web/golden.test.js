// What leaves Web Audio is, bit for bit, what the golden files hash.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { browserTest } from '../support/browsers.js';
import { source } from '../support/desk.js';
import { openPage, siteWithPackage } from './site.js';

/** Later takes come in a shuffled order, so each play has room for its cue's longest. */
async function hashesOf({ pack, sounds, module }) {
  const { createUISFX } = await import('/uisfx/index.js');
  const { Stage, LEAD } = await import('/page/stage.js');
  const takesOf = (cue) => sounds.filter((sound) => sound.cue === cue);
  const room = (cue) => 128 * Math.ceil(Math.max(...takesOf(cue).map((take) => take.frames)) / 128 + 8);
  const stage = new Stage(sounds.reduce((frames, { cue }) => frames + room(cue), LEAD) / 48000 + 1);
  const packs = module ? [(await import(module)).default] : [];
  const ui = createUISFX({ packs, pack, context: stage, cooldownMs: 0 });
  if (!(await ui.ready)) throw ui.error;
  let frame = 0;
  const starts = [];
  for (const { cue } of sounds) {
    ui.play(cue, { loop: false });
    starts.push(frame + LEAD);
    await stage.runTo((frame += room(cue)) / 48000, ui);
  }
  const sides = await stage.render();
  const hashes = [];
  for (const [index, { cue }] of sounds.entries()) {
    for (const { frames, channels } of takesOf(cue)) {
      const pcm = new Int16Array(frames * channels);
      for (let i = 0; i < pcm.length; i++) {
        pcm[i] = Math.round(sides[i % channels][starts[index] + Math.floor(i / channels)] * 32768);
      }
      const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', pcm));
      hashes.push(`${cue} ${[...digest].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`);
    }
  }
  await ui.destroy();
  return hashes;
}

const LATER_KEYS = path.join(source, 'tests/data/bank-2/sample.yaml');

browserTest('every take of every built-in pack, and of the later keys, has its golden hash', async (t, browser) => {
  const { desk, site } = await siteWithPackage(t);
  const page = await openPage(browser, site.url);
  const goldenFilesIn = (folder) => fs.readdirSync(folder).filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(fs.readFileSync(path.join(folder, file), 'utf8')));
  const builtIn = goldenFilesIn(path.join(source, 'golden'));
  assert.equal(builtIn.flatMap(({ sounds }) => sounds).length, 984);
  desk.ok(`uisfx-golden update --pack ${LATER_KEYS}`);
  desk.ok(`uisfx-render --pack ${LATER_KEYS} --target js --out sounds`);
  const [later] = goldenFilesIn(desk.path('golden'));
  for (const golden of [...builtIn, { ...later, module: `/sounds/${later.pack}.js` }]) {
    const heard = new Set(await page.evaluate(hashesOf, golden));
    const missing = golden.sounds.filter(({ cue, pcmSha256 }) => !heard.has(`${cue} ${pcmSha256}`));
    assert.deepEqual(missing.map(({ cue, take }) => `${golden.pack} ${cue} ${take}`), []);
  }
});
