// One row of the values panel.
import { soundReady } from './audio.js';
import { make } from './dom.js';
import { complain, dropRefusals, keepRefusal, refusalsIn } from './message.js';
import { command, pause } from './server.js';
import { announce, audition, store } from './store.js';
import { travelOf } from './travel.js';

/** A drag replays the sound no faster than this, or only its first instant would be heard. */
const REPLAY_MILLISECONDS = 120;

/** @type {Map<string, () => Promise<boolean>>} The latest move of each value, until it is sent. */
const waiting = new Map();
/** @type {Promise<boolean> | undefined} */
let sending;
/** @type {ControlRow | undefined} The row whose box holds text that has not been sent. */
let typingIn;

/** Ends the wait between replays, when a slider is let go. */
let hurry = () => {};

async function sendMoves() {
  let allTaken = true;
  for (const [value, send] of waiting) {
    waiting.delete(value);
    const letGo = new Promise((resolve) => (hurry = () => resolve(undefined)));
    const [taken] = await Promise.all([send(), Promise.race([pause(REPLAY_MILLISECONDS), letGo])]);
    allTaken &&= taken;
  }
  sending = undefined;
  return allTaken;
}

/** Sends what is still being typed. Resolves to whether the server took the moves that were on their way. */
export async function finishMoves() {
  typingIn?.sendTyped();
  return sending ?? true;
}
export const isTyping = () => typingIn !== undefined;
export const isMoving = () => sending !== undefined;

export class ControlRow {
  /**
   * @param {Control} control
   * @param {{name: string, fullName: string, origin: string}} words
   * @param {() => void} settled Called once the server has taken or refused a move.
   */
  constructor(control, { name, fullName, origin }, settled) {
    this.control = control;
    this.settled = settled;
    this.subject = { pack: store.pack, cue: store.cue, path: control.path, hear: 1 };
    this.slider = make('input', { type: 'range', 'aria-label': fullName });
    this.typed = make('input', { class: 'typed', 'aria-label': `${fullName}, typed`, spellcheck: 'false' });
    this.choice = make('select', { 'aria-label': fullName }, ...control.choices.map((word) => new Option(word)));
    this.reset = make('button', { class: 'reset', 'aria-label': `Reset ${fullName}` }, '↺');
    this.fixed = make('span', { class: 'fixed' });
    this.numbering = control.numbering;
    /** @type {import('./travel.js').Travel | undefined} */
    this.travel = undefined;

    const source = control.place ? `Set at ${control.place}.` : 'The default.';
    const shared = control.aliased ? ' A YAML alias shares it with other places, which move with it.' : '';
    const title = `${control.label}: ${control.help} ${source}${shared}`;
    this.slider.setAttribute('aria-description', title);
    const label = make('span', { class: 'name', title }, name, make('span', { class: 'origin' }, origin));
    const inputs = control.range ? [this.slider, this.typed] : [this.choice];
    this.element = make('div', { class: 'control', 'data-path': control.path }, label,
      ...(control.movable ? [...inputs, this.reset] : [this.fixed]));
    this.listen();
  }

  listen() {
    const restore = () => this.send('reset', {});
    this.slider.oninput = () => {
      this.paintTrack();
      this.send('set', { number: this.travel?.valueAt(this.slider.valueAsNumber) ?? 0 });
    };
    this.slider.onpointerup = this.slider.onkeyup = () => hurry();
    this.slider.ondblclick = restore;
    this.slider.onkeydown = (event) => {
      const action = { Delete: restore, Backspace: restore, ' ': audition, Enter: audition }[event.key];
      if (action) event.preventDefault();
      action?.();
    };
    this.typed.oninput = () => {
      typingIn = this;
      announce('typing');
    };
    this.typed.onblur = () => this.sendTyped();
    this.typed.onkeydown = ({ key }) => {
      if (key === 'Enter' && this.refusal()) typingIn = this;
      if (key === 'Enter') this.sendTyped();
      if (key !== 'Escape') return;
      typingIn = undefined;
      announce('typing');
      this.dropRefusal();
      this.show(this.control);
    };
    this.choice.onchange = () => this.send('set', { text: this.choice.value });
    this.reset.onclick = () => {
      (this.control.range ? this.slider : this.choice).focus();
      restore();
    };
  }

  refusal() {
    return refusalsIn(this.subject.pack).find(({ path }) => path === this.subject.path);
  }

  dropRefusal() {
    dropRefusals(({ pack, path }) => pack === this.subject.pack && path === this.subject.path);
  }

  sendTyped() {
    if (typingIn !== this) return;
    typingIn = undefined;
    const { pack, path } = this.subject;
    const text = this.typed.value.trim();
    this.send('set', { text }, ({ message }) => keepRefusal({ pack, path, text, reason: message.trimEnd() }));
  }

  /**
   * @param {string} name @param {import('./server.js').Query} value
   * @param {(error: Error) => void} refused
   */
  send(name, value, refused = complain) {
    const query = { ...this.subject, numbering: this.numbering, ...value };
    waiting.set(`${query.pack} ${query.path}`, async () => {
      try {
        const text = await command(name, query, soundReady());
        this.dropRefusal();
        if (text) this.showText(text);
        return true;
      } catch (error) {
        refused(/** @type {Error} */ (error));
        return false;
      }
    });
    sending ??= sendMoves().finally(() => {
      announce('typing');
      this.settled();
    });
  }

  /** @param {string} text */
  showText(text) {
    const refusal = this.refusal();
    if (typingIn !== this) this.typed.value = refusal?.text ?? text;
    this.typed.setAttribute('aria-invalid', String(refusal !== undefined));
    this.choice.value = this.fixed.textContent = text;
    this.slider.setAttribute('aria-valuetext', text);
    this.element.classList.toggle('moved', text !== this.control.savedText);
  }

  /** Colours the track from the saved value to the present one. */
  paintTrack() {
    const { travel, control: { range } } = this;
    if (!travel || !range) return;
    const ends = [travel.positionOf(range.saved), this.slider.valueAsNumber].map((at) => (100 * at) / travel.steps);
    this.slider.style.setProperty('--from', `${Math.min(...ends)}%`);
    this.slider.style.setProperty('--to', `${Math.max(...ends)}%`);
  }

  /** @param {Control} control */
  show(control) {
    this.control = control;
    // Text that is being typed is meant for the item that the row showed when it was begun.
    if (typingIn !== this) this.numbering = control.numbering;
    this.element.classList.toggle('own', control.origin === 'own');
    this.reset.title = `Back to ${control.savedText}`;
    this.showText(control.text);
    if (!control.range) return;
    this.travel = travelOf(control.range);
    this.slider.max = String(this.travel.steps);
    this.slider.value = String(this.travel.positionOf(control.range.value));
    this.paintTrack();
  }
}
