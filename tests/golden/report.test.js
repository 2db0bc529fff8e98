// Opens a diff report in each browser.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { browserTest } from '../support/browsers.js';

const about = `</span><img src=x onerror="document.title='broken'"> & "more"`;
const folder = mkdtempSync(join(tmpdir(), 'uisfx-test-'));

function writePack(name, cues) {
  const layers = [{ osc: { wave: 'sine' } }];
  const pack = { pack: 'acme', catalog: 'none', instruments: { default: { layers } }, cues };
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, 'acme.yaml'), JSON.stringify(pack));
}

async function openReport(browser, ...flags) {
  execFileSync('uisfx-golden', ['diff', '--against', 'old', ...flags], { cwd: folder });
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => /^data:|uisfx-diff/.test(request.url()) || problems.push(request.url()));
  await page.goto(pathToFileURL(join(folder, 'uisfx-diff.html')).href);
  return { page, problems };
}

before(() => {
  const cue = (pitch, length = '100ms') => ({ about, notes: [{ at: '0ms', pitch, length }] });
  writePack('old', { big: cue('A4'), aslight: cue('A4'), same: cue('C5'), gone: cue('D5') });
  writePack('packs', { big: cue('A6', '300ms'), aslight: cue('Bb4'), same: { ...cue('C5'), priority: 2 }, added: cue('E5') });
});

after(() => rmSync(folder, { recursive: true }));

browserTest('the biggest change comes first, and the page needs nothing else', async (_, browser) => {
  const { page, problems } = await openReport(browser);
  assert.deepEqual(await page.locator('h2').allTextContents(), ['acme/big', 'acme/aslight', 'acme/added', 'acme/gone']);
  assert.equal(await page.locator('article header .faint').first().textContent(), about);
  assert.deepEqual(await page.$$eval('img', (all) => all.map((image) => image.naturalWidth > 0)), Array(6).fill(true));
  assert.equal((await page.locator('td').textContent()).trim(), 'priority (0 to 2)');

  await page.getByLabel('Filter').fill('Vanished');
  assert.deepEqual(await page.locator('article:visible h2').allTextContents(), ['acme/gone']);
  assert.deepEqual(problems, []);
});

browserTest('"Play both" plays the old sound and then the new one', async (_, browser) => {
  const { page } = await openReport(browser);
  await page.evaluate(() => {
    window.played = [];
    document.addEventListener('ended', ({ target }) => window.played.push(Math.round(target.duration * 1000)), true);
  });
  await page.getByRole('button', { name: 'Play both' }).first().click();
  await page.waitForFunction(() => window.played.length === 2);
  assert.deepEqual(await page.evaluate(() => window.played), [110, 310]);
});

browserTest('sounds past --limit keep their figures', async (_, browser) => {
  const { page } = await openReport(browser, '--limit', '1');
  assert.equal(await page.locator('audio').count(), 2);
  assert.equal(await page.locator('dl').count(), 6);
});
