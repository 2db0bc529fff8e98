// Unsaved values live in the server, so they outlast a reload of the page.
import { movesSent } from './control.js';
import { byId, counted, make, onPress, setAvailable, setText } from './dom.js';
import { command, complain, say } from './server.js';
import { contentsOf, currentPack, on, store } from './store.js';

/** @param {Edit} edit */
const describe = ({ path, text }) => `${path}: ${text}`;

function show() {
  const { name, file, builtIn, edits, overtaken } = currentPack();
  const others = store.state.packs.filter((pack) => pack.name !== name && pack.edits.length > 0);
  const elsewhere = others.length > 0 ? ` · also unsaved: ${others.map((pack) => pack.name).join(', ')}` : '';
  const target = builtIn ? `Built in: try values here; to keep them, start a pack with “uisfx-recipe new NAME --from ${name}”` : file;
  setText(byId('save-target'), target + elsewhere);
  byId('overtaken').hidden = !overtaken;
  byId('unsaved').hidden = edits.length === 0;
  const changed = [...contentsOf(name).cues.values()].filter((cue) => cue.changed).length;
  const reach = changed > 1 ? `, heard in ${changed} cues` : '';
  setText(byId('unsaved-count'), counted(edits.length, 'unsaved value') + reach);
  byId('unsaved-list').replaceChildren(...edits.map((edit) => make('li', {}, describe(edit))));
  setAvailable('save', edits.length > 0 && !builtIn);
  setAvailable('revert', edits.length > 0);
  document.title = `${edits.length + others.length > 0 ? '• ' : ''}${name} – uisfx studio`;
}

/** @param {string} name @param {(result: any, pack: Pack) => void} report */
async function act(name, report) {
  const pack = currentPack();
  await movesSent();
  await command(name, { pack: pack.name }).then((result) => report(result, pack), complain);
}

export function save() {
  // A number that is still being typed counts too.
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.matches('.typed')) {
    focused.blur();
    focused.focus();
  }
  return act('save', (saved, { file }) => say(saved.length > 0 ? `Saved ${file}.` : 'There is nothing to save.'));
}

export function startSaving() {
  on(['state', 'selection', 'cues'], show);
  on(['selection'], () => say(''));
  onPress('save', save);
  onPress('revert', () => act('revert', () => say('Back to the saved values.')));
  onPress('reapply', () => act('reapply', (/** @type {Edit[]} */ dropped) => {
    const lines = ['These no longer fit the file, and were dropped:', ...dropped.map(describe)];
    if (dropped.length > 0) say(lines.join('\n'), 'warn');
    else say('Your changes are now on top of the new text, and still unsaved.');
    byId('save').focus();
  }));
}
