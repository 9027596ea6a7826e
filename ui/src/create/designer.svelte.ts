import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { Failure } from '../host/bindings/Failure';
import type { FillView } from '../host/bindings/FillView';
import type { MadeView } from '../host/bindings/MadeView';
import type { PatternForm } from '../host/bindings/PatternForm';
import type { ShapeView } from '../host/bindings/ShapeView';
import { Task } from '../host/task.svelte';
import type { Creator } from './creator.svelte';

/** Pattern design: a shape of clues, and the search for its digits. The search goes on while its page is closed. */
export class Designer {
  /** Why the shape cannot be filled. */
  advice = $state.raw<Failure | null>(null);
  /** Why the last search found nothing. */
  failure = $state.raw<Failure | null>(null);
  glimpse = $state.raw<FillView | null>(null);
  made = $state.raw<MadeView | null>(null);
  readonly task = new Task();
  /** Each edit starts from the shape that the one before it left. */
  #edits: Promise<void> = Promise.resolve();

  constructor(private readonly creator: Creator) {}

  get form(): PatternForm | null {
    return this.creator.options?.pattern ?? null;
  }

  change(changes: Partial<PatternForm>): void {
    if (this.form) this.creator.remember({ pattern: { ...this.form, ...changes } });
    this.task.cancel();
    this.failure = null;
  }

  /** Gives the page a shape to start from, or judges the one that was saved. */
  enter(): void {
    if (this.made || this.task.running || this.failure) return;
    if (this.form?.cells.length) this.toggle(null);
    else this.arrange();
  }

  arrange(): void {
    this.#reshape(({ symmetry, clues }) => call('arrange_pattern', { symmetry, clues }));
  }

  toggle(cell: number | null): void {
    this.#reshape(({ cells, symmetry }) => call('edit_pattern', { cells, symmetry, toggle: cell }));
  }

  clear(): void {
    this.#reshape(({ symmetry }) => call('edit_pattern', { cells: [], symmetry, toggle: null }));
  }

  async fill(): Promise<void> {
    await this.#edits;
    if (!this.form) return;
    const { cells, target } = this.form;
    this.failure = this.glimpse = this.made = null;
    const outcome = await this.task.run(
      'fill_pattern',
      { cells, target },
      (glimpses) => (this.glimpse = glimpses.at(-1) ?? this.glimpse),
    );
    if (outcome.kind === 'failed') this.failure = outcome.failure;
    if (outcome.kind === 'done') this.made = outcome.result;
  }

  #reshape(ask: (form: PatternForm) => Promise<ShapeView>): void {
    this.#edits = this.#edits.then(async () => {
      const shape = this.form && (await toaster.attempt(ask(this.form)));
      if (!shape) return;
      this.change({ cells: shape.cells });
      [this.advice, this.made] = [shape.advice, null];
    });
  }
}
