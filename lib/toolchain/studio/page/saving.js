// Unsaved values live in the server, so they outlast a reload of the page.
import { finishMoves, isMoving, isTyping } from './control.js';
import { byId, counted, make, onPress, setAvailable, setText } from './dom.js';
import { complain, dropRefusals, refusalsIn, say } from './message.js';
import { command } from './server.js';
import { contentsOf, currentPack, on, store } from './store.js';
import { redrawValues } from './values.js';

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
  const begun = edits.length > 0 || isTyping() || isMoving() || refusalsIn(name).length > 0;
  setAvailable('save', begun && !builtIn);
  setAvailable('revert', begun);
  document.title = `${edits.length + others.length > 0 ? '• ' : ''}${name} – uisfx studio`;
}

/** @param {string | undefined} name A pack's; with none, every pack's. */
function discardRefused(name = undefined) {
  dropRefusals(({ pack }) => pack === (name ?? pack));
  redrawValues();
  show();
}

/** @param {string} name @param {(result: any, pack: Pack) => void} report */
async function act(name, report) {
  const pack = currentPack();
  await finishMoves();
  await command(name, { pack: pack.name }).then((result) => report(result, pack), complain);
}

export async function save() {
  const { name, file } = currentPack();
  const taken = await finishMoves();
  if (refusalsIn(name).length > 0) {
    say('Nothing was saved. Correct or discard this first:');
  } else if (!taken) {
    say(`Nothing was saved, because a move was refused:\n${byId('message').textContent}`, 'bad');
  } else {
    await command('save', { pack: name })
      .then((saved) => say(saved.length > 0 ? `Saved ${file}.` : 'There is nothing to save.'), complain);
  }
}

export function startSaving() {
  on(['state', 'selection', 'cues', 'typing'], show);
  on(['selection'], () => say(''));
  onPress('save', save);
  onPress('discard', () => {
    discardRefused();
    byId('save').focus();
  });
  onPress('revert', () => act('revert', (_, { name }) => {
    discardRefused(name);
    say('Back to the saved values.');
  }));
  onPress('reapply', () => act('reapply', (/** @type {Edit[]} */ dropped) => {
    const lines = ['These clash with the changes made outside, and were dropped:', ...dropped.map(describe)];
    if (dropped.length > 0) say(lines.join('\n'), 'warn');
    else say('Your changes are now on top of the new text, and still unsaved.');
    byId('save').focus();
  }));
}
