// A private folder in which to use the tools, with a sound server of its own when one is wanted.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const source = fileURLToPath(new URL('../..', import.meta.url));

/** The deadline is long because only a failing test waits for it. */
export async function until(condition, describe = () => String(condition)) {
  for (const deadline = Date.now() + 40_000; !(await condition()); await sleep(15)) {
    assert.ok(Date.now() < deadline, `gave up waiting: ${describe()}`);
  }
}

export function floatsOf(bytes) {
  return Float32Array.from({ length: bytes.length >> 2 }, (_, i) => bytes.readFloatLE(4 * i));
}

export const peakOf = (samples) => samples.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);

/** A pack of two sines and a loop, whose `beep` is at `pitch`. */
export const tonePack = (pitch) => `pack: tones
catalog: none
instruments: {default: {layers: [{osc: {wave: sine}, envelope: {attack: 5ms, release: 20ms}}]}}
cues:
  beep: {notes: [{at: 0ms, pitch: ${pitch}, length: 200ms}]}
  rare: {cooldown: 10s, about: seldom heard, notes: [{at: 0ms, pitch: 100Hz, length: 200ms}]}
  hum: {loop: 200ms, notes: [{at: 0ms, pitch: 600Hz, length: 100ms}]}
`;

export class Desk {
  #children = [];

  constructor(test) {
    this.dir = fs.mkdtempSync(path.join(os.tmpdir(), 'uisfx-'));
    // ALSA knows only the private server, so a real loudspeaker is never used.
    this.write('alsa.conf', 'pcm.default { type pulse }\n');
    this.env = {
      PATH: process.env.PATH,
      HOME: this.dir,
      XDG_RUNTIME_DIR: this.dir,
      ALSA_CONFIG_PATH: this.path('alsa.conf'),
      PULSE_SERVER: `unix:${this.path('pulse.socket')}`,
      JACK_DEFAULT_SERVER: path.basename(this.dir),
    };
    test.after(async () => {
      for (const child of this.#children.reverse()) child.kill('SIGTERM');
      await Promise.all(this.#children.map((child) => child.ended));
      fs.rmSync(this.dir, { recursive: true });
    });
  }

  path(name) {
    return path.join(this.dir, name);
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  /** Saves as many editors do: to another name, and then by renaming. */
  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path('.saving'), text);
    fs.renameSync(this.path('.saving'), this.path(name));
  }

  run(...words) {
    const result = spawnSync(words[0], words.slice(1), { cwd: this.dir, env: this.env, encoding: 'utf8' });
    assert.ifError(result.error);
    return result;
  }

  /** Runs a command line that must succeed, and returns what it printed. */
  ok(line) {
    const { status, stdout, stderr } = this.run(...line.split(' '));
    assert.equal(status, 0, `${line}\n${stderr}`);
    return stdout;
  }

  start(...words) {
    const child = spawn(words[0], words.slice(1), { cwd: this.dir, env: this.env });
    const chunks = [];
    child.said = '';
    child.stdout.on('data', (chunk) => chunks.push(chunk));
    child.stderr.on('data', (chunk) => (child.said += chunk));
    child.output = () => Buffer.concat(chunks);
    child.ended = once(child, 'close').then(([status]) => status);
    child.says = (text) => until(() => child.said.includes(text), () => `${text} in ${child.said}`);
    this.#children.push(child);
    return child;
  }

  /** Interleaved samples. 16 bits are read as n / 32768. */
  samples(name) {
    const bytes = fs.readFileSync(this.path(name));
    const start = bytes.indexOf('data') + 8;
    const data = bytes.subarray(start, start + bytes.readUInt32LE(start - 4));
    if (bytes.readUInt16LE(34) === 32) return floatsOf(data);
    return Float32Array.from({ length: data.length / 2 }, (_, i) => data.readInt16LE(2 * i) / 32768);
  }

  trace(name) {
    return this.read(name).trimEnd().split('\n').map((line) => JSON.parse(line));
  }

  async startSoundServer() {
    const server = this.start(
      'pulseaudio', '-n', '--daemonize=no', '--exit-idle-time=-1', '--use-pid-file=no',
      '--realtime=no', '--high-priority=no', '--disable-shm=yes',
      '-L', 'module-null-sink sink_name=t format=float32le rate=48000 norewinds=1',
      '-L', `module-native-protocol-unix socket=${this.path('pulse.socket')} auth-anonymous=1`,
    );
    await until(() => this.run('pactl', 'info').status === 0, () => server.said);
    return server;
  }

  /** Returns a function that gives all that the sink has played, as interleaved stereo. */
  async startRecorder() {
    const recorder = this.start('parec', '-d', 't.monitor', '--format=float32le', '--rate=48000',
      '--channels=2', '--latency-msec=20');
    await until(() => recorder.output().length > 0, () => recorder.said);
    return () => floatsOf(recorder.output());
  }
}
