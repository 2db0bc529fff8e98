// The tarball, installed in apps that have no bundler settings.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { browserTest } from '../support/browsers.js';
import { Desk, source, until } from '../support/desk.js';
import { build, openPage, packageFolder, serve } from './site.js';

const modules = path.join(source, 'tests/node_modules');
const manual = fs.readFileSync(path.join(source, 'docs/web.md'), 'utf8');
const snippets = (language) => [...manual.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map((match) => match[1]);

function project(t) {
  const desk = new Desk(t);
  Object.assign(desk.env, { NEXT_TELEMETRY_DISABLED: '1', PATH: `${modules}/.bin:${desk.env.PATH}` });
  desk.write('package.json', '{"private": true, "type": "module"}');
  const { version } = JSON.parse(fs.readFileSync(path.join(packageFolder, 'package.json'), 'utf8'));
  desk.ok(`npm install --offline --no-audit --no-update-notifier ${build}/packages/uisfx-web-${version}.tgz`);
  for (const name of ['@types', 'next', 'react', 'react-dom', 'webpack']) {
    fs.symlinkSync(path.join(modules, name), desk.path(`node_modules/${name}`));
  }
  desk.write('packs/acme.yaml', 'extends: soft\nabout: "ends */ </script> early"\ncues: {deploy-done: {like: complete}}\n');
  desk.ok('uisfx-render --pack acme --target js --out sounds');
  return desk;
}

const REACT_APP = `'use client';
import { StrictMode, useEffect, useState } from 'react';
import React from 'react';
import { UISFXProvider, useUISFX, useUISFXSettings } from 'uisfx-web/react';
import acme from './sounds/acme.js';

function Spinner() {
  const ui = useUISFX();
  useEffect(() => {
    const handle = ui.play('loading');
    window.loops = [...(window.loops ?? []), handle];
    handle.ended.then(() => (handle.done = true));
  }, [ui]);
  return null;
}

function Panel() {
  const [spinners, setSpinners] = useState(2);
  const ui = useUISFX();
  const { pack } = useUISFXSettings();
  return <>
    <button id="less" onClick={() => setSpinners(spinners - 1)}>{spinners}</button>
    <button id="glass" onClick={() => ui.setPack('glass')}>{pack}</button>
    <button id="bound" data-uisfx="recording">Bound</button>
    {Array.from({ length: spinners }, (_, i) => <Spinner key={i} />)}
  </>;
}

export default function App() {
  return <StrictMode>
    <UISFXProvider packs={[acme]} pack="acme" preferences={{}} bind onOutcome={(...words) => console.log(words.join(' '))}>
      <Panel />
    </UISFXProvider>
  </StrictMode>;
}
`;

const PLAIN_APP = (from) => `import { createUISFX } from '${from}';
import acme from './sounds/acme.js';
const ui = createUISFX({ packs: [acme], pack: 'glass', onOutcome: (...words) => console.log(words.join(' ')) });
ui.play('loading');
`;

const hears = (page, line) => until(() => page.said.includes(line), () => `${line} in ${page.said} ${page.errors}`);

async function usePlainApp(browser, url) {
  const page = await openPage(browser, url);
  await page.mouse.click(5, 5);
  await hears(page, 'loading started');
  assert.deepEqual(page.errors, []);
  await page.close();
}

async function useReactApp(browser, url) {
  const page = await openPage(browser, url);
  const running = () => page.evaluate(() => new Set(window.loops?.filter((loop) => !loop.done)).size);
  await until(running);
  await page.click('#bound');
  await hears(page, 'loading started');
  await hears(page, 'recording started');
  await page.click('#less');
  await page.click('#glass');
  assert.equal(await page.textContent('#glass'), 'glass');
  assert.equal(await running(), 1, 'one component still holds the loop');
  await page.click('#less');
  await until(async () => (await running()) === 0);
  await page.reload();
  await until(async () => (await page.textContent('#glass')) === 'glass');
  assert.deepEqual([...page.errors, ...page.said.filter((line) => /hydrat|warning/i.test(line))], []);
  await page.evaluate(() => localStorage.clear());
  await page.close();
}

test('apps', async (t) => {
  const desk = project(t);
  desk.write('App.jsx', REACT_APP);
  desk.write('main.jsx', `import React from 'react';
import { createRoot } from 'react-dom/client';
import App from './App.jsx';
createRoot(document.querySelector('main')).render(<App />);`);
  desk.write('index.html', '<main></main><script type="module" src="/main.jsx"></script>');
  desk.ok('vite build --outDir vite');
  const dev = desk.start('vite', '--host', '127.0.0.1', '--port', '0');
  const devAddress = () => /http:\S+\//.exec(dev.output().toString())?.[0];
  await until(devAddress);
  // It answers once it has scanned the folder, which the builds below would otherwise change under it.
  await fetch(`${devAddress()}main.jsx`);

  desk.write('plain.js', PLAIN_APP('uisfx-web'));
  desk.write('webpack.cjs', `require('webpack')({ mode: 'production', entry: './plain.js' }, (error, stats) => {
    if (error || stats.hasErrors() || stats.hasWarnings()) throw error ?? new Error(stats.toString());
  });`);
  desk.ok('node webpack.cjs');
  desk.write('dist/index.html', '<script src="main.js"></script>');
  desk.write('bare.html', `<script type="module">${PLAIN_APP('./node_modules/uisfx-web/index.js')}</script>`);

  desk.write('app/page.jsx', "export { default } from '../App.jsx';");
  desk.write('app/layout.jsx', 'export default ({ children }) => <html><body>{children}</body></html>;');
  desk.write('next.config.js', "export default { output: 'export', eslint: { ignoreDuringBuilds: true } };");
  desk.ok('next build');

  const [vite, next, rest] = await Promise.all(['vite', 'out', '.'].map((folder) => serve(t, desk.path(folder))));
  await browserTest('play', async (t, browser) => {
    for (const url of [vite.url, devAddress(), next.url]) await useReactApp(browser, url);
    for (const page of ['dist/', 'bare.html']) await usePlainApp(browser, rest.url + page);
  }, { within: t });
  for (const { requests } of [vite, next, rest]) assert.ok(requests.some((url) => url.endsWith('.wasm')));
  assert.deepEqual([...new Set(vite.requests.map((url) => /assets\/([a-z]+)/.exec(url)?.[1]))].filter(Boolean).sort(),
    ['glass', 'index', 'uisfx']);
});

test('on a server, nothing throws, plays or keeps the process alive', (t) => {
  const desk = project(t);
  desk.write('server.js', `import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { bindUISFX, createUISFX, cueNames, CUES, packNames, PACKS } from 'uisfx-web';
import { UISFXProvider, useUISFXSettings } from 'uisfx-web/react';
const ui = createUISFX({ preferences: {} });
ui.setPack('zen');
bindUISFX().unbind();
const page = renderToString(createElement(UISFXProvider, { pack: 'soft' }, createElement(() => useUISFXSettings().pack)));
console.log(JSON.stringify([ui.play('press'), await ui.unlock(), await ui.ready, await ui.preload(), await ui.destroy(), page,
  cueNames.length, packNames.length, CUES.find((cue) => cue.loop).name, PACKS.every((pack) => pack.description)]));`);
  assert.deepEqual(JSON.parse(desk.ok('node server.js')), [null, false, false, null, null, 'soft', 78, 12, 'loading', true]);
});

test('the manual type-checks, and a mistyped cue or pack does not', (t) => {
  const desk = project(t);
  const [first, ...later] = snippets('js');
  desk.write('manual.ts', first + later.map((snippet) => `{\n${snippet}}\n`).join(''));
  snippets('jsx').forEach((snippet, index) => desk.write(`manual-${index}.tsx`, snippet));
  desk.write('mistakes.tsx', `import { bindUISFX, createUISFX, type CueName, type Handle } from 'uisfx-web';
import { useUISFX } from 'uisfx-web/react';
import glass from 'uisfx-web/packs/glass';
import acme, { type Cue } from './sounds/acme.js';
const own = createUISFX({ packs: [acme, glass], pack: 'acme' });
const handle: Handle | null = own.play('deploy-done');
bindUISFX(document, { player: own }).player.play('deploy-done');
bindUISFX(document.body, { pack: 'zen' }).player.play('hover' satisfies CueName);
useUISFX<Cue>().play('deploy-done');
own.setPack('zen');
${["own.play('deploy-dne')", "createUISFX().play('deploy-done')", "own.setPack('acne')", "createUISFX({ pack: 'acme' })",
    "bindUISFX().player.play('hovr')", "useUISFX().play('hovr')"].map((line) => `// @ts-expect-error\n${line};`).join('\n')}`);
  const files = fs.readdirSync(desk.dir).filter((name) => /\.tsx?$/.test(name));
  const { status, stdout } = desk.run('tsc', '--noEmit', '--strict', '--jsx', 'react-jsx', '--module', 'nodenext',
    '--target', 'es2022', '--types', 'react', ...files);
  assert.equal(status, 0, stdout);
});

test('a bundle has 6 kB of script at most, and no meanings unless it uses them', (t) => {
  const desk = project(t);
  const bundle = (names) => buildSync({
    stdin: { contents: `export { ${names} } from 'uisfx-web';`, resolveDir: desk.dir },
    bundle: true, splitting: true, minify: true, format: 'esm', outdir: 'out', write: false,
  }).outputFiles.find((file) => file.path.endsWith('stdin.js')).text;
  const player = bundle('createUISFX, bindUISFX');
  assert.ok(gzipSync(player).length <= 6000);
  assert.ok(gzipSync(fs.readFileSync(path.join(packageFolder, 'uisfx.wasm'))).length <= 72_000, 'the WebAssembly has grown');
  assert.deepEqual([player, bundle('CUES')].map((text) => text.includes('payment went through')), [false, true]);
});
