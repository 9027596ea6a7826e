import { toaster } from '../design/toast.svelte';
import { type Outcome, call, clipboard } from '../host';
import type { BranchView } from '../host/bindings/BranchView';
import type { StepSummary } from '../host/bindings/StepSummary';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Session } from '../shell/session.svelte';
import { forumText } from './forum';
import type { Previewer } from './previewer.svelte';

/** The path from the board as it stands, and the changes that the user makes to it. */
export class PathState {
  path = $state.raw<BranchView | null>(null);
  /** The steps found so far by a search that has not finished. */
  partial = $state.raw<StepSummary[]>([]);
  /** No search has been started since the board changed. */
  isOutdated = $state(true);
  /** For a path that ends early: a step of each technique that is off and would go on. */
  helpful = $state.raw<StepSummary[] | null>(null);
  readonly search = new Task();
  readonly helpfulSearch = new Task();
  readonly shortening = new Task();
  /** Counts the paths that have been set, so that a late reading of an earlier one can be dropped. */
  #edition = 0;

  constructor(
    private readonly session: Session,
    private readonly previewer: Previewer,
  ) {
    session.onOutdated(() => {
      this.search.cancel();
      this.#setPath(null);
      this.partial = [];
      this.isOutdated = true;
    });
  }

  /** The last change left fewer steps beyond the basics. */
  get isShortened(): boolean {
    return !!this.path?.before && this.path.measures.nonBasic < this.path.before.nonBasic;
  }

  async find(): Promise<void> {
    this.isOutdated = false;
    this.#setPath(null);
    this.partial = [];
    this.#take(await this.search.run('find_path', {}, (found) => (this.partial = [...this.partial, ...found])));
  }

  async show(index: number): Promise<void> {
    if (this.path?.steps[index]) await this.previewer.show({ list: 'path', index }, call('preview_step', { index }));
  }

  showNeighbour(offset: number): Promise<void> {
    return this.show((this.previewer.indexIn('path') ?? -offset) + offset);
  }

  /** Plays the steps before this one on the player's board, as one move. */
  async jumpTo(index: number): Promise<void> {
    await this.session.update(call('jump_to_step', { index }));
  }

  /** Puts a step from the list of all steps at `index`, and works out the rest of the path again. */
  async replace(index: number, listed: number): Promise<void> {
    this.shortening.cancel();
    const outcome = await this.search.run('replace_step', { listed });
    // The service may have finished just before it heard of the cancel.
    if (outcome.kind === 'cancelled') await this.#reread();
    else if (this.#take(outcome) && this.session.openTab === 'path') await this.#showBranch(index);
  }

  /** The new step pushes the report of the change out of view, so a message gives the gist of it. */
  async #showBranch(index: number): Promise<void> {
    const { path } = this;
    await this.show(index);
    if (!path?.before || path !== this.path) return;
    const { before, measures } = path;
    const changes = (['steps', 'nonBasic', 'score'] as const).map(
      (measure) => `${t(`path.branch.${measure}`)} ${before[measure]} → ${measures[measure]}`,
    );
    const undo = (): void => void (path === this.path && this.undoBranch());
    toaster.show({ text: changes.join(' · '), action: { label: t('controls.undo'), run: undo } });
  }

  async undoBranch(): Promise<void> {
    this.shortening.cancel();
    this.#setPath((await toaster.attempt(call('undo_branch', {}))) ?? this.path);
  }

  /** Each shorter path is shown as it is found, so stopping keeps the best so far. */
  async shorten(): Promise<void> {
    const before = this.path?.measures.nonBasic;
    const outcome = await this.shortening.run('shorten_path', {}, (found) => found.length > 0 && void this.#reread());
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    // The service may have taken a path that it had no time to announce.
    await this.#reread();
    if (outcome.kind === 'done' && this.path?.measures.nonBasic === before) toaster.show({ text: t('path.noShorter') });
  }

  async findHelpful(): Promise<void> {
    this.helpful = [];
    const outcome = await this.helpfulSearch.run(
      'find_helpful',
      {},
      (found) => (this.helpful = [...(this.helpful ?? []), ...found]),
    );
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
  }

  async copy(): Promise<void> {
    const solved = this.path?.solved ?? false;
    const copied = call('write_path', {}).then((text) => clipboard.write(forumText(text, solved)));
    await toaster.attempt(copied.then(() => toaster.show({ text: t('path.copied') })));
  }

  async #reread(): Promise<void> {
    const edition = this.#edition;
    const path = await toaster.attempt(call('read_path', {}));
    if (!path || !this.path || edition !== this.#edition) return;
    if (JSON.stringify(path) !== JSON.stringify(this.path)) this.#showPath(path);
  }

  #take(outcome: Outcome<BranchView>): boolean {
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind === 'done') this.#setPath(outcome.result);
    return outcome.kind === 'done';
  }

  #setPath(path: BranchView | null): void {
    this.#edition++;
    this.shortening.cancel();
    this.#showPath(path);
  }

  #showPath(path: BranchView | null): void {
    this.helpfulSearch.cancel();
    this.previewer.leave('path');
    this.helpful = null;
    this.path = path;
  }
}
