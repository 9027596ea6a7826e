import { t } from '../i18n/index.svelte';

/** The sheet that is open, or else the main screen. */
const screen = (): Element | null =>
  document.querySelector('dialog[open]:not(.tour)') ?? document.querySelector('main');

/**
 * Finds controls as a user does, by their names, which are given as keys of the catalogue. No control needs to know of a
 * tour, and a browser test fails if a step finds none.
 */
export function named(...keys: string[]): () => Element[] {
  return () => {
    const names = keys.map((key) => t(key));
    const controls = [...(screen()?.querySelectorAll('[aria-label], button') ?? [])];
    // A button's name is its first words. A count or a detail may follow them.
    const nameOf = (control: Element): string | undefined =>
      control.getAttribute('aria-label') ??
      document.createNodeIterator(control, NodeFilter.SHOW_TEXT, hasWords).nextNode()?.textContent?.trim();
    return controls.filter((control) => names.includes(nameOf(control) ?? '') && control.getClientRects().length);
  };
}

const hasWords = ({ textContent }: Node): number =>
  textContent?.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP;

/** Its name depends on the kind of puzzle. */
export const board = (): Element[] => [...(screen()?.querySelectorAll('[role=grid]') ?? [])];

export function cellAt(cell: number): () => Element[] {
  return () => [...(screen()?.querySelectorAll('[role=gridcell]') ?? [])].slice(cell, cell + 1);
}
