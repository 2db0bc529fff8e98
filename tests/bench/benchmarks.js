// Each export is one benchmark, which yields [label, figure] rows. The working folder is scratch.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import * as score from './score.js';
import { median, peakMegabytes, race, renderedSeconds, run } from './timing.js';

export { browser } from './browser.js';

const source = fileURLToPath(new URL('../..', import.meta.url));
const builtIn = readdirSync(join(source, 'golden')).map((file) => file.replace('.json', ''));

const render = (...args) => ['uisfx-render', '--out', 'out', ...args];
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;
const megabytes = (command) => `${peakMegabytes(command).toFixed(0)} MB`;

/** The npm package is timed from inside, so Node's start-up does not count against it. */
function* besideNpm(ours, packs, rounds) {
  const peerRuns = [];
  const ourRuns = [];
  for (let round = 0; round < rounds; round++) {
    peerRuns.push(JSON.parse(run(['node', join(source, 'tests/bench/npm-peer.js'), ...packs]).out));
    ourRuns.push(...race(5, ours));
  }
  const [peerTime, peerSeconds] = [median(peerRuns.map((each) => each.ms)), peerRuns[0].seconds];
  const [ourTime, ourSeconds] = [median(ourRuns), renderedSeconds('out')];
  yield [`${ours.slice(3).join(' ')} as WAV, ${ourSeconds.toFixed(0)} s of audio`, `${ms(ourTime)}, ${megabytes(ours)}`];
  yield [`the uisfx npm package, ${peerSeconds.toFixed(0)} s, writing nothing`, ms(peerTime)];
  yield ['faster by', times(peerTime / ourTime)];
  yield ['faster for each second of audio by', times(peerTime / peerSeconds / (ourTime / ourSeconds))];
}

export const pack = () => besideNpm(render('--pack', 'minimal'), ['minimal'], 5);

export const library = () => besideNpm(render('--all'), [], 3);

export function* csound() {
  writeFileSync('score.yaml', score.recipe);
  writeFileSync('score.csd', score.csound);
  const peer = (...args) => ['csound', '-d', '-m0', ...args, 'score.csd'];
  const [whole, peerWhole, bare, peerBare] = race(
    9,
    render('--pack', 'score.yaml', '--jobs', '1'),
    peer('-W', '-s', '-o', 'out'),
    ['bench-synthesis', 'score.yaml'],
    peer('-n'),
  );
  yield ['2,600 notes to WAV on one core; Csound', `${ms(whole)}; ${ms(peerWhole)}: ${times(peerWhole / whole)} faster`];
  yield ['compiling and synthesis; csound -n', `${ms(bare)}; ${ms(peerBare)}: ${times(peerBare / bare)} faster`];
  const compiling = median(Array.from({ length: 9 }, () => Number(run(['bench-synthesis', 'score.yaml']).out)));
  yield ['the same process less compiling', `${ms(bare - compiling)}: ${times(peerBare / (bare - compiling))} faster`];
}

export function* commands() {
  run(['uisfx-render', '--pack', 'glass', '--out', 'glass']);
  const golden = ['--golden', join(source, 'golden'), '--packs', join(source, 'packs')];
  const [rendering, checking] = race(9, render('--all'), ['uisfx-golden', 'check', ...golden]);
  yield ['uisfx-golden check, all packs', `${ms(checking)}: ${times(checking / rendering)} the time of rendering`];
  for (const command of [
    render('--pack', 'minimal', '--cue', 'hover'),
    render('--pack', 'cinematic', '--cue', 'achievement'),
    ['uisfx-recipe', 'lint', '--packs', join(source, 'packs')],
    ['uisfx-recipe', 'lint', 'glass'],
    ['uisfx-recipe', 'explain', 'glass', 'success'],
    ['uisfx-recipe', 'plot', 'glass', 'success', '--out', 'plot.png'],
    ['uisfx-recipe', 'plot', 'glass', '--out', 'plot.png'],
  ]) {
    yield [command.filter((word) => !/^(--out|out|plot.png|--packs|\/.*)$/.test(word)).join(' '), ms(race(9, command)[0])];
  }
}

export function* encoders() {
  run(['uisfx-render', '--all', '--out', 'wav']);
  const cores = availableParallelism();
  const bare = (folder, format) => median([1, 2, 3].map(() => Number(run(['bench-encoder', folder, format]).out))) / cores;

  const [wav, flac] = race(7, render('--all'), render('--all', '--format', 'flac'));
  const bareFlac = bare('wav', 'flac');
  yield [`--all as FLAC; as WAV; libsndfile's time over ${cores} cores`,
    `${ms(flac)}; ${ms(wav)}; ${ms(bareFlac)}: WAV plus ${times((flac - wav) / bareFlac)} the encoder`];
  for (const name of ['minimal', 'cinematic']) {
    const [lossy] = race(5, render('--pack', name, '--format', 'mp3,opus'));
    const bareLossy = bare(`wav/${name}`, 'mp3') + bare(`wav/${name}`, 'opus');
    yield [`${name} as MP3 and Opus; libsndfile's time over ${cores} cores`,
      `${ms(lossy)}; ${ms(bareLossy)}: ${times(lossy / bareLossy)} the encoders`];
  }
}

export function* scale() {
  mkdirSync('many');
  for (let copy = 0; copy < 10; copy++) {
    for (const name of builtIn) {
      const text = `pack: ${name}-${copy}\nextends: ${name}\narrange: [{transpose: ${copy * 10}ct}]\n`;
      writeFileSync(`many/${name}-${copy}.yaml`, text);
    }
  }
  const manyCues = (count) => {
    const cue = (i) => `  cue-${i}: {like: ${['press', 'open', 'success'][i % 3]}, transpose: ${i % 500}ct}\n`;
    writeFileSync(`cues-${count}.yaml`, `pack: big\nextends: soft\ncues:\n${Array.from({ length: count - 78 }, (_, i) => cue(i)).join('')}`);
    return render('--pack', `cues-${count}.yaml`);
  };
  for (const [label, small, large] of [
    ['120 packs, against 12', render('--all'), render('--all', '--packs', 'many')],
    ['10,000 cues, against 1,000', manyCues(1000), manyCues(10000)],
  ]) {
    const [smallTime, largeTime] = race(3, small, large);
    yield [label, `${ms(largeTime)}: ${times(largeTime / smallTime)} the time, ${megabytes(large)}`];
  }
}

export async function* watch() {
  const save = (text) => {
    writeFileSync('draft', `pack: acme\nextends: soft\n${text}\n`);
    renameSync('draft', 'acme.yaml');
  };
  save('');
  const watcher = spawn('uisfx-render', ['--pack', 'acme.yaml', '--out', 'watched', '--watch']);
  await once(watcher.stdout, 'data');
  for (const [label, edit] of [
    ['save to new files, one cue changed', (i) => `cues: {success: {transpose: ${i}0ct}}`],
    ['save to new files, all 78 changed', (i) => `arrange: [{transpose: ${i}0ct}]`],
  ]) {
    const waits = [];
    for (let i = 1; i <= 15; i++) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      const start = performance.now();
      save(edit(i));
      await once(watcher.stdout, 'data');
      waits.push(performance.now() - start);
    }
    yield [label, ms(median(waits))];
  }
  watcher.kill('SIGINT');
  await once(watcher, 'exit');
}

export async function* studio() {
  writeFileSync('tuned.yaml', 'extends: soft\n');
  const server = spawn('uisfx-preview', ['studio', '--pack', 'tuned.yaml', '--audio', 'page']);
  const api = `${String((await once(server.stdout, 'data'))[0]).trim()}api`;
  const [stream] = await once(get(`${api}/audio`), 'response');
  stream.resume();
  const waits = [];
  for (let i = 1; i <= 15; i++) {
    const start = performance.now();
    const heard = once(stream, 'data').then(() => waits.push(performance.now() - start));
    await fetch(`${api}/set?pack=tuned&cue=success&path=cues.success.transpose&number=${i}&hear=1`, { method: 'POST' });
    await heard;
    await fetch(`${api}/stop?handle=`, { method: 'POST' });
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  yield ['slider move to the first streamed sample', ms(median(waits))];
  stream.destroy();
  server.kill('SIGINT');
  await once(server, 'exit');
}

export function* engine() {
  const figures = JSON.parse(run(['bench-engine']).out);
  yield ['play, restarting its cue', `${figures.playRestartNs} ns`];
  yield ['play, stealing one of 8 voices; of 32', `${figures.playStealNs} ns; ${figures.playSteal32Ns} ns`];
  yield ['play, refused by a cooldown', `${figures.playRefusedNs} ns`];
  yield ['32 voices through 8 buses, 128-frame blocks', `${figures.mixRealTime}x real time`];
  const { mixHalfRateRealTime, mixResampledRealTime, mixDoubleRateRealTime, mixTopRateRealTime } = figures;
  yield ['the same, each at rate 0.5; 1.06; 2; 4',
    `${[mixHalfRateRealTime, mixResampledRealTime, mixDoubleRateRealTime, mixTopRateRealTime].join('x; ')}x real time`];
}

export function* banks() {
  const rows = run(['bench-bank', join(source, 'packs'), ...builtIn]).out.trim().split('\n').map((line) => line.split(' ').map(Number));
  const span = (column) => `${Math.min(...rows.map((row) => row[column]))} to ${Math.max(...rows.map((row) => row[column]))}`;
  yield ['a built-in bank', `${span(1)} bytes`];
  yield ['opening it', `${span(2)} µs`];
}
