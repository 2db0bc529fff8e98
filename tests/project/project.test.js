import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { recipe, treeOf } from '../render/recipes.js';
import { Desk, source, until } from '../support/desk.js';
import { Monorepo } from './monorepo.js';

const outputs = {
  web: { out: 'apps/web/public', packs: 'demo', formats: ['flac'], rate: 22050, cues: ['tap-*', 'busy'] },
  game: { out: 'game assets', target: 'bank' },
};
const manifestOf = (repo, folder = 'apps/web/public/demo') => JSON.parse(repo.read(`${folder}/manifest.json`));

test('every tool finds the project from a folder inside it', (t) => {
  const repo = new Monorepo(t, { ...outputs, far: { out: 'far', packs: 'brand/far.yaml' } });
  repo.write('brand/far.yaml', recipe({}, { pack: 'far' }));
  repo.inside('uisfx-render');
  repo.ok('uisfx-render --pack demo --out direct --format flac --rate 22050 --cue tap-*,busy');
  assert.deepEqual(treeOf(repo.path('apps/web/public')), treeOf(repo.path('direct')));
  assert.ok(fs.existsSync(repo.path('game assets/demo-night.uisfx')));

  repo.inside('uisfx-golden update');
  assert.deepEqual(fs.readdirSync(repo.path('sounds/golden')), ['demo-night.json', 'demo.json', 'far.json']);
  repo.ok('uisfx-golden check');
  repo.write('sounds/packs/demo.yaml', recipe({ wide: { pitch: 'D5' } }));
  assert.match(repo.inside('uisfx-golden check', 1), /To accept: uisfx-golden update\n/);
  assert.match(repo.inside('uisfx-recipe lint', 1), /of 3 packs/);
  repo.inside('uisfx-recipe explain demo busy && uisfx-preview play --pack demo-night wide --out /dev/null');
  repo.inside('uisfx-recipe new fresh --from demo');
  assert.ok(fs.existsSync(repo.path('sounds/packs/fresh.yaml')));
  assert.deepEqual(fs.readdirSync(repo.path('apps/web/src')), []);
});

test('flags pick among the outputs, or replace their settings', (t) => {
  const repo = new Monorepo(t, outputs);
  assert.match(repo.inside('uisfx-render --rate 16000', 2), /output 'game': the bank target takes no --rate/);
  assert.match(repo.inside('uisfx-render wbe', 2), /did you mean 'web'/);
  assert.match(repo.inside('uisfx-render --pack glass', 2), /no output of .* has the pack 'glass'/);
  assert.match(repo.inside('uisfx-render --cue wid', 2), /no cue .*matches 'wid'/);
  repo.inside('uisfx-render --pack demo --out ../../../once');
  assert.equal(manifestOf(repo, 'once/demo').sampleRate, 48000);
  repo.inside('uisfx-render --pack demo-night');
  assert.deepEqual(fs.readdirSync(repo.path('apps/web')), ['src']);
  assert.ok(!fs.existsSync(repo.path('game assets/demo.uisfx')));

  repo.inside('uisfx-render web --rate 16000 --pack demo-night --out ../../../trial');
  const { sampleRate, sounds } = manifestOf(repo, 'trial/demo-night');
  assert.deepEqual([sampleRate, sounds.map((sound) => sound.files.flac.path)], [16000, ['tap-in.flac', 'takes/tap-in-2.flac', 'busy.flac']]);
});

test('a mistake in the file is shown at its line, and the schema agrees', (t) => {
  const desk = new Desk(t);
  desk.write('packs/demo.yaml', recipe());
  const validate = (file) => desk.ok(`node ${source}tests/recipe/validate.js project ${file}`);
  assert.equal(desk.ok('uisfx-recipe schema project'), fs.readFileSync(`${source}schemas/project.schema.json`, 'utf8'));
  assert.equal(validate(`${source}tests/fuzz/every-key.project.yaml`), 'valid\n');
  for (const [text, message, bySchema] of [
    ['pack: sounds', /did you mean 'packs'/, true],
    ['format: 2\nnovelty: 1', /install a newer uisfx/, true],
    ['outputs: {a: {target: web}}', /out/, true],
    ['outputs: {a: {out: x, target: andriod}}', /did you mean 'android'/, true],
    ['outputs: {a: {out: x, target: bank, rate: 8000}}', /takes no `rate`/],
    ['outputs: {a: {out: x, target: android, formats: flac}}', /FLAC/],
    ['outputs: {a: {out: ~/x}}', /no shell expands it/],
    ['outputs: {a: {out: x, packs: dmeo}}', /did you mean 'demo'/],
    ['outputs: {a: {out: x, cues: [bsuy]}}', /did you mean 'busy'/],
    ['outputs: {a: {out: x}, b: {out: ./x/, rate: 8000}}', /both write x.demo.manifest.json/],
  ]) {
    desk.write('uisfx.yaml', text);
    const { status, stderr } = desk.run('uisfx-render');
    assert.equal(status, 2, text);
    assert.match(stderr, /^uisfx.yaml:1:\d+: error: /);
    assert.match(stderr, message);
    if (bySchema) assert.equal(validate('uisfx.yaml'), 'invalid\n');
  }
  assert.ok(!fs.existsSync(desk.path('x')));
});

test('the project file is no pack or output, and a pack of its name is no project', (t) => {
  const desk = new Desk(t);
  const text = 'packs: .\noutputs: {here: {out: ., prune: true}}\n';
  desk.write('uisfx.yaml', text);
  desk.write('demo.yaml', recipe());
  assert.match(desk.ok('uisfx-render --force'), /^demo: /);
  assert.match(desk.run('uisfx-recipe', 'list', 'uisfx.yaml').stderr, /is a project file, not a pack/);
  desk.ok('uisfx-golden update');
  for (const line of ['uisfx-golden check --junit uisfx.yaml', 'uisfx-recipe new uisfx', 'uisfx-preview play hover --out a.wav --trace uisfx.yaml']) {
    assert.equal(desk.run(...line.split(' ')).status, 2, line);
  }
  assert.equal(desk.read('uisfx.yaml'), text);

  desk.write('uisfx.yaml', recipe({}, { pack: 'uisfx' }));
  assert.match(desk.ok('uisfx-render --pack uisfx.yaml --out dist'), /^uisfx: /);
});

test('--watch keeps every output current, and follows the project file', async (t) => {
  const repo = new Monorepo(t, outputs);
  const watcher = repo.start('sh', '-c', 'cd apps && exec uisfx-render --watch --json');
  const reports = (count) => until(() => watcher.output().toString().split('\n').length > count, () => watcher.said);
  await watcher.says('watching');
  repo.write('sounds/packs/demo.yaml', recipe({ 'tap-out': {} }));
  await reports(4);
  repo.inside('uisfx-render --check');
  repo.write('uisfx.yaml', 'outputs: [');
  await watcher.says('the last good project file');
  repo.setOutputs({ web: { ...outputs.web, rate: 16000 } });
  await reports(6);
  assert.equal(manifestOf(repo).sampleRate, 16000);
});
