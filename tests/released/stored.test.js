// Each folder here is what a user of that release has stored, and is never edited.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { Desk, peakOf, source } from '../support/desk.js';
import { APP, configure, installed, must } from '../support/installation.js';

const RELEASE = '0.1.0';

function withStored(desk) {
  fs.cpSync(path.join(source, 'tests/released', RELEASE), desk.dir, { recursive: true });
  return desk;
}

test('its golden files pass, and an update adds the playback rules and changes no hash', (t) => {
  const desk = withStored(new Desk(t));
  const hashes = () => ['own', 'variant'].flatMap((pack) =>
    JSON.parse(desk.read(`golden/${pack}.json`)).sounds.map(({ pcmSha256 }) => pcmSha256));
  const stored = hashes();
  assert.match(desk.ok('uisfx-golden check'), new RegExp(`\\b${stored.length} sounds`));
  desk.ok('uisfx-golden update');
  assert.deepEqual(hashes(), stored);
  desk.ok('uisfx-golden check');
  desk.write('packs/own.yaml', desk.read('packs/own.yaml').replace('cooldown: 50ms', 'cooldown: 5s'));
  assert.equal(desk.run('uisfx-golden', 'check').status, 1);
});

test('its rendered folder plays with the same trace, and sounds as its recipe does', (t) => {
  const desk = withStored(new Desk(t));
  desk.ok('uisfx-preview run busy.scenario.yaml --out folder.wav --trace now.jsonl');
  assert.equal(desk.read('now.jsonl'), desk.read('busy.trace.jsonl'));
  desk.ok('uisfx-preview run busy.scenario.yaml --pack own --out recipe.wav');
  assert.ok(peakOf(desk.samples('folder.wav')) > 0.1);
  assert.deepEqual(desk.samples('folder.wav'), desk.samples('recipe.wav'));
});

test('its rendered folder can be rendered into again', (t) => {
  const desk = withStored(new Desk(t));
  desk.write('packs/own.yaml', desk.read('packs/own.yaml').replace('pitch: A5', 'pitch: B5'));
  desk.ok('uisfx-render --pack own --format flac --out dist');
});

test('its program builds against an installation, and runs', (t) => {
  const desk = withStored(installed(t));
  desk.write(`${APP}/CMakeLists.txt`, `cmake_minimum_required(VERSION 3.22)
project(app CXX)
find_package(uisfx 0.1 REQUIRED COMPONENTS engine loader)
add_executable(app ../app.cpp)
target_link_libraries(app PRIVATE uisfx::engine uisfx::loader)
`);
  must(desk, ...configure(desk));
  must(desk, 'cmake', '--build', 'app build');
  desk.ok('opt/bin/uisfx-render --pack minimal --out dist/');
  assert.equal(must(desk, './app build/app'), 'cooldown\n');
});
