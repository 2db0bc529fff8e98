// Usage: pack.js BUILD-FOLDER. Makes uisfx-web in its web/package/, and the tarball in its packages/.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtInFiles } from './built-in.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const build = path.resolve(process.argv[2]);
const [wasm, stage, out] = ['module', 'stage', 'package'].map((name) => path.join(build, 'web', name));
const require = createRequire(path.join(root, 'tests/'));

/** @type {(program: string, ...words: string[]) => string} */
function run(program, ...words) {
  try {
    return execFileSync(program, words, { cwd: stage, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  } catch (error) {
    console.error(/** @type {{stdout?: string}} */ (error).stdout || `${error}`);
    process.exit(1);
  }
}
/** @type {(name: string, ...words: string[]) => string} */
const tool = (name, ...words) => run(path.join(build, 'bin', name), ...words);

for (const folder of [stage, out]) fs.rmSync(folder, { recursive: true, force: true });
fs.cpSync(path.join(root, 'web/src'), stage, { recursive: true });
fs.mkdirSync(path.join(out, 'types'), { recursive: true });

run('cmake', '-S', path.join(root, 'web/module'), '-B', wasm, '-G', 'Ninja');
run('cmake', '--build', wasm);
const module = fs.readFileSync(path.join(wasm, 'uisfx.wasm'));
fs.writeFileSync(path.join(out, 'uisfx.wasm'), module);
fs.writeFileSync(path.join(out, 'embedded.js'), `export default "${module.toString('base64')}";\n`);

const folder = ['--packs', path.join(root, 'packs')];
const { packs } = JSON.parse(tool('uisfx-recipe', 'list', '--json', ...folder));
const { cues } = JSON.parse(tool('uisfx-recipe', 'list', 'minimal', '--json', ...folder));
for (const [name, text] of Object.entries(builtInFiles(packs, cues))) fs.writeFileSync(path.join(stage, name), text);
tool('uisfx-render', '--all', ...folder, '--target', 'js', '--out', path.join(out, 'packs'));
fs.rmSync(path.join(out, 'packs/.uisfx'), { recursive: true, force: true });

fs.writeFileSync(path.join(stage, 'tsconfig.json'), JSON.stringify({
  extends: path.join(root, 'web/tsconfig.json'),
  compilerOptions: { noEmit: false, declaration: true, emitDeclarationOnly: true, outDir: 'types' },
  include: ['index.js', 'react.js'],
}));
run(process.execPath, require.resolve('typescript/bin/tsc'), '-p', '.');
for (const file of ['types', 'built-in', 'catalog', 'types/index', 'types/player', 'types/bind', 'types/react']) {
  fs.copyFileSync(path.join(stage, `${file}.d.ts`), path.join(out, 'types', `${path.basename(file)}.d.ts`));
}
fs.appendFileSync(path.join(out, 'types/index.d.ts'), `export type { CueName, PackName } from './built-in.js';
export type * from './types.js';
`);

require('esbuild').buildSync({
  absWorkingDir: stage,
  entryPoints: [{ in: 'index.js', out: 'index' }],
  external: ['./catalog.js', './embedded.js', './packs/*'],
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  outdir: out,
});
for (const file of ['catalog.js', 'react.js']) fs.copyFileSync(path.join(stage, file), path.join(out, file));

const manifest = JSON.parse(fs.readFileSync(path.join(root, 'web/manifest.json'), 'utf8'));
const version = /\d+\.\d+\.\d+/.exec(tool('uisfx-render', '--version'))?.[0];
fs.writeFileSync(path.join(out, 'package.json'), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
fs.copyFileSync(path.join(root, 'LICENSE'), path.join(out, 'LICENSE'));
fs.copyFileSync(path.join(root, 'docs/web.md'), path.join(out, 'README.md'));

const packages = path.join(build, 'packages');
fs.mkdirSync(packages, { recursive: true });
console.log(path.join(packages, run('npm', 'pack', out, '--silent', '--pack-destination', packages).trim()));
