import { toaster } from '../design/toast.svelte';
import { type Outcome, call } from '../host';
import type { CreateOptions } from '../host/bindings/CreateOptions';
import type { Failure } from '../host/bindings/Failure';
import type { LocalDate } from '../host/bindings/LocalDate';
import type { MadeView } from '../host/bindings/MadeView';
import type { RecipeForm } from '../host/bindings/RecipeForm';
import { Task } from '../host/task.svelte';
import type { Studio } from '../shell/studio';
import { Designer } from './designer.svelte';
import { madeWords } from './words';

export const PLAIN_RECIPE: RecipeForm = {
  band: null,
  symmetry: 'none',
  fewestClues: null,
  mostClues: null,
  required: [],
  banned: [],
};

export function today(): LocalDate {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read once and never changed
  const now = new Date();
  return { year: now.getFullYear(), month: now.getMonth() + 1, day: now.getDate() };
}

/** Makes new puzzles, and remembers what was asked of them. */
export class Creator {
  /** Null until the saved ones have come. */
  options = $state.raw<CreateOptions | null>(null);
  /** For the next puzzle only, or every later one would be the same. */
  seed = $state('');
  /** Not the puzzle of the day, which its seed alone would not make again. */
  last = $state.raw<MadeView | null>(null);
  failure = $state.raw<Failure | null>(null);
  readonly task = new Task();
  readonly designer = new Designer(this);

  constructor(private readonly studio: Studio) {
    void toaster.attempt(call('create_options', {})).then((options) => (this.options = options ?? null));
  }

  remember(changes: Partial<CreateOptions>): void {
    if (!this.options) return;
    this.options = { ...this.options, ...changes };
    this.failure = null;
    // The title bar already tells of a store that cannot be written.
    call('set_create_options', { options: this.options }).catch(() => undefined);
  }

  async make(band: string | null): Promise<void> {
    const recipe = { ...(this.options?.recipe ?? PLAIN_RECIPE), band };
    const made = await this.#openWhenMade(this.task.run('make_puzzle', { recipe, seed: this.seed }));
    if (made) [this.last, this.seed] = [made, ''];
  }

  async makeDaily(): Promise<void> {
    await this.#openWhenMade(this.task.run('make_daily', { date: today() }));
  }

  /** A search must not replace the board once its sheet has gone. */
  leave(): void {
    this.task.cancel();
    this.failure = null;
  }

  async open(made: MadeView): Promise<void> {
    await this.studio.opener.openPuzzle(made.puzzle, madeWords(made));
  }

  async #openWhenMade(making: Promise<Outcome<MadeView>>): Promise<MadeView | null> {
    this.failure = null;
    const outcome = await making;
    if (outcome.kind === 'failed') this.failure = outcome.failure;
    if (outcome.kind !== 'done') return null;
    await this.open(outcome.result);
    return outcome.result;
  }
}
