// Addresses are relative, so each carries the token that is in the page's own.
import { complain } from './message.js';

/** @typedef {Record<string, string | number>} Query */

/** @param {string} name @param {Query} query */
export function address(name, query = {}) {
  const pairs = Object.entries(query).map(([key, value]) => [key, String(value)]);
  return `api/${name}?${new URLSearchParams(pairs)}`;
}

/** @param {string} name @param {Query} query @param {string} method */
export async function request(name, query = {}, method = 'GET') {
  const response = await fetch(address(name, query), { method });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {string} name @param {Query} query */
export const read = async (name, query) => (await request(name, query)).json();

/** @type {Promise<unknown>} */
let lastCommand = Promise.resolve();

/**
 * Commands go one at a time, so that they arrive in the order given.
 * @param {string} name @param {Query} query
 * @param {Promise<unknown>} [ready] What must happen first.
 */
export function command(name, query = {}, ready = undefined) {
  const done = Promise.all([lastCommand, ready]).then(async () => (await request(name, query, 'POST')).json());
  lastCommand = done.catch(() => {});
  return done;
}

/**
 * Runs `job` once at a time. Calls that come meanwhile make it run once more, afterwards.
 * @param {() => Promise<unknown>} job
 */
export function coalesced(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    for (running = true; wanted; ) {
      wanted = false;
      await job().catch(complain);
    }
    running = false;
  };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
