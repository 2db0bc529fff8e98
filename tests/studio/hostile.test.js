import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import { browserTest } from '../support/browsers.js';
import { visit } from './visit.js';

const MARKUP = '</script><img id=planted src=x onerror="window.planted=1">';

browserTest("a recipe's text stays text", async (t, browser) => {
  const text = JSON.stringify(`${MARKUP}\n\nevent: replaced\ndata: 1\n\n`);
  const recipe = `extends: soft\nabout: ${text}\ncues:\n  success: {about: ${text}, stretch: 20, lint: {waive: {length: ${text}}}}\n`;
  const { desk, page } = await visit(t, browser, recipe, { cue: 'success' });
  for (const place of ['#pack-about', '#sound-about', '#findings']) await page.shows(place, MARKUP);
  desk.write('acme.yaml', `'${MARKUP}': 1\n`);
  await page.shows('#problems', MARKUP);
  assert.equal(await page.locator('#planted, #offline:visible').count(), 0);
  assert.equal(await page.evaluate(() => window.planted), undefined);
});

browserTest('another page can neither drive nor frame the studio, even if it learns the address', async (t, browser) => {
  const recipe = 'extends: soft\n';
  const { desk, page, url } = await visit(t, browser, recipe, { cue: 'hover' });
  await page.slider('ring').press('ArrowRight');
  await page.shows('#unsaved-count', '1 unsaved value');

  const site = http.createServer((_, response) => response.end('<!doctype html><title>Another site</title>'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    site.close();
    site.closeAllConnections();
  });
  // Firefox reports each blocked request as an error of this page, which openPage would not allow.
  const other = await browser.newPage();
  await other.goto(`http://127.0.0.1:${site.address().port}/`);
  const attempts = await other.evaluate((studio) => Promise.allSettled([
    fetch(`${studio}api/cues?pack=acme`),
    fetch(`${studio}api/save?pack=acme`, { method: 'POST', mode: 'no-cors' }),
    fetch(`${studio}api/revert?pack=acme`, { method: 'POST', mode: 'no-cors', referrerPolicy: 'no-referrer' }),
  ]).then((results) => results.map(({ status }) => status)), url);
  assert.equal(attempts[0], 'rejected');
  assert.equal(desk.read('acme.yaml'), recipe);
  await page.reload();
  await page.shows('#unsaved-count', '1 unsaved value');
  assert.match((await page.request.get(url)).headers()['content-security-policy'], /frame-ancestors 'none'/);

  assert.equal((await other.goto(new URL(url).origin)).status(), 403);
  await other.getByText('open the whole address').waitFor();
  // A browser itself sends every name under .localhost to the loopback address.
  assert.equal((await other.goto(url.replace('127.0.0.1', 'rebound.localhost'))).status(), 403);
  await other.getByText('only to 127.0.0.1').waitFor();
});
