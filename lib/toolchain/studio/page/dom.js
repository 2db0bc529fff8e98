/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Strings become text nodes, so a recipe's words are never read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not announce it again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Unlike `disabled`, this lets a button keep the focus after it has done its job.
 * @param {string} id @param {boolean} available
 */
export const setAvailable = (id, available) => byId(id).setAttribute('aria-disabled', String(!available));

/** @param {string} id @param {() => unknown} action */
export function onPress(id, action) {
  const button = byId(id);
  button.addEventListener('click', () => button.getAttribute('aria-disabled') === 'true' || action());
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} name A colour of the theme in use, such as "accent". */
export const themeColor = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/**
 * Calls `draw` whenever the canvas changes size or theme.
 * @param {HTMLElement} canvas @param {() => void} draw
 */
export function keepDrawn(canvas, draw) {
  new ResizeObserver(() => draw()).observe(canvas);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => draw());
}

/**
 * Clears a canvas, and scales it so that one unit is one CSS pixel.
 * @param {HTMLElement} element
 */
export function blankCanvas(element) {
  const canvas = /** @type {HTMLCanvasElement} */ (element);
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `10.5px ${getComputedStyle(canvas).fontFamily}`;
  return { pen, width, height };
}
