// Starts the studio in a private folder and opens its page.
import assert from 'node:assert/strict';
import { Desk, until } from '../support/desk.js';

export const RECIPE = `# Acme's sounds.
extends: soft
cues:
  success: {stretch: 1.0,   cooldown: 0.1 s}  # the signature
`;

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

/** Playwright's `bypassCSP` does nothing in Firefox. */
async function allowDataScripts(route) {
  const response = await route.fetch();
  const headers = response.headers();
  headers['content-security-policy'] += "; script-src 'self' data: 'unsafe-eval'";
  await route.fulfill({ response, headers });
}

export async function startStudio(desk, ...flags) {
  const studio = desk.start('uisfx-preview', 'studio', ...flags);
  await until(() => String(studio.output()).endsWith('\n'), () => studio.said);
  return { studio, url: String(studio.output()).trim() };
}

/** Any script error, or anything that the page's own policy blocks, fails the test. */
export async function openPage(test, browser, url, { listen = false } = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (line) => /Content.Security.Policy/.test(line.text()) && errors.push(line.text()));
  test.after(() => assert.deepEqual(errors, []));
  page.setDefaultTimeout(40_000);
  if (listen) {
    await page.addInitScript(tapLoudspeaker);
    await page.route(new URL('.', url).href, allowDataScripts);
  }
  await page.goto(url);
  if (listen) await page.waitForFunction(() => window.tapped);
  page.shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  page.slider = (name) => page.getByRole('slider', { name, exact: true });
  page.button = (name) => page.getByRole('button', { name, exact: true });
  return page;
}

export async function visit(test, browser, recipe, { cue = '', listen = false } = {}) {
  const desk = new Desk(test);
  desk.write('acme.yaml', recipe);
  const { studio, url } = await startStudio(desk, '--pack', 'acme.yaml');
  return { desk, studio, url, page: await openPage(test, browser, `${url}#pack=acme&cue=${cue}`, { listen }) };
}
