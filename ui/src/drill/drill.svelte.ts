import type { Component } from 'svelte';

import type { Gesture, Scene } from '../board/scene';
import { hasModifier } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { DrillBook } from '../host/bindings/DrillBook';
import type { DrillOrder } from '../host/bindings/DrillOrder';
import type { DrillVerdict } from '../host/bindings/DrillVerdict';
import type { DrillView } from '../host/bindings/DrillView';
import type { Failure } from '../host/bindings/Failure';
import type { StepView } from '../host/bindings/StepView';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import DrillCard from './DrillCard.svelte';
import { type SwitchedOff, switchOn, switchedOffBy } from './switched-off';

/** The drill on the board, and the choices of the Drills page. A drill is a game, so its marks are ordinary moves. */
export class Drill implements BoardTool {
  oneTrick = $state(false);
  filter = $state('');
  /** Each kind keeps its own, since no one-trick puzzle is in the lowest bands. */
  band = $state<Record<'drill' | 'trick', string | null>>({ drill: null, trick: null });
  book = $state.raw<DrillBook | null>(null);
  /** Why the last search gave no drill, or what must be switched on for it. */
  failure = $state.raw<Failure | null>(null);
  question = $state.raw<{ off: SwitchedOff; order: DrillOrder } | null>(null);

  current = $state.raw<DrillView | null>(null);
  /** These two are about the board as it stands, and go with any change to it. */
  verdict = $state.raw<DrillVerdict | null>(null);
  pattern = $state.raw<StepView | null>(null);

  readonly search = new Task();
  readonly marking = new Task();

  constructor(private readonly studio: Studio) {
    const { session, hints, previewer } = studio;
    session.onOutdated(() => {
      // A drill that arrived now would take the board from a player who has gone on with something else.
      this.search.cancel();
      this.marking.cancel();
      this.verdict = this.pattern = null;
      void this.#refresh();
    });
    void this.#refresh();
    // A hint, the path or the list of steps helps as much as the pattern does, and counts the same in the record.
    $effect(() => {
      const isHelped = hints.hint !== null || session.openTab === 'path' || session.openTab === 'steps';
      if (this.current?.unaided === null && (isHelped || previewer.shown)) void this.#noteHelp();
    });
    backLayer({
      name: () => t('back.pattern'),
      isOpen: () => !!this.#inView && !!this.pattern,
      close: () => (this.pattern = null),
    });
  }

  /** The drill, unless something else has the board and the card for the moment. */
  get #inView(): DrillView | null {
    const { hints, previewer, input } = this.studio;
    return hints.isActive || hints.mistakeShown || previewer.shown || input.editingPuzzle ? null : this.current;
  }

  get card(): Component | null {
    return this.#inView && DrillCard;
  }

  /** Opens a plain drill of one technique. */
  start(technique: string): Promise<void> {
    return this.find({ target: technique, oneTrick: false, filter: '', band: null });
  }

  async find(order: DrillOrder): Promise<void> {
    const { session, input } = this.studio;
    this.failure = this.question = null;
    const outcome = await this.search.run('find_drill', { order });
    if (outcome.kind === 'failed') {
      const off = switchedOffBy(outcome.failure);
      if (off) this.question = { off, order };
      else this.failure = outcome.failure;
      this.showPage();
    } else if (outcome.kind === 'done' && (await session.update(call('open_drill', {})))) {
      session.sheet = null;
      input.selected = null;
      input.editingPuzzle = false;
      // The path would give the answer away.
      if (session.openTab) session.prefer({ mode: 'play' });
    }
  }

  async switchOnAndFind(): Promise<void> {
    if (!this.question) return;
    const { off, order } = this.question;
    await switchOn(this.studio.session, off);
    await this.find(order);
  }

  async next(): Promise<void> {
    if (this.current) await this.find(this.current.order);
  }

  async check(): Promise<void> {
    await this.studio.session.settled;
    const outcome = await this.marking.run('check_drill', {});
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind !== 'done') return;
    const verdict = outcome.result;
    [this.verdict, this.pattern] = [verdict, verdict.kind === 'right' ? verdict.step : null];
    await this.#refresh();
  }

  async reveal(): Promise<void> {
    await this.studio.session.settled;
    const outcome = await this.marking.run('reveal_drill', {});
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind === 'done') [this.verdict, this.pattern] = [null, outcome.result];
    await this.#refresh();
  }

  reset(): void {
    void this.studio.session.update(call('reset_drill', {}));
  }

  /** The puzzle stays on the board as an ordinary game. */
  async leave(): Promise<void> {
    this.search.cancel();
    await toaster.attempt(call('leave_drill', {}));
    this.verdict = this.pattern = null;
    await this.#refresh();
  }

  showPage(): void {
    this.studio.session.createPage = 'drills';
    this.studio.session.sheet = 'create';
  }

  async loadBook(): Promise<void> {
    this.book = (await toaster.attempt(call('list_drills', {}))) ?? this.book;
  }

  dress(scene: Scene): Scene {
    const drill = this.#inView;
    if (!drill) return scene;
    const shown = { ...scene, showCandidates: true };
    if (this.pattern) return { ...shown, cells: drill.start, overlay: this.pattern, wrong: [] };
    const queried = this.verdict && 'marks' in this.verdict ? this.verdict.marks.map(({ cell }) => cell) : [];
    if (!drill.eliminations.length && !queried.length) return { ...shown, cells: drill.cells };
    const cells = [{ tone: 'cover' as const, items: queried.filter((cell, index) => queried.indexOf(cell) === index) }];
    const drawing = { houses: [], cells, candidates: [], links: [] };
    return { ...shown, cells: drill.cells, overlay: { drawing, placements: [], eliminations: drill.eliminations } };
  }

  /** A mouse is precise enough to strike a candidate out directly. */
  gesture({ kind, cell, digit }: Gesture): boolean {
    const { session, input } = this.studio;
    const strikes = kind === 'right-click' || (kind === 'click' && input.notes);
    if (!this.#inView || !strikes) return false;
    input.selected = cell;
    if (this.#inView.cells[cell]?.candidates.includes(digit)) {
      void session.update(call('edit', { edit: { kind: 'toggle-candidate', cell, digit } }));
    }
    return true;
  }

  key(event: KeyboardEvent): boolean {
    if (!this.#inView || hasModifier(event)) return false;
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (event.key === 'Enter' && !isOnButton) void (this.#inView.solved ? this.next() : this.check());
    else if (event.key.toLowerCase() !== 'h') return false;
    else if (this.pattern) this.pattern = null;
    else void this.reveal();
    return true;
  }

  async #noteHelp(): Promise<void> {
    // A failure is not followed by a refresh, which would ask again for ever.
    if ((await toaster.attempt(call('note_drill_help', {}))) !== undefined) await this.#refresh();
  }

  async #refresh(): Promise<void> {
    const current = (await toaster.attempt(call('current_drill', {}))) ?? null;
    // The pad is set for the task when a drill comes or goes, and after that it is the player's to change.
    const isAnother = JSON.stringify(current?.start) !== JSON.stringify(this.current?.start);
    if (isAnother) this.studio.input.notes = current !== null && !current.places;
    this.studio.input.needsCandidates = current !== null;
    this.current = current;
  }
}
