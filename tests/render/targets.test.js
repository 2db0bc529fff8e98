// Each target and lossy format, given to the program that would consume it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { browserTest } from '../support/browsers.js';
import { Desk, source } from '../support/desk.js';
import { recipe, treeOf } from './recipes.js';
import { serve } from './site.js';

const about = 'ends */ opens /* "quoted" <tag> & ??/ \u202e é\nnext line \\';
const awkward = { '1st': { about }, default: {} };
const PATHS = { 'tap-in': 'tap-in', 'tap-in-2': 'takes/tap-in-2', busy: 'busy', wide: 'wide', '1st': '1st', default: 'default' };
const nodeModule = (name) => path.join(source, 'tests/node_modules', name);

/** Renders into out/, and the plain WAV files into plain/. */
function exported(t, flags, settings = '') {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe(awkward, { about }));
  desk.ok(`uisfx-render --pack demo.yaml --out out ${flags} ${settings}`.trim());
  desk.ok(`uisfx-render --pack demo.yaml --out plain ${settings}`.trim());
  return desk;
}

function inStereo(desk, name) {
  const samples = [...desk.samples(`plain/demo/${PATHS[name]}.wav`)];
  return name === 'wide' ? samples : samples.flatMap((sample) => [sample, sample]);
}

/** 1 if two sounds are the same but for their level, and far less if they are a few frames apart. */
function likeness(a, b) {
  const dot = (x, y) => x.reduce((sum, value, i) => sum + value * (y[i] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

test('two runs give the same bytes in every format and target', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe());
  const every = '--format wav,flac,caf,ogg,opus,mp3';
  for (const flags of [`files ${every}`, `web ${every}`, 'android', 'ios', 'c']) {
    desk.ok(`uisfx-render --pack demo.yaml --out one --jobs 1 --target ${flags}`);
    desk.ok(`uisfx-render --pack demo.yaml --out two --jobs 4 --target ${flags} --prune`);
  }
  assert.deepEqual(treeOf(desk.path('one')), treeOf(desk.path('two')));
  assert.ok(Object.keys(treeOf(desk.path('one'))).length > 40);
});

test('independent decoders get each lossy sound back, at its length', (t) => {
  const desk = exported(t, '--format ogg,opus,mp3');
  for (const name of ['tap-in', 'busy', 'wide']) {
    const wanted = [...desk.samples(`plain/demo/${name}.wav`)];
    desk.ok(`oggdec --quiet -o ogg.wav out/demo/${name}.ogg`);
    desk.ok(`ffmpeg -v error -y -i out/demo/${name}.opus -i out/demo/${name}.mp3 -map 0 opus.wav -map 1 mp3.wav`);
    for (const format of ['ogg', 'opus', 'mp3']) {
      const samples = [...desk.samples(`${format}.wav`)];
      assert.equal(samples.length, wanted.length, `${name}.${format}`);
      assert.ok(likeness(wanted, samples) > 0.99, `${name}.${format}`);
    }
  }
  assert.ok(desk.read('out/demo/busy.ogg').includes('vorbis'));
});

test('ffmpeg and oggdec agree on the length of a short Vorbis file at any rate', (t) => {
  for (const rate of [8000, 16000, 22050, 48000, 96000]) {
    const desk = exported(t, '--format ogg', `--rate ${rate}`);
    for (const name of ['tap-in', 'busy', 'wide']) {
      desk.ok(`oggdec --quiet -o a.wav out/demo/${name}.ogg`);
      desk.ok(`ffmpeg -v error -y -i out/demo/${name}.ogg b.wav`);
      const { length } = desk.samples(`plain/demo/${name}.wav`);
      assert.deepEqual([desk.samples('a.wav').length, desk.samples('b.wav').length], [length, length], `${name} at ${rate}`);
    }
  }
});

test('Opus is rendered at 48 kHz beside other rates, and MP3 loops get a note', (t) => {
  const desk = exported(t, '--format opus');
  const { stderr } = desk.run(...'uisfx-render --pack demo.yaml --out low --format opus,mp3 --rate 22050'.split(' '));
  assert.match(stderr, /gap in loops; prefer ogg/);
  assert.equal(desk.read('low/demo/busy.opus'), desk.read('out/demo/busy.opus'));
  assert.equal(JSON.parse(desk.read('low/demo/manifest.json')).sounds[0].files.opus.sampleRate, 48000);
});

for (const rate of [48000, 44100, 11025, 8001]) {
  test(`slicing the WAV sprite by the JSON returns every take at ${rate} Hz`, (t) => {
    const desk = exported(t, '--target web', `--rate ${rate}`);
    const { src, sprite } = JSON.parse(desk.read('out/demo/sprite.json'));
    assert.deepEqual([src, Object.keys(sprite)], [['sprite.wav'], Object.keys(PATHS)]);
    const samples = desk.samples('out/demo/sprite.wav');
    const at = (ms) => 2 * Math.round((ms * rate) / 1000);
    for (const [name, [offset, duration, loop]] of Object.entries(sprite)) {
      assert.deepEqual([...samples.subarray(at(offset), at(offset) + at(duration))], inStereo(desk, name));
      assert.equal(loop, name === 'busy');
      samples.fill(0, at(offset), at(offset) + at(duration));
    }
    assert.ok(samples.every((sample) => sample === 0));
  });
}

browserTest('every cue sits where the JSON says, and howler.js plays it', async (t, browser) => {
  const desk = exported(t, '--target web --format opus,ogg,mp3,flac,wav');
  const page = await browser.newPage();
  desk.write('out/demo/index.html', '<!doctype html><button>Start</button>');
  await page.goto(await serve(t, desk.path('out/demo')));
  await page.addScriptTag({ path: nodeModule('howler/dist/howler.js') });
  await page.click('button');

  const json = JSON.parse(desk.read('out/demo/sprite.json'));
  assert.equal(json.src.length, 5);
  for (const file of json.src) {
    const { slices, played } = await page.evaluate(async ({ file, sprite }) => {
      const bytes = await (await fetch(file)).arrayBuffer();
      const left = (await new OfflineAudioContext(2, 1, 48000).decodeAudioData(bytes)).getChannelData(0);
      const cut = ([offset, duration]) => [...left.subarray(offset * 48, Math.round((offset + duration) * 48))];
      const howl = new window.Howl({ src: [file], sprite });
      const loop = howl.play('busy');
      const tap = howl.play('tap-in-2');
      await new Promise((resolve, reject) => howl.once('end', resolve, tap).once('loaderror', (_, why) => reject(why)));
      const played = [howl.loop(loop), howl.loop(tap), Math.round(howl.duration(loop) * 1000)];
      howl.unload();
      return { slices: Object.values(sprite).map(cut), played };
    }, { file, sprite: json.sprite });

    assert.deepEqual([played[0], played[2]], [true, 250], file);
    for (const [i, name] of Object.keys(json.sprite).entries()) {
      const wanted = inStereo(desk, name).filter((_, at) => at % 2 === 0);
      assert.ok(likeness(wanted, slices[i]) > 0.99, `${name} in ${file}`);
    }
  }
});

browserTest('each lossy file decodes to its exact length, and loops without a click', async (t, browser) => {
  const desk = new Desk(t);
  // Lengths on either side of a whole number of Opus packets, and a sound within one.
  const loops = [9600, 9601, 9602, 9720, 10559, 12000].map((frames) => [`loop${frames}`,
    { loop: `${frames / 48}ms`, notes: [{ at: '150ms', pitch: 'E5', length: '120ms' }] }]);
  desk.write('demo.yaml', recipe({ ...Object.fromEntries(loops), blip: { notes: [{ pitch: 'A5', length: '2ms' }] } }));
  desk.ok('uisfx-render --pack demo.yaml --out out --format wav,opus,ogg,mp3');
  desk.write('out/demo/index.html', '<!doctype html>');
  const page = await browser.newPage();
  await page.goto(await serve(t, desk.path('out/demo')));
  const bendAt = (x, i) => Math.abs(x.at(i - 1) - 2 * x.at(i) + x.at(i + 1));
  const joinOf = (x) => Math.max(bendAt(x, -1), bendAt(x, 0));
  // Coding noise bends the signal everywhere; a click is a bend at the join that stands out of it.
  const aroundJoinOf = (x) => Math.max(...Array.from({ length: 238 }, (_, i) => Math.max(bendAt(x, i + 2), bendAt(x, -3 - i))));
  const faults = [];
  for (const { files, loop, frames } of JSON.parse(desk.read('out/demo/manifest.json')).sounds.filter(({ channels }) => channels === 1)) {
    const wanted = [...desk.samples(`out/demo/${files.wav.path}`)];
    for (const { path: file } of [files.opus, files.mp3, files.ogg]) {
      const decoded = JSON.parse(await page.evaluate(async (name) => {
        const audio = await new OfflineAudioContext(1, 1, 48000).decodeAudioData(await (await fetch(name)).arrayBuffer());
        return JSON.stringify([...audio.getChannelData(0)]);
      }, file));
      if (decoded.length !== frames) faults.push(`${file} has ${decoded.length} frames, not ${frames}`);
      if (!(likeness(wanted, decoded) > 0.99)) faults.push(`${file} is another sound`);
      const click = joinOf(decoded) - Math.max(joinOf(wanted), aroundJoinOf(decoded));
      if (loop && click > 0.001) faults.push(`${file} clicks by ${click}`);
    }
  }
  assert.deepEqual(faults, []);
});

test('tsc accepts the cue names and no others', (t) => {
  const desk = exported(t, '--target web');
  desk.write('app.ts', `import type { Cue, LoopCue, Sprite } from './out/demo/cues';
export const cues: Cue[] = ['tap-in', '1st', 'busy' satisfies LoopCue];
export const all: Sprite = ${desk.read('out/demo/sprite.json')};
// @ts-expect-error
export const misspelt: Cue = 'tapin';
`);
  desk.ok(`node ${path.relative(fs.realpathSync(desk.dir), nodeModule('typescript/bin/tsc'))} --strict --noEmit --lib es5 app.ts`);
});

test('aapt compiles the Android folder, and every Kotlin constant names a resource', (t) => {
  const desk = exported(t, '--target android');
  desk.ok('uisfx-render --pack minimal --cue toggle-* --out out --target android');
  desk.write('AndroidManifest.xml', '<manifest package="org.example.app"/>');
  desk.ok('aapt package -M AndroidManifest.xml -S out/res -J . -F app.apk');
  const resources = [...desk.read('R.java').matchAll(/int (\w+)=/g)].map((match) => match[1]);
  const kotlin = ['Demo', 'Minimal'].map((pack) => desk.read(`out/kotlin/uisfx/Uisfx${pack}.kt`)).join('');
  const named = [...kotlin.matchAll(/"(uisfx_\w+)"/g)].map((match) => match[1]);
  assert.deepEqual(resources.sort(), [...named, 'uisfx_keep'].sort());
  assert.ok(named.includes('uisfx_demo_tap_in_2') && named.includes('uisfx_minimal_toggle_on'));
  assert.match(desk.read('out/res/raw/uisfx_keep.xml'), /tools:keep="@raw\/uisfx_\*"/);

  desk.ok('uisfx-render --pack demo.yaml --cue wide --out out --target android');
  assert.ok(kotlin.startsWith(desk.read('out/kotlin/uisfx/UisfxDemo.kt')), '--cue keeps the other constants');
});

test('aapt stores every Android sound undeflated, as SoundPool needs', (t) => {
  for (const format of ['ogg', 'wav', 'opus', 'mp3']) {
    const desk = exported(t, `--target android --format ${format}`);
    desk.write('AndroidManifest.xml', '<manifest package="org.example.app"/>');
    desk.ok('aapt package -M AndroidManifest.xml -S out/res -F app.apk');
    const sounds = desk.ok('aapt list -v app.apk').split('\n').filter((line) => line.includes('uisfx_demo'));
    assert.deepEqual(sounds.map((line) => line.includes('Stored')), Array(6).fill(true), format);
  }
});

test('a sound that SoundPool would cut is named, with the way to play it', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe({ fits: { loop: '16384ms' }, over: { loop: '16385ms', takes: 2 } }));
  const { status, stderr } = desk.run(...'uisfx-render -p demo.yaml -o out --target android --format wav --rate 16000 --channels 2 --bits 24'.split(' '));
  assert.deepEqual([status, stderr.match(/warning/g).length], [0, 1]);
  assert.match(stderr, /cue 'over' of demo lasts 16\.3\d s, but SoundPool cuts it.*MediaPlayer/s);
});

test('a cue or pack that Windows has no name for still goes to targets that prefix it', (t) => {
  const desk = new Desk(t);
  desk.write('demo.yaml', recipe({ com1: {} }, { pack: 'aux' }));
  for (const target of ['android', 'c']) desk.ok(`uisfx-render --pack demo.yaml --out out --target ${target}`);
  assert.deepEqual(Object.keys(treeOf(desk.path('out'))).filter((name) => /(^|\/)(aux|com1)[./]/.test(name)), []);
});

test("an Android name that an earlier run's file has is refused", (t) => {
  const desk = exported(t, '--target android');
  const refusal = (line) => desk.run(...`uisfx-render --out out --target android ${line}`.split(' ')).stderr;
  desk.write('other.yaml', recipe({ in: {} }, { pack: 'demo-tap' }));
  assert.match(refusal('--pack other.yaml'), /same android name.*'tap-in' of demo/);
  assert.match(refusal('--pack demo.yaml --format wav'), /--prune/);
  assert.equal(refusal('--pack demo.yaml --format wav --prune'), '');
  assert.ok(!fs.readdirSync(desk.path('out/res/raw')).some((name) => name.endsWith('.ogg')));
});

test('the iOS sounds are PCM CAF files that the Swift enum names', (t) => {
  const desk = exported(t, '--target ios');
  const swift = desk.read('out/demo/UisfxDemo.swift');
  const named = [...swift.matchAll(/"(uisfx_\w+)"/g)].map((match) => `${match[1]}.caf`);
  assert.deepEqual(fs.readdirSync(desk.path('out/demo')).sort(), [...named, 'UisfxDemo.swift'].sort());
  assert.equal(named.length, 6);
  assert.match(swift, /case tapIn = "tap-in".*case cue1st = "1st".*case cueDefault = "default"/s);
  assert.match(desk.read('out/demo/uisfx_demo_busy.caf'), /^caff.*lpcm/s);
});

for (const settings of ['--rate 8000 --channels 1', '--bits 24']) {
  test(`the C header holds the samples, as C and as C++, with ${settings}`, (t) => {
    const desk = exported(t, '--target c', settings);
    desk.write('main.c', `#include "out/uisfx_demo.h"
#include "out/uisfx_demo.h"
#include <stdio.h>
int main(void) {
  int cue, take;
  uint32_t at;
  for (cue = 0; cue < UISFX_DEMO_CUE_COUNT; ++cue) {
    for (take = 0; take < uisfx_demo_sounds[cue].take_count; ++take) {
      const uisfx_demo_take *t = &uisfx_demo_sounds[cue].takes[take];
      for (at = 0; at < t->frames * t->channels; ++at) printf("%ld,", (long)t->samples[at]);
    }
  }
  return !uisfx_demo_sounds[UISFX_DEMO_BUSY].is_loop || uisfx_demo_sounds[UISFX_DEMO_1ST].is_loop;
}
`);
    const width = settings.includes('24') ? 3 : 2;
    const wanted = Object.values(PATHS).flatMap((name) => {
      const wav = fs.readFileSync(desk.path(`plain/demo/${name}.wav`));
      const start = wav.indexOf('data') + 8;
      const length = wav.readUInt32LE(start - 4) / width;
      return Array.from({ length }, (_, i) => `${wav.readIntLE(start + width * i, width)},`);
    });
    for (const compiler of ['gcc -std=c89', 'g++ -std=c++11 -x c++']) {
      desk.ok(`${compiler} -Wall -Wextra -pedantic -Werror main.c -o main`);
      assert.ok(desk.ok('./main') === wanted.join(''), compiler);
    }
  });
}
