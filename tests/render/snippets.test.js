// The code in docs/exports.md, as a reader would paste it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { browserTest } from '../support/browsers.js';
import { Desk, source, until } from '../support/desk.js';
import { serve } from './site.js';

const page = fs.readFileSync(path.join(source, 'docs/exports.md'), 'utf8');
const snippet = (language) => page.match(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``))[1];

function webApp(t) {
  const desk = new Desk(t);
  fs.symlinkSync(path.join(source, 'tests/node_modules'), desk.path('node_modules'));
  desk.ok(`${snippet('sh').match(/^uisfx-render .*/m)[0]} --cue press --cue success`);
  desk.write('package.json', '{"type": "module"}');
  desk.write('src/sounds.ts', snippet('ts'));
  return desk;
}

test('the web snippet passes tsc --strict, and runs on a server', (t) => {
  const desk = webApp(t);
  const tsc = 'node node_modules/typescript/bin/tsc --strict --verbatimModuleSyntax --types howler --target es2020 src/sounds.ts';
  desk.ok(`${tsc} --module esnext --moduleResolution bundler --noEmit`);
  desk.ok(`${tsc} --module nodenext`);
  desk.write('server.js', "import { play } from './src/sounds.js';\nconsole.log(await play('press'));");
  assert.equal(desk.ok('node server.js'), 'undefined\n');
});

browserTest('a Vite build of the web snippet plays its cue', async (t, browser) => {
  const desk = webApp(t);
  desk.write('index.html', '<!doctype html><button>Play</button><script type="module" src="/src/main.ts"></script>');
  desk.write('src/main.ts', `import { play } from './sounds';
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
  if (duration) {
    const from = Math.round(offset * this.buffer.sampleRate);
    const peak = Math.max(...this.buffer.getChannelData(0).subarray(from, from + 4800));
    this.addEventListener('ended', () => (window.played = { offset, duration, peak }));
  }
  start.call(this, when, offset, duration);
};
document.querySelector('button').onclick = () => play('success');
`);
  desk.ok('node node_modules/vite/bin/vite.js build');
  const tab = await browser.newPage();
  await tab.goto(await serve(t, desk.path('dist')));
  await tab.click('button');
  await until(() => tab.evaluate(() => window.played));
  const { offset, duration, peak } = await tab.evaluate(() => window.played);
  const [offsetMs, durationMs] = JSON.parse(desk.read('public/sounds/glass/sprite.json')).sprite.success;
  assert.deepEqual([offset, duration].map((seconds) => Math.round(seconds * 1000)), [offsetMs, Math.round(durationMs)]);
  assert.ok(peak > 0.01);
});

test('the C snippet compiles and plays a take', (t) => {
  const desk = new Desk(t);
  desk.ok('uisfx-render --pack arcade --cue success --target c --out .');
  desk.write('main.c', `#include <stdint.h>
static uint32_t played;
static void dac_play(const int16_t *samples, uint32_t frames, int channels, long rate) {
  if (samples && channels && rate == 48000) played = frames;
}
${snippet('c')}
int main(void) { play(UISFX_ARCADE_SUCCESS); return played < 1000; }
`);
  desk.ok('gcc -std=c89 -Wall -Wextra -pedantic -Werror main.c -o main');
  desk.ok('./main');
});
