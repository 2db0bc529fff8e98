// The runtime half must be fit to lift out whole. Usage: node alone.test.js COMPILER [HIGHWAY...]
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { Desk, source } from '../support/desk.js';

const [compiler, ...highway] = process.argv.slice(2);
const runtime = path.join(source, 'lib/runtime');
const modules = fs.readdirSync(runtime);

const filesIn = (folder) => fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? filesIn(path.join(folder, entry.name)) : [path.join(folder, entry.name)]);

const FILES_AND_THREADS = /^(filesystem|fstream|iostream|cstdio|thread|future)$/;
const ALLOWED_BY_NAME = /^(hwy\/.*|sys\/auxv\.h|stddef\.h|stdint\.h|stdbool\.h|uisfx\/uisfx\.h)$/;

function isAllowed(header) {
  if (ALLOWED_BY_NAME.test(header)) return true;
  if (header.startsWith('uisfx/')) return modules.includes(header.split('/')[1]);
  return /^[a-z_]+$/.test(header) && !FILES_AND_THREADS.test(header);
}

test('it includes nothing of the toolchain, of other libraries, or for files and threads', () => {
  for (const header of ['uisfx/platform/files.hpp', 'fmt/format.h', 'unistd.h', 'thread']) assert.ok(!isAllowed(header));
  const strays = [];
  for (const file of filesIn(runtime).filter((name) => /\.(cpp|hpp|h)$/.test(name))) {
    for (const [, bracket, header] of fs.readFileSync(file, 'utf8').matchAll(/^\s*#\s*include\s*([<"])(.*?)[>"]/gm)) {
      const stray = bracket === '<' ? !isAllowed(header) : /\.\.|^uisfx\/|^\//.test(header);
      if (stray) strays.push(`${path.relative(source, file)}: ${header}`);
    }
  }
  assert.deepEqual(strays, []);
});

test('it compiles with its own headers alone, and without exceptions or RTTI', (t) => {
  const desk = new Desk(t);
  const includes = [...modules.map((name) => path.join(runtime, name, 'include')), ...highway];
  for (const name of modules) {
    const folder = path.join(runtime, name, 'src');
    const sources = filesIn(folder).filter((file) => file.endsWith('.cpp'));
    desk.write('all.cpp', sources.map((file) => `#include "${file}"\n`).join(''));
    const { status, stderr } = desk.run(compiler, '-std=c++20', '-fsyntax-only', '-fno-exceptions', '-fno-rtti',
      '-DUISFX_VERSION=""', '-DHWY_COMPILE_ONLY_STATIC', ...[folder, ...includes].map((each) => `-I${each}`), 'all.cpp');
    assert.equal(status, 0, stderr);
  }
});
