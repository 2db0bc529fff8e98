// Loads the WebAssembly, whose calls are in module/exports.cpp.

/**
 * @typedef {number | boolean | undefined} Optional
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} input
 * @property {(sampleRate: number, voices: Optional, cooldownMs: Optional) => number} start
 * @property {() => number} addPack
 * @property {(pack: number) => void} prepare
 * @property {(pack: number) => void} setPack
 * @property {(...options: Optional[]) => number} play
 * @property {(voice: number, ...change: Optional[]) => void} change
 * @property {(voice: number, fadeMs: Optional) => void} stop
 * @property {(voice: number) => void} pause
 * @property {(voice: number) => void} resume
 * @property {(volume: number, enabled: boolean) => void} set
 * @property {(gainDb: Optional, mute: Optional) => void} setBus
 * @property {() => number} duckGain
 * @property {(frame: number) => void} advance
 * @property {() => number} report
 * @property {() => number} outlook
 * @property {(frames: number) => number} foresee
 *
 * @typedef {Exports & {write(bytes: string): Exports}} Engine `write` sets the input of the next call
 */

/** @param {string} text one letter a byte */
const bytesOf = (text) => {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** Some bundlers leave the file behind, and some policies allow scripts but no fetch. */
async function download() {
  try {
    const response = await fetch(new URL('./uisfx.wasm', import.meta.url));
    const bytes = new Uint8Array(await response.arrayBuffer());
    // WebAssembly starts with a zero, and the page that a server gives for a missing file does not.
    if (bytes[0] === 0) return bytes;
  } catch {
    // The import says so if the network is down.
  }
  return bytesOf(atob((await import('./embedded.js')).default));
}

/**
 * The callbacks run inside the engine's calls, and so must neither throw nor call it.
 * @param {(message: string) => void} failed
 * @param {(outcome: string, voice: number) => void} decided
 * @param {(voice: number) => void} ended
 * @returns {Promise<Engine>}
 */
export async function loadEngine(failed, decided, ended) {
  /** @type {(at: number, size: number) => string} */
  const textAt = (at, size) => String.fromCharCode(...new Uint8Array(exports.memory.buffer, at >>> 0, size));
  const js = {
    failed: (/** @type {number} */ at, /** @type {number} */ size) => failed(textAt(at, size)),
    decided: (/** @type {number} */ at, /** @type {number} */ size, /** @type {number} */ voice) =>
      decided(textAt(at, size), voice),
    ended,
  };
  const module = await (compiled ??= download().then(WebAssembly.compile)).catch((error) => {
    compiled = undefined;
    throw error;
  });
  const instance = await WebAssembly.instantiate(module, { js });
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  exports._initialize();
  return {
    ...exports,
    write(text) {
      const at = exports.input(text.length) >>> 0;
      new Uint8Array(exports.memory.buffer).set(bytesOf(text), at);
      return exports;
    },
  };
}
