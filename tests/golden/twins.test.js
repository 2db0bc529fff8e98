// Each command's JSON says what its text says.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { Desk } from '../support/desk.js';

/**
 * The text, with single spaces, and the JSON of one command.
 * @param {Desk} desk
 * @param {string} line
 * @param {() => void} [between] Undoes what the first run did.
 */
function twins(desk, line, between) {
  const text = desk.run(...line.split(' '));
  between?.();
  const json = desk.run(...line.split(' '), '--json');
  assert.equal(json.status, text.status, line);
  return { text: `${text.stdout}${text.stderr}`.replace(/ +/g, ' '), json: JSON.parse(json.stdout) };
}

/** @type {(text: string, part: string) => void} */
const has = (text, part) => assert.ok(text.includes(part), `no "${part}" in:\n${text}`);

/** @type {(desk: Desk, text: string) => void} */
function writePack(desk, text) {
  fs.mkdirSync(desk.path('packs'), { recursive: true });
  fs.writeFileSync(desk.path('packs/acme.yaml'), `extends: minimal\n${text}`);
}

test('explain', (t) => {
  const desk = new Desk(t);
  for (const subject of ['minimal success', 'glass loading', 'scifi swipe', 'zen typing']) {
    const { text, json } = twins(desk, `uisfx-recipe explain ${subject} --defaults`);
    has(text, `${json.pack}/${json.cue}: ${json.about}`);
    has(text, `, ${json.takes} take`);
    has(text, `under ${json.ceiling} dBTP`);
    const rows = text.split('instrument from\n')[1].split('\n\n')[0].split('\n');
    assert.equal(rows.length, json.notes.length);
    json.notes.forEach((note, index) => {
      const [, at, , length, glide, gain, pan] = rows[index].replace(/ [+-]\d+ct/, '').split(' ');
      const seconds = (word) => parseFloat(word) / (word.endsWith('ms') ? 1000 : 1);
      const shown = [seconds(at), seconds(length), parseFloat(glide), parseFloat(gain), parseFloat(pan)];
      [note.at, note.length, note.glide, note.gain, note.pan].forEach((value, column) => {
        assert.ok(Math.abs(value - shown[column]) < 1e-3, `${JSON.stringify(note)} against ${rows[index]}`);
      });
      has(rows[index], ` ${note.instrument} `);
      assert.ok(rows[index].endsWith(`:${note.line}`));
      if (note.instrumentFrom) has(rows[index], `:${note.instrumentFrom.line})`);
    });
    for (const { title, settings } of json.sections) {
      has(text, `\n${title} (`);
      for (const { path, value, file, line } of settings) {
        has(text, `${path.split('.').at(-1)} ${value} ${file ? `${file.split('/').at(-1)}:${line}` : 'default'}`);
      }
    }
  }
});

test('list', (t) => {
  const desk = new Desk(t);
  writePack(desk, 'about: Ours.\ncues: {hover: {loudness: -33LUFS}}');
  const { text, json } = twins(desk, 'uisfx-recipe list acme soft');
  for (const pack of json.packs) has(text, `${pack.name} ${pack.builtIn ? 'built in' : pack.file} in ${pack.key} ${pack.about}`);
  for (const { name, category, level, loudness, loop, about } of json.cues) {
    has(text, ` ${name} ${category} ${level ?? `${loudness} LUFS`} ${loop ? 'loop ' : ''}${about}`);
  }
  assert.equal(text.split('\n').length, json.packs.length + json.cues.length + 4);
});

test('lint, and a failure', (t) => {
  const desk = new Desk(t);
  writePack(desk, 'cues: {success: {stretch: 8}, error: {stretch: 8, lint: {waive: {length: meant}}}}');
  const { text, json } = twins(desk, 'uisfx-recipe lint --brief --stats');
  assert.ok(json.findings.length > 0 && json.waived.length > 0);
  for (const { file, line, column, message } of json.findings) has(text, `${file}:${line}:${column}: ${message}`);
  for (const { message, reason } of json.waived) has(text, `waived: ${message}: '${reason}'`);
  for (const { rule, count } of json.rules) has(text, `\n${rule} ${count} `);
  has(text, `in ${json.sounds.length} cues`);

  writePack(desk, 'abut: x');
  const failure = twins(desk, 'uisfx-recipe lint');
  const [{ file, line, column, message }] = failure.json.diagnostics;
  has(failure.text, `${file}:${line}:${column}: error: ${message}`);
});

test('check, diff and update', (t) => {
  const desk = new Desk(t);
  writePack(desk, 'cues: {gone: {like: hover}}');
  desk.ok('uisfx-golden update');
  fs.cpSync(desk.path('packs'), desk.path('old'), { recursive: true });
  const golden = fs.readFileSync(desk.path('golden/acme.json'));
  writePack(desk, 'cues: {added: {like: hover}, error: {stretch: 2, priority: 7}}');
  for (const command of ['check', 'diff --against old', 'update']) {
    const { text, json } = twins(desk, `uisfx-golden ${command}`, () => fs.writeFileSync(desk.path('golden/acme.json'), golden));
    has(text, `${json.changed} changed, ${json.new} new, ${json.vanished} vanished, ${json.ruleChanges} rule change, ${json.unchanged} unchanged`);
    const [{ changes, rules }] = json.packs;
    for (const { kind, cue, description } of changes) has(text, `${kind} acme/${cue} ${description}`);
    for (const { name, description } of rules) has(text, `rules acme/${name} ${description}`);
  }
});

test('a mixdown', (t) => {
  const { text, json } = twins(new Desk(t), 'uisfx-preview drill frequent --cue hover,typing --out mix.wav');
  has(text, `Wrote ${(json.frames / json.sampleRate).toFixed(2)} s`);
  has(text, `started ${json.started}\n`);
  has(text, `evicted ${json.evicted}\n peak voices ${json.peakVoices}\n`);
  for (const counts of [json.refused, json.peakByCategory, json.peakByCue]) {
    has(text, Object.entries(counts).map((entry) => entry.join(' ')).join(', '));
  }
});

test('a render', (t) => {
  const desk = new Desk(t);
  const { text, json } = twins(desk, 'uisfx-render -p minimal --cue hover,typing -o dist', () => fs.rmSync(desk.path('dist'), { recursive: true }));
  has(text, `(${json.sounds} sounds, ${json.seconds.toFixed(1)} s)`);
  has(text, `${json.written} files written, ${Math.round(json.bytes / 1000)} kB`);
});
