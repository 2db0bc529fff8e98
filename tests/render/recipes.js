import fs from 'node:fs';
import path from 'node:path';

/** Three short cues: one with two takes, a loop, and one in stereo. `more` adds or replaces cues. */
export function recipe(more = {}, top = {}) {
  const note = (pitch, extra) => [{ at: '0ms', pitch, length: '60ms', ...extra }];
  const cues = {
    'tap-in': { takes: 2, cooldown: '60ms', notes: note('A5') },
    busy: { loop: '250ms', notes: note('E5', { at: '220ms' }) },
    wide: { notes: note('C5', { pan: -0.5 }) },
  };
  for (const [name, cue] of Object.entries(more)) {
    cues[name] = cue ? { notes: note(cue.pitch ?? 'A4'), ...cue, pitch: undefined } : undefined;
  }
  const layers = [{ osc: { wave: 'sine' }, envelope: { attack: '3ms', release: '20ms' } }];
  const pack = { pack: 'demo', catalog: 'none', instruments: { default: { layers } }, cues, ...top };
  return JSON.stringify(pack, null, 1);
}

/** Every file under a folder, hidden ones too, by relative path. */
export function treeOf(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }).sort() : [];
  const files = names.filter((name) => fs.statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}
