// A real AudioContext, and a page's first moments: the lock, slow and failed loads, strict policies.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { browserTest } from '../support/browsers.js';
import { until } from '../support/desk.js';
import { openPage, siteWithPackage } from './site.js';

/** A script that the test runs would count as a gesture, so the page has its own and logs. */
async function siteRunning(t, script) {
  const made = await siteWithPackage(t, '<button>Go</button><script type="module" src="/main.js"></script>');
  made.desk.write('main.js', `import { createUISFX } from '/uisfx/index.js';
const contexts = (window.contexts = []);
window.AudioContext = class extends AudioContext { constructor(options) { contexts.push(super(options)); } };
const say = (...words) => console.log(words.join(' '));
const onOutcome = say;
for (const type of ['error', 'unhandledrejection']) addEventListener(type, () => say('uncaught'));
${script}`);
  return made;
}

const says = (page, line) => until(() => page.said.includes(line), () => `${line} in ${page.said} ${page.errors}`);

browserTest('before a gesture one-shots are dropped and loops wait', async (t, browser) => {
  const { site } = await siteRunning(t, `
    // Firefox's driver gives every page a gesture, so there the policy is played by the test.
    if (navigator.getAutoplayPolicy) {
      navigator.getAutoplayPolicy = () => 'disallowed';
      addEventListener('pointerdown', () => delete navigator.getAutoplayPolicy, true);
    }
    const ui = (window.ui = createUISFX({ onOutcome }));
    await ui.ready;
    const loop = ui.play('loading');
    await ui.play('success').ended;
    say('same', ui.play('loading') === loop, 'unlocked', await ui.unlock(), 'contexts', contexts.length);`);
  const page = await openPage(browser, site.url);
  await says(page, 'same true unlocked false contexts 0');
  await page.mouse.click(20, 20);
  await says(page, 'loading started');
  assert.equal(await page.evaluate(() => window.ui.unlock()), true);
  await page.evaluate(() => window.ui.play('press').ended);
  assert.deepEqual(page.said,
    ['success locked', 'same true unlocked false contexts 0', 'loading started', 'press started']);
  assert.deepEqual(site.requests.filter((url) => /packs|embedded/.test(url)), ['/uisfx/packs/minimal.js']);

  await page.evaluate(() => window.ui.stopAll());
  await until(() => page.evaluate(() => window.contexts[0].state === 'suspended'));
  await page.evaluate(() => void window.ui.play('recording'));
  await says(page, 'recording started');
  await page.evaluate(() => window.ui.destroy());
  assert.deepEqual(await page.evaluate(() => window.contexts.map(({ state }) => state)), ['closed']);
}, { blocksAutoplay: true });

browserTest('while a pack loads, one-shots are dropped and loops wait', async (t, browser) => {
  const { site } = await siteRunning(t, 'window.ui = createUISFX({ onOutcome }); say(await ui.ready);');
  let release;
  site.intercept = (url) => url.endsWith('glass.js') && new Promise((resolve) => (release = resolve));
  const page = await openPage(browser, site.url);
  await says(page, 'true');
  await page.mouse.click(20, 20);
  await page.evaluate(async () => {
    await window.ui.unlock();
    window.ui.setPack('glass');
    window.ui.play('loading');
    window.ui.play('recording').stop();
    await window.ui.play('success').ended;
  });
  await until(() => release);
  release(false);
  await says(page, 'loading started');
  assert.deepEqual(page.said, ['true', 'success not-loaded', 'loading started']);
});

browserTest('it plays from plain http under a strict policy, and says why if it cannot', async (t, browser) => {
  const { desk, site } = await siteRunning(t, `
    const packs = location.search ? [(await import('/sounds/glass.js')).default] : [];
    const ui = createUISFX({ packs, pack: 'glass', onOutcome, onError: (error) => say(error.message) });
    const waiting = ui.play('loading');
    say('secure', isSecureContext, 'ready', await ui.ready);
    if (ui.error) say('silent', await waiting.ended, ui.play('success') === null, await ui.unlock());`);
  const url = `http://app.test:${site.port}/`;

  for (const policy of ["default-src 'self'", "default-src 'none'"]) {
    site.headers['content-security-policy'] = `${policy}; script-src 'self' 'wasm-unsafe-eval'`;
    const page = await openPage(browser, url);
    await says(page, 'secure false ready true');
    await page.mouse.click(20, 20);
    await says(page, 'loading started');
    await page.close();
  }

  const failsWith = async (address, cause) => {
    const page = await openPage(browser, address);
    await says(page, 'silent  true false');
    assert.match(page.said.find((line) => line.startsWith('uisfx-web cannot play glass: ')), cause);
    assert.ok(!page.said.includes('uncaught'));
    await page.close();
  };
  site.headers['content-security-policy'] = "default-src 'self'";
  await failsWith(url, /WebAssembly/);
  site.headers = {};
  desk.ok('uisfx-render --pack glass --target js --out sounds');
  fs.writeFileSync(desk.path('sounds/glass.js'), desk.read('sounds/glass.js').replace(/(bank: ".{200})..../, '$1AAAA'));
  await failsWith(`${url}?damaged`, /the bank is damaged: its checksum is wrong/);
  site.intercept = (path, response) => path.includes('/packs/') && response.writeHead(404).end();
  await failsWith(url, /module/);
});

browserTest('preferences win over options, follow other tabs, and survive any storage', async (t, browser) => {
  const { site } = await siteWithPackage(t);
  const context = await browser.newContext();
  const [first, second] = [await openPage(context, site.url), await openPage(context, site.url)];
  const create = (page) => page.evaluate(async () => {
    window.ui = (await import('/uisfx/index.js')).createUISFX({ pack: 'soft', volume: 0.8, preferences: {} });
  });
  const settingsOf = (page) => page.evaluate(() => `${window.ui.getPack()} ${window.ui.getVolume()} ${window.ui.isEnabled()}`);
  const saved = () => first.evaluate(() => JSON.parse(localStorage.getItem('uisfx:preferences')));
  await create(first);
  await create(second);
  assert.equal(await saved(), null);
  await first.evaluate(() => [window.ui.setPack('zen'), window.ui.setEnabled(false)]);
  assert.deepEqual(await saved(), { pack: 'zen', volume: 0.8, enabled: false });
  await until(async () => (await settingsOf(second)) === 'zen 0.8 false');
  await create(first);
  assert.equal(await settingsOf(first), 'zen 0.8 false');

  assert.deepEqual(await first.evaluate(async () => {
    const { createUISFX } = await import('/uisfx/index.js');
    const refuse = () => {
      throw new Error('no');
    };
    const texts = ['{', 'null', '7', '{"pack": "gone", "volume": "1", "enabled": 0}', '{"volume": 9}'];
    return [refuse, ...texts.map((text) => () => text)].map((getItem) => {
      const ui = createUISFX({ volume: 0.5, preferences: { key: 'other', storage: { getItem, setItem: refuse } } });
      const found = `${ui.getPack()} ${ui.getVolume()} ${ui.isEnabled()}`;
      ui.setVolume(0.25);
      return `${found} ${ui.getVolume()}`;
    });
  }), [...Array(5).fill('minimal 0.5 true 0.25'), 'minimal 1 true 0.25']);
});
