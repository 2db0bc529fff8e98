export { bindUISFX } from './bind.js';
export * from './catalog.js';
export { createUISFX } from './player.js';
