import { failureOf } from '../host';
import type { Failure } from '../host/bindings/Failure';
import { failureWords } from '../i18n/words';

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 6000;

/** A passing message. A new one replaces the old. */
class Toaster {
  current = $state.raw<Toast | null>(null);
  #lastOutlet = 0;
  /** The screen has one and so has each sheet, since a sheet hides what is behind it. */
  #outlets: number[] = [];
  /** The outlet that was in front when the message came, or the one that is in front once that has closed. */
  outlet = $state<number>();
  /** The same, for an outlet's teardown, where Svelte would give the state's value from before the change. */
  #latestOutlet: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(toast: Toast | null): void {
    clearTimeout(this.#timer);
    this.current = toast;
    this.#moveToFront();
    if (toast) this.#timer = setTimeout(() => this.show(null), SHOWN_FOR_MS);
  }

  addOutlet(): number {
    this.#outlets.push(++this.#lastOutlet);
    return this.#lastOutlet;
  }

  removeOutlet(outlet: number): void {
    this.#outlets = this.#outlets.filter((other) => other !== outlet);
    if (this.#latestOutlet === outlet) this.#moveToFront();
  }

  #moveToFront(): void {
    this.outlet = this.#latestOutlet = this.#outlets.at(-1);
  }

  /** A request that a newer one has overtaken is nothing the user needs to hear of. */
  fail(failure: Failure): void {
    if (failure.code !== 'stale') this.show({ text: failureWords(failure) });
  }

  /** Awaits a command, and shows its failure in place of throwing it. */
  async attempt<Reply>(reply: Promise<Reply>): Promise<Reply | undefined> {
    try {
      return await reply;
    } catch (error) {
      this.fail(failureOf(error));
      return undefined;
    }
  }
}

export const toaster = new Toaster();
