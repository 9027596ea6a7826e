import type { Failure } from '../host/bindings/Failure';
import type { GradePart } from '../host/bindings/GradePart';
import type { RatingView } from '../host/bindings/RatingView';
import { Task } from '../host/task.svelte';
import type { Studio } from '../shell/studio';

type NameOf<Part> = Part extends unknown ? keyof Part : never;
type Parts = { [Name in NameOf<GradePart>]?: Extract<GradePart, Record<Name, unknown>>[Name] };

/** The grades of the board as it stands, and the band of the puzzle as it was set. */
export class Grade {
  /** What has been worked out so far. A cancel keeps it. */
  parts = $state.raw<Parts>({});
  rating = $state.raw<RatingView | null>(null);
  failure = $state.raw<Failure | null>(null);
  /** No grading has been started since the board changed. */
  isOutdated = $state(true);
  readonly grading = new Task();
  readonly #banding = new Task();
  #banded = $state.raw<{ puzzle: string; band: string | null } | null>(null);

  constructor(readonly studio: Studio) {
    studio.session.onOutdated(() => {
      this.#forget();
      this.isOutdated = true;
      if (this.#banded && this.#banded.puzzle !== studio.session.game.puzzleKey) {
        this.#banding.cancel();
        this.#banded = null;
      }
    });
  }

  /** Known some time after `findBand`, for a puzzle with exactly one solution. */
  get band(): string | null {
    return this.#banded?.band ?? null;
  }

  async findBand(): Promise<void> {
    const puzzle = this.studio.session.game.puzzleKey;
    if (this.#banded?.puzzle === puzzle) return;
    this.#banded = { puzzle, band: null };
    const outcome = await this.#banding.run('find_band', {});
    if (outcome.kind === 'done') this.#banded = { puzzle, band: outcome.result };
  }

  async grade(): Promise<void> {
    this.#forget();
    this.isOutdated = false;
    const outcome = await this.grading.run(
      'grade_board',
      {},
      (found) => (this.parts = found.reduce<Parts>((parts, part) => ({ ...parts, ...part }), this.parts)),
    );
    if (outcome.kind === 'done') this.rating = outcome.result;
    if (outcome.kind === 'failed') this.failure = outcome.failure;
  }

  /** Stops work that nobody is looking at. It starts again when it is next wanted. */
  pause(): void {
    if (!this.grading.running) return;
    this.grading.cancel();
    this.isOutdated = true;
  }

  #forget(): void {
    this.grading.cancel();
    this.parts = {};
    this.rating = this.failure = null;
  }
}
