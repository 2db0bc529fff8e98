import { listen } from './listen.js';

/** @import {Preferences, Settings} from './types.js' */

/**
 * Storage can be missing, full or forbidden, and can hold anything, so its failures are ignored.
 * @param {Preferences} preferences
 * @param {(saved: Partial<Record<keyof Settings, unknown>>) => void} apply called now, and when another tab saves
 */
export function followPreferences({ key = 'uisfx:preferences', storage }, apply) {
  // A server's storage would be shared by all its visitors.
  const store = () => storage ?? window.localStorage;
  const read = () => {
    let saved;
    try {
      saved = JSON.parse(store().getItem(key) ?? '');
    } catch {
      return;
    }
    apply(saved ?? {});
  };
  read();
  return {
    stop: listen(globalThis, 'storage', (/** @type {StorageEvent} */ event) => event.key === key && read()),
    /** @param {Settings} settings */
    save(settings) {
      try {
        store().setItem(key, JSON.stringify(settings));
      } catch {
        // They still hold for this page.
      }
    },
  };
}
