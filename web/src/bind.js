import { listen } from './listen.js';
import { createUISFX } from './player.js';

/** @import {PackName} from './built-in.js' */
/** @import {AnyPlayer, Binding, CueOf, Options, Pack, Player} from './types.js' */

const DISABLED = ':disabled,[disabled],[aria-disabled=true]';
const TAKES_TEXT = 'select,:read-write';
/** These turn Enter or Space into a click by themselves. */
const CLICKS_BY_KEY = 'a[href],button,input,summary';

/**
 * Plays the cues that `data-uisfx` attributes name, on elements that are under `root` now or later.
 * @template {Pack} [Own=never]
 * @template {Own['name'] | PackName} [First='minimal']
 * @template {Player<never, any>} [Bound=Player<CueOf<Own, First>, Own['name'] | PackName>]
 * @param {Node | null} [root] by default the document
 * @param {Options<Own, First> & {player?: Bound}} [options]
 * @returns {Binding<Bound>}
 */
export function bindUISFX(root = globalThis.document, options = {}) {
  const player = /** @type {AnyPlayer} */ (options.player ?? createUISFX(options));
  /** The elements under the pointer. @type {Element[]} */
  let hovered = [];

  /** @param {PointerEvent & KeyboardEvent} event */
  function answer(event) {
    const { type } = event;
    const target = /** @type {Node} */ (event.target);
    const related = /** @type {Node | null} */ (event.relatedTarget);
    const whole = event.composedPath();
    const path = /** @type {Element[]} */ (whole.slice(0, whole.indexOf(/** @type {Node} */ (root)) + 1))
      .filter((node) => node.matches);

    /** @type {(attribute: string, counts?: (element: Element) => boolean) => void} */
    const play = (attribute, counts = () => true) => {
      const element = path.find((each) => each.hasAttribute(attribute));
      const cue = element?.getAttribute(attribute);
      if (!element || !cue || !counts(element) || path.some((each) => each.matches(DISABLED))) return;
      const pack = element.getAttribute('data-uisfx-pack');
      try {
        if (pack) player.setPack(pack);
        player.play(cue);
      } catch (error) {
        console.warn(error, element);
      }
    };

    if (type === 'pointerout') {
      if (!root?.contains(related)) hovered = [];
    } else if (type === 'pointerover' || type === 'pointermove') {
      if (event.pointerType === 'touch') return;
      // Crossings inside a shadow root never leave it, and show only in the paths of moves.
      play('data-uisfx-hover', (element) =>
        element.contains(target) ? type === 'pointerover' && !element.contains(related) : !hovered.includes(element));
      hovered = path;
    } else if (type.startsWith('key')) {
      if (![' ', 'Enter'].includes(event.key) || event.repeat || path[0]?.matches(TAKES_TEXT)) return;
      if (type === 'keyup') return play('data-uisfx-release');
      play('data-uisfx-press');
      play('data-uisfx', (element) => element === path[0] && !element.matches(CLICKS_BY_KEY));
    } else if (!event.button) {
      play(type === 'click' ? 'data-uisfx' : type === 'pointerup' ? 'data-uisfx-release' : 'data-uisfx-press');
    }
  }

  return {
    player: /** @type {any} */ (player),
    unbind: listen(root, 'click pointerdown pointerup pointerover pointermove pointerout keydown keyup', answer),
  };
}
