import type { Gesture, Scene } from '../board/scene';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { CellView } from '../host/bindings/CellView';
import type { Replaceable } from '../host/bindings/Replaceable';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import { type GROUPINGS, type Listed, NO_FILTERS, group, select } from './arrange';

/** All the steps in one position: the board's, or the one before a step of the path. */
export class Steps implements BoardTool {
  found = $state.raw<Listed[]>([]);
  /** The step of the path whose position is listed. None for the board. */
  before = $state<number | null>(null);
  /** The step of the path that was taken in the listed position. */
  rival = $state.raw<Replaceable | null>(null);
  /** The techniques that had more steps than are listed. None until a search has run to its end. */
  cutShort = $state.raw<string[] | null>(null);
  /** No search has been started since the board changed. */
  isOutdated = $state(true);
  filters = $state({ ...NO_FILTERS });
  grouping = $state<(typeof GROUPINGS)[number]>('technique');
  readonly search = new Task();
  /** The position that `before` stands for. */
  #cells = $state.raw<CellView[] | null>(null);

  readonly groups = $derived(
    group(
      select(this.found, this.filters, (index) => this.canReplace(index)),
      this.grouping,
    ),
  );
  readonly inOrder = $derived(this.groups.flatMap(({ steps }) => steps));

  constructor(private readonly studio: Studio) {
    studio.session.onOutdated(() => this.#forget(null));
  }

  /** The board shows the listed position of the path, unless the player has turned to their own with a hint or a key. */
  get #shownCells(): CellView[] | null {
    const { session, input, hints, previewer } = this.studio;
    const isElsewhere = previewer.shown || hints.isActive || hints.mistakeShown || input.selected !== null;
    return this.before !== null && session.openTab === 'steps' && !isElsewhere ? this.#cells : null;
  }

  dress(scene: Scene): Scene {
    const cells = this.#shownCells;
    return cells ? { cells, showLabels: scene.showLabels, showCandidates: true } : scene;
  }

  /** A press there would change a board that is out of view. */
  gesture({ kind }: Gesture): boolean {
    return this.#shownCells !== null && kind !== 'focus';
  }

  /** Shows the steps that could stand in the place of the path's step that is being previewed. */
  openBefore(index: number): void {
    this.#cells = this.studio.previewer.shown?.cells ?? null;
    this.studio.input.selected = null;
    this.#forget(index);
    this.studio.session.showTab('steps');
  }

  backToBoard(): void {
    this.#forget(null);
  }

  async find(): Promise<void> {
    this.#forget(this.before);
    this.isOutdated = false;
    const outcome = await this.search.run('list_steps', { before: this.before }, (news) => {
      const { found } = this;
      if (news.length) this.found = [...found, ...news.map((step, at) => ({ ...step, index: found.length + at }))];
    });
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind === 'done') this.cutShort = outcome.result;
  }

  /** Finds the listed position on the path, which may have changed. If it has left the path, the board's steps return. */
  async findRival(): Promise<void> {
    const rival = (await toaster.attempt(call('locate_listing', {}))) ?? null;
    if (this.found.length === 0) return;
    this.rival = rival;
    if (this.before === null) return;
    if (rival) this.before = rival.index;
    else this.backToBoard();
  }

  show(index: number): Promise<void> {
    return this.studio.previewer.show({ list: 'steps', index }, call('preview_listed', { index }));
  }

  /** Where a step stands among those that the filters keep, or -1. */
  placeOf(index: number | null): number {
    return this.inOrder.findIndex((step) => step.index === index);
  }

  async showNeighbour(offset: number): Promise<void> {
    const step = this.inOrder[this.placeOf(this.studio.previewer.indexIn('steps')) + offset];
    if (step) await this.show(step.index);
  }

  async apply(index: number): Promise<void> {
    await this.studio.session.update(call('apply_listed', { index }));
  }

  isInPath(index: number): boolean {
    const [step, { rival }] = [this.found[index], this];
    return rival !== null && step?.summary.technique === rival.technique && step.notation === rival.notation;
  }

  canReplace(index: number): boolean {
    return this.rival !== null && !this.isInPath(index);
  }

  async replace(index: number): Promise<void> {
    const { rival, studio } = this;
    if (!rival) return toaster.show({ text: t('steps.notOnPath') });
    if (this.isInPath(index)) return toaster.show({ text: t('steps.alreadyInPath') });
    studio.session.showTab('path');
    await studio.path.replace(rival.index, index);
  }

  #forget(before: number | null): void {
    this.search.cancel();
    this.studio.previewer.leave('steps');
    this.before = before;
    this.found = [];
    this.rival = this.cutShort = null;
    this.isOutdated = true;
  }
}
