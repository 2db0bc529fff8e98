import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync } from 'node:fs';

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Runs a command to its end; any failure stops the benchmark. */
export function run([program, ...args]) {
  const start = performance.now();
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 1 << 28 });
  const ms = performance.now() - start;
  if (result.status !== 0) throw new Error(`${program} ${args.join(' ')}: ${result.error ?? result.stderr}`);
  return { ms, out: result.stdout, err: result.stderr };
}

/** Each command's median wall time in ms. They take turns, and ./out is emptied before each. */
export function race(rounds, ...commands) {
  const times = commands.map(() => []);
  for (let round = 0; round < rounds; round++) {
    commands.forEach((command, i) => {
      rmSync('out', { recursive: true, force: true });
      times[i].push(run(command).ms);
    });
  }
  return times.map(median);
}

export function peakMegabytes(command) {
  rmSync('out', { recursive: true, force: true });
  return Number(run(['time', '-f', '%M', ...command]).err.trim().split('\n').pop()) / 1024;
}

/** Seconds of audio in a rendered folder. */
export function renderedSeconds(folder) {
  let seconds = 0;
  for (const pack of readdirSync(folder).filter((name) => !name.startsWith('.'))) {
    const { sounds, sampleRate } = JSON.parse(readFileSync(`${folder}/${pack}/manifest.json`, 'utf8'));
    for (const sound of sounds) seconds += sound.frames / sampleRate;
  }
  return seconds;
}
