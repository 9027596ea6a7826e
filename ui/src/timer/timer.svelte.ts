import { on } from 'svelte/events';

import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { Finish } from '../host/bindings/Finish';
import type { Studio } from '../shell/studio';

/** The service stops counting if it hears nothing for twice this long. */
const REPORT_EVERY_MS = 10_000;
const SECOND_MS = 1000;

/** Tells the service when the player is at the board, and counts on between its answers. */
export class Timer {
  milliseconds = $state(0);
  finish = $state.raw<Finish | null>(null);
  readonly running: boolean;
  #inBackground = $state(document.hidden);

  constructor({ session, input, tours }: Studio) {
    const isPlayable = $derived(session.game.solutions === 'one' && !session.game.solved && !input.editingPuzzle);
    const subject = $derived(`${session.game.id} ${session.game.puzzleKey} ${session.game.solved}`);
    const isShown = $derived(session.preferences.showTimer);
    this.running = $derived(isPlayable && !session.sheet && !tours.current && !this.#inBackground);

    $effect(() => on(document, 'visibilitychange', () => (this.#inBackground = document.hidden)));
    $effect(() => on(window, 'blur', () => (this.#inBackground = true)));
    $effect(() => on(window, 'focus', () => (this.#inBackground = false)));
    $effect(() => {
      void subject;
      return this.#follow(this.running, isShown);
    });
  }

  /** Gives the function that stops it. */
  #follow(running: boolean, isShown: boolean): () => void {
    let nextDraw: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const report = async (): Promise<void> => {
      const clock = await toaster.attempt(call('run_clock', { running }));
      if (!clock || !isCurrent) return;
      [this.milliseconds, this.finish] = [clock.milliseconds, clock.finish];
      clearTimeout(nextDraw);
      if (running && isShown) drawNextSecond(performance.now() - clock.milliseconds);
    };
    // An idle page wakes only when the time that it shows changes.
    const drawNextSecond = (zeroAt: number): void => {
      const draw = (): void => {
        this.milliseconds = performance.now() - zeroAt;
        drawNextSecond(zeroAt);
      };
      nextDraw = setTimeout(draw, Math.ceil(SECOND_MS - (this.milliseconds % SECOND_MS)));
    };
    void report();
    const reporting = running ? setInterval(report, REPORT_EVERY_MS) : undefined;
    return () => {
      isCurrent = false;
      clearInterval(reporting);
      clearTimeout(nextDraw);
    };
  }
}
