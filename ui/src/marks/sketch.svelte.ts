import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { GameView } from '../host/bindings/GameView';
import type { Marks } from '../host/bindings/Marks';
import type { VerdictView } from '../host/bindings/VerdictView';
import type { Session } from '../shell/session.svelte';

/** The marks of the game in hand. A change shows at once, and the service then saves it and checks its chain. */
export class Sketch {
  marks: Marks;
  /** Nothing while there is no chain, or while digits on the board clash. */
  verdict = $state.raw<VerdictView | null>(null);
  /** History reaches back to the board's last change, so that Undo takes marks and moves in the order made. */
  past = $state.raw<Marks[]>([]);
  future = $state.raw<Marks[]>([]);
  #game: GameView;
  #unanswered = 0;

  constructor(session: Session) {
    this.#game = session.game;
    this.marks = $state.raw(session.game.marks);
    session.onOutdated(() => this.#follow(session.game));
    void this.#check();
  }

  get hasChain(): boolean {
    return this.marks.links.some(({ construction }) => !construction);
  }

  change(edit: (marks: Marks) => Marks): void {
    const changed = edit(this.marks);
    if (JSON.stringify(changed) === JSON.stringify(this.marks)) return;
    [this.past, this.future] = [[...this.past, this.marks], []];
    void this.#set(changed);
  }

  /** These two tell whether there was anything to take back or do again. */
  undo(): boolean {
    const earlier = this.past.at(-1);
    if (!earlier) return false;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.marks]];
    void this.#set(earlier);
    return true;
  }

  redo(): boolean {
    const later = this.future.at(-1);
    if (!later) return false;
    [this.past, this.future] = [[...this.past, this.marks], this.future.slice(0, -1)];
    void this.#set(later);
    return true;
  }

  async #set(marks: Marks): Promise<void> {
    this.marks = marks;
    this.#unanswered++;
    const saved = toaster.attempt(call('set_marks', { game: this.#game.id, marks }));
    void this.#check();
    await saved;
    this.#unanswered--;
  }

  #follow(game: GameView): void {
    if (game === this.#game) return;
    // Marks that are still on their way to the service are newer than those in its reply.
    if (game.id !== this.#game.id || this.#unanswered === 0) this.marks = game.marks;
    [this.#game, this.past, this.future] = [game, [], []];
    void this.#check();
  }

  async #check(): Promise<void> {
    const verdict = this.hasChain ? await toaster.attempt(call('check_chain', {})) : null;
    this.verdict = (this.hasChain && verdict) || null;
  }
}
