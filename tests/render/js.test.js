// --target js: a bank as an ES module.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';

const RENDER = 'uisfx-render --pack demo.yaml --target js --out dist';

test('the module holds the bank and its names, and honours --cue', async (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe());
  desk.write('package.json', '{"type": "module"}');
  desk.ok(RENDER);
  desk.ok('uisfx-render --pack demo.yaml --target bank --out banks');
  const { bank, ...names } = (await import(desk.path('dist/demo.js'))).default;
  assert.deepEqual(names, { name: 'demo', cues: ['tap-in', 'busy', 'wide'], loops: ['busy'] });
  assert.deepEqual(Buffer.from(bank, 'base64'), fs.readFileSync(desk.path('banks/demo.uisfx')));

  // A clone has no ledger, so the files must vouch for themselves.
  fs.rmSync(desk.path('dist/.uisfx'), { recursive: true });
  assert.deepEqual(JSON.parse(desk.ok(`${RENDER} --cue wide --json`)).packs[0].dropped, ['tap-in', 'busy']);
  assert.doesNotMatch(desk.read('dist/demo.d.ts'), /busy/);
});

test("an app's own files of the same names are kept", (t) => {
  for (const name of ['demo.js', 'demo.d.ts']) {
    const desk = new Desk(t);
    desk.write('demo.yaml', recipe());
    desk.write(`dist/${name}`, 'export const mine = 1;\n');
    const before = treeOf(desk.path('dist'));
    const { status, stderr } = desk.run(...RENDER.split(' '));
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(name));
    assert.deepEqual(treeOf(desk.path('dist')), before);
  }
});
