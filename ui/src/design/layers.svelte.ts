/** What Back and Escape close, one at a time: sheets, tools, a hint, half a link. The last to open goes first. */

import { flushSync, getContext, setContext } from 'svelte';

import { followBackButton } from '../host/back-button';
import { BackHistory } from './back-history';

export interface Layer {
  /** What Back would close, in the user's words. */
  name: () => string;
  /** Without this, the layer is open for as long as its component is mounted. */
  isOpen?: () => boolean;
  close: () => void;
}

/** A sheet stays above whatever opens behind it, and below whatever opens inside it. */
const LEVEL = Symbol('level');
const levelHere = (): number => getContext<number | undefined>(LEVEL) ?? 0;

/** A teardown reads state as it was before the change, so the list that is edited is not the reactive one. */
let open: { layer: Layer; level: number }[] = [];
let stack = $state.raw<Layer[]>([]);

export const layers = {
  get depth(): number {
    return stack.length;
  },
  get top(): Layer | undefined {
    return stack.at(-1);
  },
};

/** Declares a layer. Call it while a component, or the studio, is being made. */
export function backLayer(layer: Layer): void {
  addLayer(layer, levelHere());
}

/** Declares the layer of a component that covers all else. */
export function modalLayer(layer: Layer): void {
  const level = levelHere();
  addLayer(layer, level + 1);
  setContext(LEVEL, level + 2);
}

function addLayer(layer: Layer, level: number): void {
  const isOpen = $derived(layer.isOpen?.() ?? true);
  $effect(() => {
    if (!isOpen) return;
    publish([...open, { layer, level }]);
    return () => publish(open.filter((entry) => entry.layer !== layer));
  });
}

function publish(entries: typeof open): void {
  open = entries.sort((a, b) => a.level - b.level);
  stack = open.map(({ layer }) => layer);
}

/** Ties the layers to the system's Back. Call it once, in the root component. */
export function followSystemBack(): void {
  const entries = new BackHistory();
  followBackButton(() => layers.depth > 0);
  $effect(() => entries.keep(layers.depth));
  $effect(() =>
    entries.listen((depth) => {
      for (let surplus = layers.depth - depth; surplus > 0; surplus--) flushSync(() => layers.top?.close());
    }),
  );
}
