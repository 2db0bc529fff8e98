// uisfx-web beside the uisfx npm package, in the browsers of the tests.
import fs from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

import { launchers } from '../support/browsers.js';
import { Desk, source } from '../support/desk.js';
import { openPage, packageFolder, serve } from '../web/site.js';
import { median } from './timing.js';

const bundleOf = (entry) => buildSync({
  stdin: { contents: `export { createUISFX, bindUISFX } from ${JSON.stringify(entry)};`, resolveDir: path.join(source, 'tests') },
  bundle: true, splitting: true, minify: true, format: 'esm', outdir: 'out', write: false,
}).outputFiles.find((file) => file.path.endsWith('stdin.js')).contents;

/** Each cue's first play in a new page, with a pause between as in real use. */
async function timeFirstPlays({ entry, pack, cues }) {
  const ui = (await import(entry)).createUISFX({ pack });
  if (!(await ui.unlock())) throw new Error('the browser allows no sound');
  const times = [];
  for (const cue of cues) {
    await new Promise((resolve) => setTimeout(resolve, 40));
    const start = performance.now();
    const handle = ui.play(cue);
    await null;
    times.push(performance.now() - start);
    if (!handle) throw new Error(`${cue} did not play`);
    setTimeout(() => handle.stop(), 5);
  }
  await ui.destroy();
  return times;
}

export async function* browser() {
  const fileOf = (name) => fs.readFileSync(path.join(packageFolder, name));
  const sizes = (bytes) => [gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)]
    .map(({ length }) => `${(length / 1000).toFixed(1)} kB`).join('; ');
  yield ['the script, gzip; brotli', sizes(bundleOf(path.join(packageFolder, 'index.js')))];
  for (const name of ['uisfx.wasm', 'packs/minimal.js']) yield [name, sizes(fileOf(name))];
  yield ['the uisfx npm package', sizes(bundleOf('uisfx'))];

  const cleanups = [];
  const scope = { after: (cleanup) => cleanups.push(cleanup) };
  const desk = new Desk(scope);
  fs.symlinkSync(packageFolder, desk.path('ours'));
  fs.symlinkSync(path.join(source, 'tests/node_modules/uisfx/dist'), desk.path('peer'));
  desk.write('index.html', '<!doctype html>');
  const site = await serve(scope, desk.dir);
  // Only an isolated page has a fine clock.
  site.headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
  const { cueNames: cues, packNames } = await import(path.join(packageFolder, 'catalog.js'));
  for (const name of process.env.BROWSERS?.split(',') ?? Object.keys(launchers)) {
    const program = await launchers[name](desk, {});
    const times = { ours: [], peer: [] };
    for (const pack of process.env.PACKS?.split(',') ?? packNames) {
      for (const side of Object.keys(times)) {
        const page = await openPage(program, site.url);
        times[side].push(...await page.evaluate(timeFirstPlays, { entry: `/${side}/index.js`, pack, cues }));
        await page.close();
      }
    }
    await program.close();
    for (const [label, measure] of [['median', median], ['worst', (all) => Math.max(...all)]]) {
      const [ours, peer] = [measure(times.ours), measure(times.peer)];
      yield [`${name}: a first play, ${label}; the npm package`,
        `${ours.toFixed(2)} ms; ${peer.toFixed(1)} ms: ${(peer / ours).toFixed(1)}x faster`];
    }
  }
  for (const cleanup of cleanups.reverse()) await cleanup();
}
