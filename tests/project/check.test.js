import assert from 'node:assert/strict';
import fs from 'node:fs';
import { spawnSync } from 'node:child_process';
import test from 'node:test';
import { recipe, treeOf } from '../render/recipes.js';
import { Monorepo } from './monorepo.js';

const schema = JSON.parse(spawnSync('uisfx-recipe', ['schema', 'project']).stdout);
const targets = schema.definitions.output.properties.target.enum;

/** Every file and folder, with the time of its last change. */
const stampsOf = (repo) =>
  ['.', ...fs.readdirSync(repo.dir, { recursive: true })].map((name) => [name, fs.statSync(repo.path(name), { bigint: true }).ctimeNs]);

function check(repo, status) {
  const before = stampsOf(repo);
  const report = JSON.parse(repo.inside('uisfx-render --check --json', status));
  assert.deepEqual(stampsOf(repo), before);
  return { ...report, states: [...new Set(report.outdated.map((file) => file.state))].sort() };
}

const shipped = (repo, folder) => Object.entries(treeOf(repo.path(folder))).filter(([name]) => !name.startsWith('.uisfx'));

for (const target of targets) {
  for (const ledger of [true, false]) {
    test(`--check and its advice on the ${target} target, ${ledger ? 'with' : 'without'} .uisfx`, (t) => {
      const output = { out: 'the out', target };
      const repo = new Monorepo(t, { app: output });
      const clone = () => ledger || fs.rmSync(repo.path('the out/.uisfx'), { recursive: true, force: true });
      const mend = () => {
        clone();
        const report = check(repo, 1);
        repo.inside(report.mend);
        clone();
        check(repo, 0);
        fs.rmSync(repo.path('fresh'), { recursive: true, force: true });
        repo.ok('uisfx-render app --out fresh');
        assert.deepEqual(shipped(repo, 'the out'), shipped(repo, 'fresh'));
        return report.states;
      };
      assert.deepEqual(mend(), ['missing']);

      repo.write('sounds/packs/demo.yaml', recipe({ wide: { pitch: 'D5' } }));
      assert.deepEqual(mend(), ['changed']);
      repo.write('sounds/packs/demo.yaml', recipe({ wide: null }));
      assert.ok(mend().includes('changed'));
      const [[name]] = shipped(repo, 'the out').slice(-1);
      fs.appendFileSync(repo.path(`the out/${name}`), 'an edit');
      assert.deepEqual(mend(), ['edited']);
      repo.setOutputs({ app: { ...output, packs: 'demo' } });
      assert.deepEqual(mend(), ['stale']);

      // As git checks text out on Windows.
      for (const [file, bytes] of shipped(repo, 'the out')) {
        if (!bytes.includes(0)) repo.write(`the out/${file}`, bytes.toString().replaceAll('\n', '\r\n'));
      }
      repo.write('the out/demo/README.md', 'not ours');
      check(repo, 0);
    });
  }
}

for (const [target, change] of [['files', {}], ['android', {}], ['ios', {}], ['web', { formats: 'flac' }]]) {
  test(`--check finds what a render left of the ${target} target, with no record of it`, (t) => {
    const repo = new Monorepo(t, { app: { out: 'out', target } });
    repo.ok('uisfx-render');
    repo.write('sounds/packs/demo.yaml', recipe({ 'tap-in': null }));
    repo.setOutputs({ app: { out: 'out', target, ...change } });
    repo.ok('uisfx-render');
    const recorded = check(repo, 1);
    assert.deepEqual(recorded.states, ['stale']);
    fs.rmSync(repo.path('out/.uisfx'), { recursive: true });
    const found = check(repo, 1);
    assert.deepEqual(found.outdated, recorded.outdated.map(({ path }) => ({ path, state: 'extra' })));
    repo.inside(found.mend);
    check(repo, 0);
  });
}

test('outputs that share a folder leave each other alone', (t) => {
  const repo = new Monorepo(t, {
    day: { out: 'out', packs: 'demo', prune: true },
    night: { out: 'out', packs: 'demo-night', rate: 16000, prune: true },
    sprite: { out: 'out', target: 'web', prune: true },
  });
  repo.write('out/mine/manifest.json', '{}');
  repo.ok('uisfx-render');
  fs.rmSync(repo.path('out/.uisfx'), { recursive: true });
  check(repo, 0);
  assert.equal(repo.read('out/mine/manifest.json'), '{}');
  fs.rmSync(repo.path('out/demo/busy.wav'));
  assert.match(repo.inside('uisfx-render --check day', 1), /^missing {2}\S+out.demo.busy.wav\n.*To mend: uisfx-render day\n$/s);
});

test('pruning a pack that is no longer listed spares a sound that another is made from', (t) => {
  const repo = new Monorepo(t, { app: { out: 'out' } });
  repo.ok('uisfx-render');
  const layers = [{ sample: { file: '../../out/demo-night/wide.wav' } }];
  repo.write('sounds/packs/demo.yaml', recipe({}, { instruments: { default: { layers } } }));
  repo.setOutputs({ app: { out: 'out', packs: 'demo' } });
  repo.ok('uisfx-render --prune');
  assert.deepEqual(fs.readdirSync(repo.path('out/demo-night')), ['wide.wav']);
  check(repo, 0);
});
