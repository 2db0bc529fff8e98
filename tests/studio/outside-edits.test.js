import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { RECIPE, visit } from './visit.js';

browserTest('Save is refused once the file has changed, and the moves can be carried over', async (t, browser) => {
  const { desk, page } = await visit(t, browser, RECIPE, { cue: 'success' });
  await page.slider('transpose').press('ArrowLeft');
  await page.shows('#unsaved-count', '1 unsaved value');
  const theirs = `${RECIPE}  error: {ring: 2}\n`;
  desk.write('acme.yaml', theirs);
  await page.button('Save').click();
  await page.shows('#message.bad', 'has changed since');
  assert.equal(desk.read('acme.yaml'), theirs);

  await page.button('Apply them to the new text').click();
  await page.button('Save').click();
  await page.shows('#message', 'Saved acme.yaml');
  assert.equal(desk.read('acme.yaml'), theirs.replace('0.1 s', '0.1 s, transpose: -0.5st'));
});

browserTest('a value follows its item when an editor reorders them, and a clash is listed', async (t, browser) => {
  const rules = ['  - {ring: 0.5}\n', '  - {when: {name: success}, stretch: 2}\n'];
  const { desk, page } = await visit(t, browser, `${RECIPE}arrange:\n${rules.join('')}`, { cue: 'success' });
  await page.locator('summary', { hasText: /rule stretch\s*acme/ }).click();
  await page.locator('[data-path="arrange[1].stretch"] .typed').fill('3');
  await page.getByLabel('loudness, typed').fill('-22');
  await page.keyboard.press('Enter');
  await page.shows('#unsaved-count', '2 unsaved values');
  const theirs = `${RECIPE.replace('{', '{level: light, ')}arrange:\n${rules[1]}${rules[0]}`;
  desk.write('acme.yaml', theirs);
  await page.button('Apply them to the new text').click();
  await page.shows('#message.warn', /clash[^]*cues.success.loudness: -22 LUFS/);
  await page.button('Save').click();
  await page.shows('#message', 'Saved acme.yaml');
  assert.equal(desk.read('acme.yaml'), theirs.replace('stretch: 2', 'stretch: 3'));
});

browserTest('B stays in front through a save that plays nothing', async (t, browser) => {
  const { desk, page } = await visit(t, browser, RECIPE, { cue: 'success' });
  await page.shows('#spectrum-side', 'A: acme');
  await page.button('Play B').click();
  await page.shows('#spectrum-side', 'B: soft');
  desk.write('acme.yaml', `${RECIPE}about: retitled\n`);
  await page.shows('#pack-about', 'retitled');
  await page.shows('#findings', 'No lint findings');
  assert.equal(await page.locator('#spectrum-side').textContent(), 'B: soft, its base');
  desk.write('acme.yaml', RECIPE.replace('1.0', '2'));
  await page.shows('#spectrum-side', 'A: acme');
});

browserTest('a broken save shows its errors and keeps the last good sounds', async (t, browser) => {
  const { desk, page } = await visit(t, browser, 'extends: sofd\n', { cue: 'success' });
  await page.shows('#problems', "did you mean 'soft'");
  desk.write('acme.yaml', RECIPE);
  await page.slider('stretch').waitFor();

  desk.write('acme.yaml', RECIPE.replace('stretch', 'strech'));
  await page.shows('#problems', /last good save[^]*acme.yaml:4:13[^]*stretch/);
  await page.button('Play A').click();
  await page.shows('#log', 'success played');

  desk.write('acme.yaml', RECIPE.replace('stretch: 1.0', 'stretch: 20'));
  await page.locator('#problems').waitFor({ state: 'hidden' });
  await page.shows('#log li', /×2.*success played/);
  await page.shows('#findings', /acme\/success lasts/);
});
