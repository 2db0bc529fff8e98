// An installation with the app's files and banks beside it, and what the app must then play.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { floatsOf, peakOf, source } from '../support/desk.js';
import { APP, compiler, flags, installed, must } from '../support/installation.js';

/** @typedef {import('../support/desk.js').Desk} Desk */

export const cCompiler = compiler.replace('clang++', 'clang').replace('g++', 'gcc').replace('c++', 'cc');
export const buildFlags = (flags ?? '').split(' ').filter(Boolean);
export const STRICT = ['-pedantic', '-Wall', '-Wextra', '-Werror'];

/** @param {Desk} desk */
export const libraryFolder = (desk) => desk.path(path.join('opt', path.dirname(
  fs.readdirSync(desk.path('opt'), { recursive: true }).find((name) => name.endsWith('/libuisfx.a')))));

/** @param {import('node:test').TestContext} t */
export function installedWithScene(t) {
  const desk = installed(t);
  fs.cpSync(path.join(source, 'tests/c/app'), desk.path(APP), { recursive: true });
  desk.env.PKG_CONFIG_PATH = path.join(libraryFolder(desk), 'pkgconfig');
  must(desk, 'uisfx-render', '--pack', `${APP}/scene.yaml`, '--pack', 'scifi', '--pack', 'minimal',
    '--target', 'bank', '--out', 'dist');
  return desk;
}

/**
 * Builds a C program as strict C99.
 * @param {Desk} desk
 * @param {string} file
 * @param {string[]} asked Further flags for pkg-config.
 */
export function compileC(desk, file, ...asked) {
  const found = must(desk, 'pkg-config', '--cflags', '--libs', ...asked, 'uisfx').trim().split(' ');
  must(desk, cCompiler, '-std=c99', ...STRICT, ...buildFlags, file, '-o', 'program', ...found,
    `-Wl,-rpath,${libraryFolder(desk)}`);
  return './program';
}

/** @param {string} language The first block of docs/c-api.md in it. */
export const exampleIn = (language) => fs.readFileSync(path.join(source, 'docs/c-api.md'), 'utf8')
  .split(`\`\`\`${language}\n`)[1].split('```')[0];

const KINDS = ['play', 'stop', 'faded', 'end', 'pause', 'resume', 'migrate', 'schedule'];

/** @param {string} line A notice as the programs print it. */
function noticeOf(line) {
  const [kind, cue, outcome, reason, ...numbers] = line.split(' ');
  const [frame, id, start, frames, end, take] = numbers.map(Number);
  return { event: KINDS[kind], cue, outcome: outcome === 'ok' ? 'started' : outcome, reason, frame, id, start, frames, end, take };
}

/**
 * The command must give the decisions and the samples of uisfx-preview, which reads the recipes.
 * @param {Desk} desk
 * @param {string[]} command
 */
export function assertPerformsScene(desk, ...command) {
  if (!fs.existsSync(desk.path('preview.wav'))) {
    must(desk, 'uisfx-preview', 'run', `${APP}/scene.scenario.yaml`, '--out', 'preview.wav', '--trace', 'preview.jsonl');
  }
  const expected = desk.trace('preview.jsonl').filter(({ event }) => KINDS.includes(event));
  const seen = new Set(expected.flatMap(({ event, outcome, reason, take }) => [event, outcome, reason, take]));
  for (const word of ['migrate', 'schedule', 'pause', 'cooldown', 'already-playing', 'stolen', 'out-of-range', 2]) {
    assert.ok(seen.has(word), `the scene has no ${word}`);
  }

  fs.rmSync(desk.path('scene.raw'), { force: true });
  const notices = must(desk, ...command).trimEnd().split('\n').map(noticeOf).filter(({ event }) => event !== 'faded');
  // A trace leaves out the fields that do not apply.
  const traced = notices.map((notice, i) => Object.fromEntries(Object.keys(expected[i] ?? {}).map((key) => [key, notice[key]])));
  assert.deepEqual(traced, expected);

  const latency = 93;
  const samples = floatsOf(fs.readFileSync(desk.path('scene.raw'))).subarray(2 * latency);
  const previewed = desk.samples('preview.wav');
  assert.ok(peakOf(previewed) > 0.5);
  assert.equal(samples.length, previewed.length);
  assert.equal(samples.findIndex((sample, i) => sample !== previewed[i]), -1);
}
