import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { floatsOf, source } from '../support/desk.js';
import { APP, compiler, configure, flags, installed, must } from '../support/installation.js';
import { functions } from './header.js';
import {
  STRICT, assertPerformsScene, cCompiler, compileC, exampleIn, installedWithScene, libraryFolder,
} from './scene.js';

test('a C program built by pkg-config plays a bank as uisfx-preview plays the recipe', (t) => {
  const desk = installedWithScene(t);
  assertPerformsScene(desk, compileC(desk, `${APP}/scene.c`));
  assert.match(desk.ok('readelf -d program'), /\[libuisfx\.so\.1\]/);

  fs.rmSync(path.join(libraryFolder(desk), 'libuisfx.so'));
  assertPerformsScene(desk, compileC(desk, `${APP}/scene.c`, '--static'));
  assert.doesNotMatch(desk.ok('readelf -d program'), /libuisfx/);
});

test('so does a CMake project that enables only C, with no pkg-config', (t) => {
  const desk = installedWithScene(t);
  for (const finding of [[], [`-DUISFX_CHECKOUT=${source}`, '-DCMAKE_UNITY_BUILD=ON']]) {
    fs.rmSync(desk.path('app build'), { recursive: true, force: true });
    must(desk, ...configure(desk, `-DCMAKE_C_COMPILER=${cCompiler}`, `-DCMAKE_C_FLAGS=${flags ?? ''}`,
      '-DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON', ...finding));
    must(desk, 'cmake', '--build', 'app build', '--parallel', '2');
    assertPerformsScene(desk, './app build/scene-shared');
    assertPerformsScene(desk, './app build/scene-static');
    assert.doesNotMatch(must(desk, 'readelf', '-d', 'app build/scene-static'), /libuisfx/);
  }
});

test("the guide's first program plays the cue's own samples", (t) => {
  const desk = installedWithScene(t);
  desk.write('first.c', exampleIn('c'));
  must(desk, 'sh', '-c', `${compileC(desk, 'first.c')} > first.raw`);
  desk.ok('uisfx-render --pack minimal --cue success --out files');
  const file = desk.samples('files/minimal/success.wav');
  const left = floatsOf(fs.readFileSync(desk.path('first.raw'))).filter((_, i) => i % 2 === 0);
  assert.deepEqual(left.slice(93, 93 + file.length), file);

  fs.truncateSync(desk.path('dist/minimal.uisfx'), 100);
  const { status, stderr } = desk.run('./program');
  assert.equal(status, 1);
  assert.match(stderr, /bank/);
});

test('every call takes NULL and 0 for all its arguments, or for all but the engine', (t) => {
  const desk = installedWithScene(t);
  const calls = functions.filter(({ name }) => name !== 'uisfx_destroy').map(({ type, name, parameters }) => {
    const call = `${name}(${parameters.map((each) => (/uisfx_engine\*$/.test(each.type) ? 'engine' : '0'))})`;
    return type === 'uisfx_result' ? `if (${call} >= 0 && !engine) puts("${name}");` : `${call};`;
  });
  desk.write('null.c', `#include <stdio.h>
#include <uisfx/uisfx.h>
static void call(uisfx_engine* engine) {\n${calls.join('\n')}\nuisfx_destroy(engine);\n}
int main(void) {
  uisfx_engine* engine;
  if (uisfx_create(48000, NULL, &engine) < 0) return 1;
  call(NULL);
  call(engine);
  return 0;
}
`);
  assert.equal(must(desk, compileC(desk, 'null.c')), '', 'these did not fail for a NULL engine');
});

test('the header is clean C99 and C++, and is the module that Swift would import', (t) => {
  const desk = installed(t);
  const strict = [...STRICT, '-Wconversion', '-Wpadded', '-fsyntax-only', '-Iopt/include'];
  desk.write('use.c', '#include <uisfx/uisfx.h>\n#include <uisfx/uisfx.h>\n');
  must(desk, cCompiler, '-std=c99', '-Wstrict-prototypes', ...strict, 'use.c');
  must(desk, compiler, '-x', 'c++', '-std=c++11', ...strict, 'use.c');

  desk.write('use.m', '@import CUisfx;\nint play(uisfx_engine* e) { return uisfx_play(e, "a", 0, 0) == UISFX_OK; }\n');
  must(desk, 'clang', '-fmodules', '-fmodules-cache-path=modules', '-Iopt/include/uisfx', ...strict, 'use.m');
});

test('the shared library exports the calls of the header, and nothing else', (t) => {
  const desk = installed(t);
  const listed = must(desk, 'nm', '--dynamic', '--defined-only', path.join(libraryFolder(desk), 'libuisfx.so'));
  const exported = listed.trim().split('\n').map((line) => line.split(' ').at(-1));
  assert.deepEqual(exported.sort(), functions.map(({ name }) => name).sort());
});
