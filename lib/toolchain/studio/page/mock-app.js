// Asks for a cue at every event, as an app would. Whether it plays is the engine's business.
import { soundReady } from './audio.js';
import { byId, inputById, setText } from './dom.js';
import { complain } from './message.js';
import { command } from './server.js';
import { currentPack, store } from './store.js';

const UPLOAD_STEPS = 60;
const STEP_MILLISECONDS = 50;
const REPLY_MILLISECONDS = 1200;

/** @param {string} cue @param {string} as A name to stop it by. */
function fire(cue, as = '') {
  if (currentPack()?.playable) command('fire', { pack: store.pack, cue, as }, soundReady()).catch(complain);
}

function startButtons() {
  for (const button of byId('app-window').querySelectorAll('button')) {
    button.addEventListener('pointerenter', () => fire('hover'));
    button.addEventListener('pointerdown', () => fire('press'));
    button.addEventListener('click', () => button.dataset.cue && fire(button.dataset.cue));
  }
  for (const control of byId('app-window').querySelectorAll('button, input')) {
    control.addEventListener('focus', () => control.matches(':focus-visible') && fire('focus'));
  }
}

function startChat() {
  const text = inputById('app-text');
  text.addEventListener('input', () => fire('typing'));
  byId('app-chat').addEventListener('submit', (event) => {
    event.preventDefault();
    if (!text.value.trim()) return fire('blocked');
    text.value = '';
    fire('send');
    setTimeout(() => fire(inputById('app-switch').checked ? 'notification' : 'receive'), REPLY_MILLISECONDS);
  });
}

function startUpload() {
  const progress = /** @type {HTMLProgressElement} */ (byId('app-progress'));
  let timer = 0;

  /** @param {string} cue @param {string} status */
  function finish(cue, status) {
    clearInterval(timer);
    timer = 0;
    command('stop', { handle: 'upload' }).catch(complain);
    fire(cue);
    setText(byId('app-upload'), 'Upload');
    setText(byId('app-status'), status);
  }

  function step() {
    progress.value += 1;
    if (inputById('app-check').checked && progress.value >= UPLOAD_STEPS / 2) finish('error', 'Failed');
    else if (progress.value === UPLOAD_STEPS) finish('success', 'Uploaded');
  }

  byId('app-upload').addEventListener('click', () => {
    if (timer) return finish('cancel', 'Cancelled');
    Object.assign(progress, { max: UPLOAD_STEPS, value: 0 });
    timer = window.setInterval(step, STEP_MILLISECONDS);
    fire('loading', 'upload');
    setText(byId('app-upload'), 'Cancel');
    setText(byId('app-status'), 'Uploading…');
  });
}

export const focusMockApp = () => byId('app-window').querySelector('button')?.focus();

export function startMockApp() {
  startButtons();
  startChat();
  startUpload();
  for (const [id, on, off] of [['app-switch', 'toggle-on', 'toggle-off'], ['app-check', 'check', 'uncheck']]) {
    byId(id).addEventListener('change', () => fire(inputById(id).checked ? on : off));
  }
  byId('app-slider').addEventListener('input', () => fire('volume-change'));
}
