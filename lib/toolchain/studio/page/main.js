import { followOutput, soundReady } from './audio.js';
import { byId, inputById, make, onPress, setText } from './dom.js';
import { focusGrid, startGrid } from './grid.js';
import { focusMockApp, startMockApp } from './mock-app.js';
import { save, startSaving } from './saving.js';
import { complain } from './message.js';
import { address, command } from './server.js';
import { playReference, startSound } from './sound.js';
import { audition, currentPack, on, store, takeState } from './store.js';
import { focusValues, startValues } from './values.js';
import { startVoices, takeActivity } from './voices.js';

const stopAll = () => command('stop', { handle: '' }).catch(complain);
const showKeys = () => /** @type {HTMLDialogElement} */ (byId('keys')).showModal();

/** @type {Record<string, () => unknown>} */
const LETTER_KEYS = {
  '/': () => {
    inputById('search').focus();
    inputById('search').select();
  },
  '?': showKeys,
  a: audition,
  b: playReference,
  g: focusGrid,
  v: focusValues,
  m: focusMockApp,
};

/** @param {KeyboardEvent} event */
function actionFor({ key, ctrlKey, metaKey, altKey, target }) {
  if (ctrlKey || metaKey) return key.toLowerCase() === 's' ? save : undefined;
  const typing = target instanceof Element && target.closest('input:not([type]), [type=search], dialog');
  return typing || altKey ? undefined : LETTER_KEYS[key.toLowerCase()];
}

function startBar() {
  const volume = inputById('volume');
  on(['state', 'selection'], () => {
    const { name, about } = currentPack();
    byId('pack-about').replaceChildren(make('b', {}, name), about);
    setText(byId('output'), store.state.onDevice ? 'Playing on the device' : 'Playing in this page');
    if (document.activeElement !== volume) volume.valueAsNumber = store.state.volume;
  });
  volume.addEventListener('input', () => command('volume', { volume: volume.value }).catch(complain));
  onPress('stop', stopAll);
  onPress('show-keys', showKeys);
}

/** @param {string} text */
function showOffline(text) {
  byId('offline').hidden = !text;
  setText(byId('offline'), text);
}

function listen() {
  const events = new EventSource(address('events'));
  events.addEventListener('state', ({ data }) => {
    const state = JSON.parse(data);
    showOffline('');
    followOutput(state);
    takeState(state);
  });
  events.addEventListener('activity', ({ data }) => takeActivity(JSON.parse(data)));
  events.addEventListener('replaced', () => {
    events.close();
    showOffline('The studio is open in too many tabs. Reload to use this one.');
  });
  events.addEventListener('error', () =>
    showOffline('The studio has stopped. If you start it again, open the new address that it prints.'));
}

addEventListener('keydown', (event) => {
  if (event.key === 'Escape') stopAll();
  const action = store.pack ? actionFor(event) : undefined;
  if (action) event.preventDefault();
  action?.();
});
// So that what a save in an editor plays is heard too.
for (const gesture of ['pointerup', 'keyup']) addEventListener(gesture, () => soundReady());

for (const start of [startBar, startGrid, startSound, startValues, startSaving, startMockApp, startVoices]) start();
listen();
