// data-uisfx attributes, under a real mouse and keyboard.
import assert from 'node:assert/strict';
import { browserTest } from '../support/browsers.js';
import { openPage, siteWithPackage } from './site.js';

const ALL = 'data-uisfx="select" data-uisfx-hover="hover" data-uisfx-press="press" data-uisfx-release="release"';
const BODY = `<style>body > * { display: block; margin: 12px }</style>
<button id="all" ${ALL} onclick="event.stopPropagation()"><b id="left">Left</b> <i id="right">Right</i></button>
<button id="off" disabled ${ALL}>Off</button>
<div aria-disabled="true"><span id="dimmed" ${ALL}>Dimmed</span></div>
<div id="custom" role="button" tabindex="0" data-uisfx="open" data-uisfx-pack="glass">Custom</div>
<label data-uisfx-press="press"><input id="text"></label>
<div id="host"><template shadowrootmode="open">
  <button id="one" ${ALL}>One</button><button id="two" data-uisfx-hover="focus">Two</button>
</template></div>
<button id="typo" data-uisfx="sucess">Typo</button>`;

browserTest('bindings', async (t, browser) => {
  const { site } = await siteWithPackage(t, BODY);
  const page = await openPage(browser, site.url);
  await page.evaluate(async () => {
    const { bindUISFX } = await import('/uisfx/index.js');
    window.played = [];
    window.binding = bindUISFX();
    const { player } = window.binding;
    const { play } = player;
    player.play = (cue) => [play(cue), window.played.push(cue)];
  });
  const played = () => page.evaluate(() => window.played.splice(0).join(' '));
  const moveTo = async (id) => {
    const { x, y, width, height } = await page.evaluate((name) => {
      const scope = document.getElementById(name) ? document : document.getElementById('host').shadowRoot;
      return scope.getElementById(name).getBoundingClientRect().toJSON();
    }, id);
    await page.mouse.move(x + width / 2, y + height / 2);
  };
  const click = async (id, button = 'left') => {
    await moveTo(id);
    await page.mouse.down({ button });
    await page.mouse.up({ button });
    return played();
  };
  const press = async (id, key) => {
    await page.focus(`#${id}`);
    await page.keyboard.press(key);
    return played();
  };

  assert.equal(await click('left'), 'hover press release select');
  assert.equal(await click('right', 'middle'), '');
  assert.equal(await click('off'), '');
  assert.equal(await click('dimmed'), '');
  assert.equal(await click('one'), 'hover press release select');
  for (const id of ['two', 'one', 'custom', 'one']) await moveTo(id);
  assert.equal(await played(), 'focus hover hover');

  assert.equal(await press('all', 'Space'), 'press release select');
  assert.equal(await press('all', 'Enter'), 'press select release');
  assert.equal(await press('all', 'a'), '');
  assert.equal(await press('text', 'Space'), '');
  assert.equal(await press('custom', 'Enter'), 'open');
  assert.equal(await page.evaluate(() => window.binding.player.getPack()), 'glass');

  await page.dispatchEvent('#all', 'pointerover', { pointerType: 'touch' });
  assert.equal(await click('typo'), '');
  assert.equal(page.said.length, 1);
  await page.evaluate(() => window.binding.unbind());
  assert.equal(await click('left'), '');
  assert.deepEqual(page.errors, []);
});
