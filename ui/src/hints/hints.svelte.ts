import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { HintView } from '../host/bindings/HintView';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Previewer } from '../path/previewer.svelte';
import type { Input } from '../play/input.svelte';
import type { Session } from '../shell/session.svelte';

/** A hint gives itself away a little at a time. */
export const STAGES = ['where', 'technique', 'step'] as const;

/** Most searches end sooner, and drawing a card for them first would only hold their hint back. */
const SLOW_MS = 150;

/** The hint for the board as it stands, or the mistake that stands in its way. */
export class Hints {
  hint = $state.raw<HintView | null>(null);
  stage = $state<(typeof STAGES)[number] | null>(null);
  /** The search ended with no step. */
  nothingFound = $state(false);
  mistakeShown = $state(false);
  readonly search = new Task();
  #askedDespiteMistake = $state(false);
  #isSlow = $state(false);

  constructor(
    private readonly session: Session,
    private readonly input: Input,
    private readonly previewer: Previewer,
  ) {
    // Apply must never act on a step that is not the one in view.
    previewer.onShow = () => this.dismiss();
    session.onOutdated(() => {
      this.dismiss();
      if (!session.game.mistake) this.mistakeShown = this.#askedDespiteMistake = false;
    });
    backLayer({ name: () => t('controls.hint'), isOpen: () => this.isActive, close: () => this.dismiss() });
  }

  get isActive(): boolean {
    return this.hint !== null || this.nothingFound || (this.search.running && this.#isSlow);
  }

  /** Whether the player is to be told that the board has a mistake. */
  get mistakeAnnounced(): boolean {
    const { preferences, game } = this.session;
    const breaksRule = game.cells.some(({ clash }) => clash) || game.brokenStraights.length > 0;
    const checked = preferences.mistakeCheck === 'solution' || (preferences.mistakeCheck === 'rules' && breaksRule);
    return checked || this.#askedDespiteMistake;
  }

  /** The Hint button: finds a hint, tells more of it, and at last applies it. */
  async advance(): Promise<void> {
    await this.session.settled;
    toaster.show(null);
    this.input.editingPuzzle = false;
    this.previewer.close();
    if (this.session.game.mistake) {
      this.mistakeShown = this.mistakeAnnounced;
      this.#askedDespiteMistake = true;
    } else if (this.hint && this.stage === 'step') {
      await this.session.update(call('apply_hint', { revision: this.hint.revision }));
    } else if (this.hint) {
      this.stage = this.stage === 'where' ? 'technique' : 'step';
    } else if (this.session.isSound && !this.session.game.solved && !this.search.running) {
      await this.#find();
    }
  }

  dismiss(): void {
    this.search.cancel();
    this.hint = this.stage = null;
    this.nothingFound = false;
  }

  async #find(): Promise<void> {
    this.dismiss();
    this.#isSlow = false;
    const timer = setTimeout(() => (this.#isSlow = true), SLOW_MS);
    const outcome = await this.search.run('find_hint', {});
    clearTimeout(timer);
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind !== 'done') return;
    this.hint = outcome.result;
    this.stage = outcome.result && 'where';
    this.nothingFound = !outcome.result;
  }
}
