import { on } from 'svelte/events';

const depthOf = (state: { depth?: number } | null): number => state?.depth ?? 0;

/**
 * Keeps an entry in the browser's history for each open layer, since Android's Back walks the web view's history and
 * leaves the app at its start.
 *
 * One entry, pushed anew after each Back, would not do: Chromium skips all entries of a page that pushes one with no tap
 * since the last Back. For the same reason an entry that lies ahead is gone forward to, and not pushed again.
 */
export class BackHistory {
  #wanted = 0;
  /** A reload keeps the entries. */
  #at = depthOf(history.state);
  #deepest = this.#at;
  /** Where a move of our own is heading. Moves are asynchronous, so they go one at a time. */
  #heading: number | null = null;

  /** Calls `onback` with the number of layers that are to stay open. Gives the function that stops it. */
  listen(onback: (depth: number) => void): () => void {
    history.scrollRestoration = 'manual';
    return on(window, 'popstate', () => {
      const [from, heading] = [this.#at, this.#heading];
      [this.#at, this.#heading] = [depthOf(history.state), null];
      if (this.#at < from && this.#at !== heading) onback(this.#at);
      this.#settle();
    });
  }

  keep(depth: number): void {
    this.#wanted = depth;
    this.#settle();
  }

  #settle(): void {
    if (this.#heading !== null) return;
    const reachable = Math.min(this.#wanted, this.#deepest);
    if (reachable !== this.#at) {
      this.#heading = reachable;
      history.go(reachable - this.#at);
      return;
    }
    while (this.#at < this.#wanted) {
      this.#deepest = ++this.#at;
      history.pushState({ depth: this.#at }, '');
    }
  }
}
