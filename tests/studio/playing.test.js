import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { Desk, peakOf, tonePack, until } from '../support/desk.js';
import { openPage, startStudio, visit } from './visit.js';

const sounding = (samples) => [...samples].filter((sample) => sample !== 0);

/** The page plays the samples of the rendered file, whatever pauses a busy machine puts in. */
async function assertHeard(page, desk, file) {
  const expected = sounding(desk.samples(file));
  await page.waitForFunction((count) => window.heard.filter(Boolean).length >= count, expected.length);
  assert.deepEqual(sounding(await page.evaluate(() => window.heard.splice(0))), expected);
}

browserTest('with no device, the page plays the samples that would be shipped', async (t, browser) => {
  const { desk, page } = await visit(t, browser, tonePack('440Hz'), { cue: 'beep', listen: true });
  desk.ok('uisfx-render --pack acme.yaml --out before');
  await page.shows('#output', 'in this page');
  await page.getByRole('gridcell', { name: 'beep in acme' }).click();
  await assertHeard(page, desk, 'before/tones/beep.wav');

  desk.write('moved.yaml', tonePack('440Hz').replace('beep: {', 'beep: {transpose: +12st, '));
  desk.ok('uisfx-render --pack moved.yaml --out after');
  await page.slider('transpose').press('End');
  await assertHeard(page, desk, 'after/tones/beep.wav');

  await page.shows('#reference option:first-child >> xpath=..', 'acme, as saved');
  await page.button('Play B').click();
  await assertHeard(page, desk, 'before/tones/beep.wav');
});

browserTest('a device plays in place of the page, until it vanishes', async (t, browser) => {
  const desk = new Desk(t);
  desk.write('acme.yaml', tonePack('440Hz'));
  const refused = desk.run('uisfx-preview', 'studio', '--audio', 'device');
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /--audio page/);

  const server = await desk.startSoundServer();
  const recorded = await desk.startRecorder();
  const page = await openPage(t, browser, `${(await startStudio(desk, '--pack', 'acme.yaml')).url}#pack=acme&cue=hum`);
  await page.shows('#output', 'on the device');
  await page.button('Play A').click();
  await until(() => peakOf(recorded()) > 0.01);
  server.kill('SIGKILL');
  await page.shows('#output', 'in this page');
  await page.keyboard.press('Escape');
  await page.shows('#log', 'hum stopped');
});

browserTest('the mock app is refused by the engine, and its scenario runs the same way', async (t, browser) => {
  const { desk, page } = await visit(t, browser, 'extends: soft\ncues: {undo: {cooldown: 10s}}\n');
  await page.shows('#matches', '78 cues');
  await page.button('Undo').dblclick();
  await page.shows('#log .refused', /undo refused: cooldown./);
  await page.getByLabel('Message').pressSequentially('hi');
  await page.getByRole('switch', { name: 'Alerts' }).click();
  await page.getByRole('gridcell', { name: 'badge in glass' }).click();
  await page.getByLabel('Make it fail').click();
  await page.button('Upload').click();
  await page.shows('#log', 'error played');

  await page.button('Save as scenario').click();
  desk.write('downloads/studio.scenario.yaml', await browser.firstDownload());
  desk.ok('uisfx-preview run downloads/studio.scenario.yaml --out mix.wav --trace trace.jsonl');
  const trace = desk.trace('trace.jsonl');
  const plays = trace.filter(({ event, cue }) => event === 'play' && !['hover', 'press', 'focus'].includes(cue));
  assert.deepEqual(plays.map(({ cue, outcome }) => `${cue} ${outcome}`).filter((play) => !play.startsWith('typing')), [
    'undo started', 'undo cooldown', 'toggle-on started', 'badge started', 'check started', 'loading started', 'error started',
  ]);
  const loading = plays.find(({ cue }) => cue === 'loading');
  assert.ok(trace.some(({ event, id }) => event === 'stop' && id === loading.id));
  assert.match(desk.read('downloads/studio.scenario.yaml'), /pack: "?glass/);
  assert.ok(peakOf(desk.samples('mix.wav')) > 0.01);
});
