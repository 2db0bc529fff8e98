// Starts the studio in a private folder and opens its page in Chromium.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { launchChromium } from '../support/chromium.js';
import { Desk, until } from '../support/desk.js';

const browser = await launchChromium();
after(() => browser.close());

/** Keeps every sample that the page sends to the loudspeaker, in `heard`. */
function tapLoudspeaker() {
  const tap = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([[left]]) {
      if (left?.some((sample) => sample !== 0)) this.port.postMessage(left);
      return true;
    }
  })`;
  const { connect } = AudioNode.prototype;
  window.heard = [];
  AudioNode.prototype.connect = function (target) {
    this.context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(tap)}`).then(() => {
      const node = new AudioWorkletNode(this.context, 'tap', { numberOfOutputs: 0 });
      node.port.onmessage = ({ data }) => window.heard.push(...data);
      connect.call(this, node);
      window.tapped = true;
    });
    return connect.call(this, target);
  };
}

export async function startStudio(desk, ...flags) {
  const studio = desk.start('uisfx-preview', 'studio', '--pack', 'acme.yaml', ...flags);
  await until(() => String(studio.output()).endsWith('\n'), () => studio.said);
  return { studio, url: String(studio.output()).trim() };
}

/** Any script error, or anything that the page's own policy blocks, fails the test. */
export async function openPage(test, url, { listen = false } = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, bypassCSP: listen });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (line) => line.text().includes('Content Security Policy') && errors.push(line.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(40_000);
  if (listen) await page.addInitScript(tapLoudspeaker);
  await page.goto(url);
  if (listen) await page.waitForFunction(() => window.tapped);
  page.shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  page.slider = (name) => page.getByRole('slider', { name, exact: true });
  page.button = (name) => page.getByRole('button', { name, exact: true });
  return page;
}

export async function visit(test, recipe, { cue = '', listen = false } = {}) {
  const desk = new Desk(test);
  desk.write('acme.yaml', recipe);
  const { studio, url } = await startStudio(desk);
  return { desk, studio, url, page: await openPage(test, `${url}#pack=acme&cue=${cue}`, { listen }) };
}
