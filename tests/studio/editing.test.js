import assert from 'node:assert/strict';
import test from 'node:test';
import { until } from '../support/desk.js';
import { visit } from './visit.js';

const RECIPE = `# Acme's sounds.
extends: soft
cues:
  success: {stretch: 1.0,   cooldown: 0.1 s}  # the signature
`;

test('moving, reverting and saving change only the values that were moved', async (t) => {
  const { desk, page, studio } = await visit(t, RECIPE, { cue: 'success' });
  await page.shows('[data-path="cues.success.level"] .origin', 'catalog');
  await page.shows('.remark', /Shared with \d+ other cues\. Moving a value copies the instrument/);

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
  // The watcher reports the save a moment later, which brings A to the front once more.
  await until(async () => {
    await page.button('Play B').click();
    await page.waitForTimeout(500);
    return (await page.locator('#spectrum-side').textContent()) === 'B: acme, previous save';
  }, () => 'B never showed the previous save');

  await page.slider('transpose').press('ArrowRight');
  await page.shows('#unsaved-count', '1 unsaved value');
  studio.kill('SIGINT');
  assert.equal(await studio.ended, 0);
  assert.match(studio.said, /1 value moved but not saved:\n {2}acme.yaml {2}cues.success.transpose: \+1st/);
  await page.shows('#offline', 'The studio has stopped');
});

test('Save is refused once the file has changed, and the moves can be carried over', async (t) => {
  const { desk, page } = await visit(t, RECIPE, { cue: 'success' });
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

test('a broken save shows its errors and keeps the last good sounds', async (t) => {
  const { desk, page } = await visit(t, 'extends: sofd\n', { cue: 'success' });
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

test('everything can be reached from the keyboard', async (t) => {
  const { desk, page } = await visit(t, RECIPE);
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
