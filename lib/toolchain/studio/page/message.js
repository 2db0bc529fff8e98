// The line above Save. Typed text that was refused stays in it until it is corrected or discarded.
import { byId, setText } from './dom.js';

/** @typedef {{pack: string, path: string, text: string, reason: string}} Refusal */

/** @type {Refusal[]} */
let refusals = [];

/** @param {string} text @param {'' | 'warn' | 'bad'} tone */
export function say(text, tone = '') {
  const lines = refusals.map(({ pack, path, reason }) => `${pack}, ${path}: ${reason}`);
  byId('message').className = `notice ${lines.length > 0 ? 'bad' : tone}`;
  setText(byId('message'), [text, ...lines].filter(Boolean).join('\n'));
  byId('discard').hidden = lines.length === 0;
}

/** @param {Error} error */
export const complain = (error) => say(error.message.trimEnd(), 'bad');

/** @param {string} pack */
export const refusalsIn = (pack) => refusals.filter((refusal) => refusal.pack === pack);

/** @param {Refusal} refusal */
export function keepRefusal(refusal) {
  dropRefusals(({ pack, path }) => pack === refusal.pack && path === refusal.path);
  refusals.push(refusal);
  say('');
}

/** @param {(refusal: Refusal) => boolean} chosen */
export function dropRefusals(chosen) {
  refusals = refusals.filter((refusal) => !chosen(refusal));
  say('');
}
