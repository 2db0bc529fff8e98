import assert from 'node:assert/strict';
import fs from 'node:fs';
import { browserTest } from '../support/browsers.js';
import { Desk } from '../support/desk.js';
import { RECIPE, openPage, startStudio, visit } from './visit.js';

browserTest('moving, reverting and saving change only the values that were moved', async (t, browser) => {
  const { desk, page, studio } = await visit(t, browser, RECIPE, { cue: 'success' });
  await page.shows('[data-path="cues.success.level"] .origin', 'catalog');
  await page.shows('.remark', /Shared with \d+ other cues\./);

  // A loudness takes the level's row away, which must not end the drag.
  const { x, y, width, height } = await page.slider('loudness').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 3, y + height / 2);
  await page.shows('#log', 'success played');
  await page.getByRole('gridcell', { name: 'success in acme, unsaved' }).waitFor();
  await page.shows('#side-a', /−2[4-8]\.\d LUFS/);
  await page.mouse.move(x - 20, y + 40);
  await page.shows('#side-a', '−38.0 LUFS');
  await page.mouse.up();
  await page.locator('[data-path="cues.success.level"]').waitFor({ state: 'detached' });
  await page.button('Revert').click();
  await page.locator('#unsaved').waitFor({ state: 'hidden' });
  assert.equal(desk.read('acme.yaml'), RECIPE);

  const cooldown = page.getByLabel('cooldown, typed');
  await cooldown.fill('soon');
  await cooldown.press('Enter');
  await page.shows('#message.bad', "'soon' is not a time");
  await cooldown.fill('0.25');
  await cooldown.press('Enter');
  await page.slider('transpose').press('ArrowRight');
  await page.shows('#unsaved-count', '2 unsaved values');
  await page.reload();
  await page.button('Save').click();
  await page.shows('#message', 'Saved acme.yaml');
  assert.equal(desk.read('acme.yaml'), RECIPE.replace('0.1 s', '0.25 s, transpose: +0.5st'));
  await page.shows('#spectrum-side', /^A: acme$/);
  await page.button('Play B').click();
  await page.shows('#spectrum-side', 'B: acme, previous save');

  await page.slider('transpose').press('ArrowRight');
  await page.shows('#unsaved-count', '1 unsaved value');
  studio.kill('SIGINT');
  assert.equal(await studio.ended, 0);
  assert.match(studio.said, /1 value moved but not saved:\n {2}acme.yaml {2}cues.success.transpose: \+1st/);
  await page.shows('#offline', 'The studio has stopped');
});

browserTest('refused text stays in view and holds Save back, however Save is asked for', async (t, browser) => {
  const { desk, page } = await visit(t, browser, RECIPE, { cue: 'success' });
  const cooldown = page.getByLabel('cooldown, typed');
  const click = () => page.button('Save').click();
  const keys = () => page.keyboard.press('Control+s');
  await cooldown.fill('250ms');
  await click();
  await page.shows('#message', 'Saved acme.yaml');
  const saved = RECIPE.replace('0.1 s', '250ms');
  assert.equal(desk.read('acme.yaml'), saved);

  await page.slider('transpose').press('ArrowRight');
  for (const [text, save] of [['1,5', click], ['90s', keys], ['2,5', keys], ['80s', click]]) {
    await cooldown.fill(text);
    await save();
    await page.shows('#message.bad', new RegExp(`^Nothing was saved[^]*${text}`));
    assert.equal(await cooldown.inputValue(), text);
  }
  await page.slider('transpose').press('ArrowRight');
  await page.getByRole('gridcell', { name: 'error in acme' }).click();
  await page.locator('[data-path="cues.error.ring"]').waitFor();
  await keys();
  await page.shows('#message.bad', /^Nothing was saved[^]*cues.success.cooldown[^]*80s/);
  await page.getByRole('gridcell', { name: 'success in acme' }).click();
  await page.locator('[data-path="cues.success.cooldown"] [aria-invalid=true]').waitFor();
  assert.equal(await cooldown.inputValue(), '80s');
  assert.equal(desk.read('acme.yaml'), saved);

  await page.button('Discard the refused text').click();
  assert.equal(await cooldown.inputValue(), '250ms');
  await cooldown.fill('1.2s');
  await cooldown.press('Enter');
  await cooldown.fill('1.5');
  await keys();
  await page.shows('#message', 'Saved acme.yaml');
  assert.equal(desk.read('acme.yaml'), RECIPE.replace('0.1 s', '1.5s, transpose: +1st'));
});

browserTest('a pack whose path is not UTF-8 can be tuned and saved', async (t, browser) => {
  const desk = new Desk(t);
  const file = Buffer.concat([Buffer.from(desk.path('packs/')), Buffer.from('caf\xe9.yaml', 'latin1')]);
  fs.mkdirSync(desk.path('packs'));
  fs.writeFileSync(file, `pack: cafe\n${RECIPE}`);
  const page = await openPage(t, browser, (await startStudio(desk)).url);
  await page.getByRole('gridcell', { name: 'success in caf%E9' }).click();
  await page.locator('[data-path="cues.success.cooldown"]').getByLabel('cooldown, typed').fill('0.3');
  await page.button('Save').click();
  await page.shows('#message', 'Saved packs/caf\uFFFD.yaml');
  assert.equal(fs.readFileSync(file, 'utf8'), `pack: cafe\n${RECIPE.replace('0.1 s', '0.3 s')}`);
});

browserTest('everything can be reached from the keyboard', async (t, browser) => {
  const { desk, page } = await visit(t, browser, RECIPE);
  const focused = (name) => page.locator(`[aria-label="${name}"]:focus-visible`).waitFor();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.shows('#matches', '78 cues');
  await press('/');
  await page.keyboard.type('switch turns');
  await page.shows('#matches', '2 cues');
  await press('Enter', 'ArrowDown', 'ArrowRight');
  await focused('toggle-off in arcade');
  await press('ArrowLeft');
  await page.locator('[data-path="cues.toggle-off.ring"] .typed').waitFor();
  await page.shows('#save-target', 'acme.yaml');
  await press('b');
  await page.shows('#spectrum-side', 'B: soft, its base');

  await press('v', 'ArrowRight', 'ArrowRight');
  await page.shows('#unsaved-count', '1 unsaved value');
  await focused('transpose');
  await press('Control+s');
  await page.shows('#message', 'Saved acme.yaml');
  assert.equal(desk.read('acme.yaml'), `${RECIPE}  toggle-off:\n    transpose: +1st\n`);
  await focused('transpose');

  await press('m', 'Tab', 'Enter');
  await page.shows('#log', 'undo played');
  await press('?');
  await page.getByRole('dialog', { name: 'Keys' }).waitFor();
  await press('Escape');

  const names = await page.locator('body').ariaSnapshot();
  assert.doesNotMatch(names, /- (button|slider|textbox|searchbox|combobox|checkbox|switch|img)(?! ")/);
});
