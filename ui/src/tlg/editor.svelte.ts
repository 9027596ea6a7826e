import { sameSlot } from '../board/cells';
import { cellBeside } from '../board/geometry';
import type { Gesture, Scene } from '../board/scene';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { CandidateView } from '../host/bindings/CandidateView';
import type { Failure } from '../host/bindings/Failure';
import type { TlgAbout } from '../host/bindings/TlgAbout';
import type { TlgEdit } from '../host/bindings/TlgEdit';
import type { TlgGroup } from '../host/bindings/TlgGroup';
import type { TlgOptions } from '../host/bindings/TlgOptions';
import type { TlgTask } from '../host/bindings/TlgTask';
import type { TlgView } from '../host/bindings/TlgView';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import { actionFor } from './keys';
import { TlgLibrary } from './library.svelte';
import { tlgScene } from './scene';
import TlgCard from './TlgCard.svelte';
import TlgControls from './TlgControls.svelte';

/** Turns gestures into edits of the service's case. It owns the selection; the service owns the case and its history. */
export class TlgEditor implements BoardTool {
  readonly needsSudoku = true;
  view = $state.raw<TlgView | null>(null);
  /** Ahead of the view's, so that a press straight after a change of mode is read in the new mode. */
  options = $state.raw<TlgOptions>({ mode: 'truths', linkType: 'auto', secondAur: false, secondVirtualSet: false });
  /** The first of a set's two endpoints. */
  endpoint = $state.raw<CandidateView | null>(null);
  /** The candidates that the batch menu acts on. */
  selection = $state.raw<CandidateView[]>([]);
  /** The cell that digit keys and the keypad act on. */
  cursor = $state<number | null>(null);
  /** Taps only choose a cell, and the keypad chooses its candidate. */
  usesKeypad = $state(false);
  /** A mode has been chosen since the last search, so the card tells of the mode and not of the result. */
  showsMode = $state(false);
  /** Why the last search gave no result. */
  failure = $state.raw<Failure | 'cancelled' | null>(null);
  /** Goes up whenever the card has something new to show. */
  announcements = $state(0);
  readonly search = new Task();
  readonly library = new TlgLibrary(this);
  /** Counts what outdates a search, to tell that from the user's own cancel. */
  #changes = 0;

  constructor(readonly studio: Studio) {
    const { session, opener } = studio;
    opener.recipients.push(this.library);
    let { revision } = session.game;
    session.onOutdated(() => {
      if (revision === session.game.revision) return;
      revision = session.game.revision;
      // A puzzle that has just been opened must not stay hidden behind the case's own grid.
      if (this.isActive && this.view?.hasOwnGrid) void this.edit({ kind: 'switch', on: false });
      else void this.show(call('tlg_view', {}));
    });
    void this.show(call('tlg_view', {})).then(() => {
      this.options = this.view?.options ?? this.options;
      if (this.view?.isOn && session.openTab && session.hasTab('tlg')) session.tab = 'tlg';
    });
    backLayer({
      name: () => t('back.selection'),
      isOpen: () => this.isActive && (!!this.endpoint || this.selection.length > 0),
      close: () => this.clearSelection(),
    });
    backLayer({
      name: () => t('back.search'),
      isOpen: () => this.isActive && this.search.running,
      close: () => this.search.cancel(),
    });
  }

  /** Another tab gets the board back without switching the editor off. */
  get isActive(): boolean {
    return this.studio.session.openTab === 'tlg' && this.view?.isOn === true;
  }

  get card(): BoardTool['card'] {
    return this.isActive ? TlgCard : null;
  }

  get controls(): BoardTool['controls'] {
    return this.isActive ? TlgControls : null;
  }

  /** What the board shows. A stored result that has just failed its check is left out. */
  get result(): TlgView['result'] {
    return this.failure ? null : (this.view?.result ?? null);
  }

  get virtualGroup(): TlgGroup {
    return this.options.secondVirtualSet ? 'virtual2' : 'virtual1';
  }

  get aurGroup(): TlgGroup {
    return this.options.secondAur ? 'aur2' : 'aur1';
  }

  /** The group that a press marks, unless the mode enters sets. */
  get group(): TlgGroup | null {
    const { mode } = this.options;
    if (mode === 'truths' || mode === 'links') return null;
    return mode === 'virtual-set' ? this.virtualGroup : mode === 'aur' ? this.aurGroup : mode;
  }

  dress(scene: Scene): Scene {
    return this.isActive && this.view
      ? tlgScene({ ...this.view, result: this.result }, this.cursor, scene.showLabels)
      : scene;
  }

  gesture({ kind, cell, digit, shift, command }: Gesture): boolean {
    if (!this.isActive) return false;
    const candidate = { cell, digit };
    const onlyPoints = kind === 'focus' || (this.usesKeypad && kind === 'tap');
    this.cursor = onlyPoints ? cell : null;
    if (onlyPoints) return true;
    if (kind === 'right-click') this.select(candidate, { keep: true });
    else if (kind === 'long-press' || command || shift) this.select(candidate);
    else if (this.isLive(candidate)) this.press(candidate);
    else this.pressCell(cell);
    return true;
  }

  key(event: KeyboardEvent): boolean {
    const action = this.isActive ? actionFor(event, this) : undefined;
    action?.();
    return action !== undefined;
  }

  isLive({ cell, digit }: CandidateView): boolean {
    return this.view?.cells[cell]?.candidates.includes(digit) ?? false;
  }

  moveCursor(rows: number, columns: number): void {
    this.cursor = cellBeside(this.cursor, rows, columns);
  }

  /** Does what the mode does with a candidate. */
  press(candidate: CandidateView): void {
    if (!this.isLive(candidate)) return;
    const { group, endpoint: first } = this;
    const role = this.options.mode === 'truths' ? 'truth' : 'link';
    this.clearSelection();
    if (group) void this.edit({ kind: 'toggle-marks', group, slots: [candidate] });
    else if (!first) this.endpoint = candidate;
    else if (!sameSlot(first, candidate)) void this.edit({ kind: 'endpoints', role, first, second: candidate });
  }

  /** A press on an empty cell beside its candidates, which means something only among truths. */
  pressCell(cell: number): void {
    const digit = this.view?.cells[cell]?.candidates[0];
    if (!digit || this.options.mode !== 'truths') return;
    void this.edit({ kind: 'toggle-sets', role: 'truth', shape: 'cell', slots: [{ cell, digit }] });
  }

  /** Adds a candidate to the selection. One that is there already leaves it, unless it is to be kept. */
  select(candidate: CandidateView, { keep = false } = {}): void {
    if (!this.isLive(candidate)) return;
    const others = this.selection.filter((selected) => !sameSlot(selected, candidate));
    this.selection = keep || others.length === this.selection.length ? [...others, candidate] : others;
    this.endpoint = null;
    this.announcements++;
  }

  clearSelection(): void {
    this.selection = [];
    this.endpoint = null;
  }

  choose(changes: Partial<TlgOptions>): void {
    this.options = { ...this.options, ...changes };
    this.showsMode = true;
    this.announcements++;
    this.endpoint = null;
    void toaster.attempt(call('tlg_edit', { edit: { kind: 'options', options: this.options } }));
  }

  describe(about: TlgAbout): void {
    void toaster.attempt(call('tlg_edit', { edit: { kind: 'describe', about } }).then((view) => this.#accept(view)));
  }

  /** Tells whether the edit was made. */
  edit(edit: TlgEdit): Promise<boolean> {
    return this.show(call('tlg_edit', { edit }));
  }

  async show(reply: Promise<TlgView>): Promise<boolean> {
    return (await toaster.attempt(this.receive(reply).then(() => true))) ?? false;
  }

  /** Takes the view that a change answers with, and leaves its failure to the caller. */
  async receive(reply: Promise<TlgView>): Promise<void> {
    this.#changes++;
    this.search.cancel();
    this.clearSelection();
    this.#accept(await reply);
    this.failure = null;
    this.showsMode = false;
  }

  /** Takes a case that has been loaded, with its input options, and brings the editor into view. */
  async open(reply: Promise<TlgView>): Promise<void> {
    await this.receive(reply);
    this.options = this.view?.options ?? this.options;
    this.studio.session.showTab('tlg');
    this.announcements++;
  }

  /** Loads a text case under a description, and works out its result. */
  async study(text: string, about: Partial<TlgAbout>): Promise<void> {
    const edit: TlgEdit = { kind: 'load', text, about: { title: '', tags: '', source: '', notes: '', ...about } };
    await toaster.attempt(this.open(call('tlg_edit', { edit })).then(() => this.solve('find')));
  }

  async solve(task: TlgTask): Promise<void> {
    const changes = ++this.#changes;
    this.announcements++;
    this.clearSelection();
    this.failure = null;
    this.showsMode = false;
    const outcome = await this.search.run('tlg_solve', { task });
    if (changes !== this.#changes) return;
    if (outcome.kind === 'done') this.#accept(outcome.result);
    else if (outcome.kind === 'cancelled') this.failure = task === 'find' ? 'cancelled' : null;
    else if (task === 'find') this.failure = outcome.failure;
    else toaster.fail(outcome.failure);
  }

  apply(): void {
    if (this.view?.hasOwnGrid) void this.edit({ kind: 'apply-conclusions' });
    else void this.studio.session.update(call('tlg_apply_to_board', {}));
  }

  async openAsPuzzle(): Promise<void> {
    await toaster.attempt(call('tlg_write_grid', {}).then((text) => this.studio.opener.receive(text)));
  }

  /** A job's view comes by another channel than a command's, and may be the older. */
  #accept(view: TlgView): void {
    if (view.revision >= (this.view?.revision ?? 0)) this.view = view;
  }
}
