'use client';
import {
  createContext, createElement, useContext, useEffect, useInsertionEffect, useMemo, useState, useSyncExternalStore,
} from 'react';
import { bindUISFX, createUISFX } from './index.js';

/** @import {ReactNode} from 'react' */
/** @import {CueName, PackName} from './built-in.js' */
/** @import {AnyPlayer, Handle, Options, Pack, Player, Settings} from './types.js' */

/**
 * @typedef {object} Store
 * @property {Settings} defaults what a server renders, which cannot know the saved preferences
 * @property {() => AnyPlayer} player made when first needed, and so never by a render
 * @property {AnyPlayer} [made]
 */

const Context = createContext(/** @type {Store | null} */ (null));

/** How many components hold each loop, since playing a running loop again gives the same handle.
 * @type {WeakMap<Handle, number>} */
const holders = new WeakMap();

/**
 * Gives its children one player. The options are read once. With `bind`, `data-uisfx` attributes
 * work all over the document.
 * @param {Options<Pack, string> & {bind?: boolean, children?: ReactNode}} props
 * @returns {ReactNode}
 */
export function UISFXProvider({ children, bind, ...options }) {
  const [store] = useState(() => {
    const { pack = 'minimal', volume = 1, enabled = true } = options;
    /** @type {Store} */
    const made = { defaults: { pack, volume, enabled }, player: () => (made.made ??= createUISFX(options)) };
    return made;
  });
  // StrictMode repeats every other kind of effect, which would destroy a player in use.
  useInsertionEffect(() => {
    // Hot reloading repeats even this one.
    store.made = undefined;
    return () => void store.made?.destroy();
  }, [store]);
  useEffect(() => {
    const player = store.player();
    return bind ? bindUISFX(document, { player }).unbind : undefined;
  }, [store, bind]);
  return createElement(Context.Provider, { value: store }, children);
}

/** @type {(store: Store, name: keyof Settings, getter: 'getPack' | 'getVolume' | 'isEnabled') => any} */
function useSetting(store, name, getter) {
  const subscribe = useMemo(() => (/** @type {() => void} */ listener) => store.player().subscribe(listener), [store]);
  return useSyncExternalStore(subscribe, () => store.made?.[getter]() ?? store.defaults[name], () => store.defaults[name]);
}

const METHODS = /** @type {const} */ (['stopAll', 'setPack', 'getPack', 'setVolume', 'getVolume', 'setEnabled',
  'isEnabled', 'setBus', 'getDuckGain', 'unlock', 'preload']);

/**
 * The provider's player, whose loops stop when this component unmounts. The result never changes,
 * so it is safe among an effect's dependencies.
 * @template {string} [Cue=CueName]
 * @template {string} [Name=PackName]
 * @returns {Pick<Player<Cue, Name>, 'play' | (typeof METHODS)[number]>}
 */
export function useUISFX() {
  const store = useStore();
  const [{ player, mount }] = useState(() => {
    /** @type {Set<Handle>} */
    const loops = new Set();
    let unmounted = false;
    const release = () => {
      for (const loop of loops) {
        holders.set(loop, (holders.get(loop) ?? 1) - 1);
        if (!holders.get(loop)) loop.stop();
      }
      loops.clear();
    };
    /** @type {AnyPlayer['play']} */
    const play = (cue, options) => {
      const handle = store.player().play(cue, options);
      if (handle?.loop && !loops.has(handle)) {
        loops.add(handle);
        holders.set(handle, (holders.get(handle) ?? 0) + 1);
        handle.ended.then(() => loops.delete(handle));
        // A callback can outlive its component. StrictMode mounts again before this runs.
        queueMicrotask(() => unmounted && release());
      }
      return handle;
    };
    const forwarded = METHODS.map((name) =>
      [name, (/** @type {any[]} */ ...values) => /** @type {Function} */ (store.player()[name])(...values)]);
    return {
      player: { ...Object.fromEntries(forwarded), play },
      mount() {
        unmounted = false;
        return () => {
          unmounted = true;
          release();
        };
      },
    };
  });
  useEffect(mount, [mount]);
  return player;
}

/**
 * The pack, volume and enabled state, which render the component again when they change.
 * @template {string} [Name=PackName]
 * @returns {Settings<Name>}
 */
export function useUISFXSettings() {
  const store = useStore();
  return {
    pack: useSetting(store, 'pack', 'getPack'),
    volume: useSetting(store, 'volume', 'getVolume'),
    enabled: useSetting(store, 'enabled', 'isEnabled'),
  };
}

function useStore() {
  const store = useContext(Context);
  if (!store) throw new Error('a uisfx-web hook needs a UISFXProvider above it');
  return store;
}
