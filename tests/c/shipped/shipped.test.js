import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { installed, must } from '../../support/installation.js';
import { libraryFolder } from '../scene.js';

test('the shared library is under 600 kB stripped, and needs only the C and C++ runtime', (t) => {
  const desk = installed(t);
  must(desk, 'strip', '-o', 'stripped.so', path.join(libraryFolder(desk), 'libuisfx.so'));
  const { size } = fs.statSync(desk.path('stripped.so'));
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 600_000, `${size} bytes`);

  const needed = [...desk.ok('readelf -d stripped.so').matchAll(/NEEDED.*\[(.*)\]/g)].map(([, name]) => name);
  assert.ok(needed.length > 0);
  const runtime = /^(lib(c|m|pthread|gcc_s|stdc\+\+|c\+\+|c\+\+abi|unwind)|ld-linux.*)\.so/;
  assert.deepEqual(needed.filter((name) => !runtime.test(name)), []);
});
