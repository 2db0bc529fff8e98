/**
 * Listens while events are captured, so that no handler can stop them first. There is no target on
 * a server.
 * @param {Partial<EventTarget> | null | undefined} target
 * @param {string} types separated by spaces
 * @param {(event: any) => void} listener
 * @returns {() => void} what stops listening
 */
export function listen(target, types, listener) {
  /** @param {'addEventListener' | 'removeEventListener'} method */
  const forEachType = (method) => types.split(' ').forEach((type) => target?.[method]?.(type, listener, true));
  forEachType('addEventListener');
  return () => forEachType('removeEventListener');
}
