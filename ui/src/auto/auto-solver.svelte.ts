import type { Component } from 'svelte';

import { isStraights } from '../board/cells';
import type { Gesture, Scene } from '../board/scene';
import { hasModifier } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { CellView } from '../host/bindings/CellView';
import type { DeductionExtent } from '../host/bindings/DeductionExtent';
import type { DeductionView } from '../host/bindings/DeductionView';
import type { EliminationId } from '../host/bindings/EliminationId';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import { filtering } from '../play/scene';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import AutoCard from './AutoCard.svelte';

/**
 * Solve as I type, and one round. What follows from the player's digits is laid over them and not written, so that
 * changing or erasing a digit takes back all that came of it.
 */
export class AutoSolver implements BoardTool {
  readonly needsSudoku = true;
  elimination = $state<EliminationId>('advanced');
  asIType = $state(false);
  /** What the last round did, or what follows from the board. */
  found = $state.raw<DeductionView | 'no-solution' | null>(null);
  readonly search = new Task();
  #isOpen = $state(false);
  #gameId: number;

  constructor(private readonly studio: Studio) {
    this.#gameId = studio.session.game.id;
    studio.session.onOutdated(() => this.#followBoard());
    backLayer({ name: () => t('auto.title'), isOpen: () => this.#isOpen, close: () => this.close() });
  }

  get card(): Component | null {
    const { session, input, hints } = this.studio;
    const mistakeComesFirst = session.game.mistake && hints.mistakeAnnounced && !input.editingPuzzle;
    return this.#isOpen && this.#hasTheBoard && !mistakeComesFirst ? AutoCard : null;
  }

  /** Hints, steps and marks are about the player's own candidates, and so need those in view. */
  get #hasTheBoard(): boolean {
    const { previewer, hints, inquiry, marks } = this.studio;
    return !previewer.shown && !hints.isActive && !inquiry.isOn && !marks.isOpen;
  }

  get #laidOver(): DeductionView | null {
    return this.asIType && this.#hasTheBoard && this.found !== 'no-solution' ? this.found : null;
  }

  /** The board in view: the player's digits, and whatever is laid over the rest. */
  get cells(): CellView[] {
    const found = this.#laidOver?.cells;
    const { cells } = this.studio.session.game;
    return found ? cells.map((own, cell) => (own.digit ? own : { ...own, ...found[cell], given: false })) : cells;
  }

  open(): void {
    const { session, previewer, hints, marks, watcher, inquiry } = this.studio;
    session.sheet = null;
    previewer.close();
    hints.dismiss();
    inquiry.switchOn(false);
    if (watcher.isOn) watcher.close();
    if (session.openTab === 'marks' || session.openTab === 'tlg') session.showTab('path');
    if (marks.isOpen) marks.toggle();
    this.#isOpen = true;
  }

  close(): void {
    this.#isOpen = false;
    this.switchAsIType(false);
  }

  switchAsIType(isOn: boolean): void {
    this.asIType = isOn;
    this.found = null;
    this.#refresh();
  }

  choose(elimination: EliminationId): void {
    this.elimination = elimination;
    this.#refresh();
  }

  async oneRound(): Promise<void> {
    const found = await this.#deduce('one-round');
    // Keeping it changes the board, which clears what was found.
    if (found && found.filled + found.removed > 0 && (await this.keep())) this.found = found;
  }

  /** Writes what was found on the player's board, as one move. */
  keep(): Promise<boolean> {
    return this.studio.session.update(call('keep_deduction', {}));
  }

  dress(scene: Scene): Scene {
    const found = this.#laidOver?.cells;
    if (!found) return scene;
    const { cells, studio } = this;
    const { filtered, spoken = [] } = filtering({ cells, notes: studio.session.game.notes }, studio.input);
    const inks = scene.cells.map(({ digit }, cell) => (!digit && found[cell]?.digit ? 'var(--placement)' : undefined));
    return {
      ...scene,
      cells,
      filtered,
      showCandidates: !scene.pencil,
      inks,
      spoken: [...spoken, ...inks.flatMap((ink, cell): [number, string][] => (ink ? [[cell, t('auto.asIType')]] : []))],
    };
  }

  /** A click must not place or remove a candidate that is out of view. */
  gesture({ kind, cell, digit }: Gesture): boolean {
    const { session, input } = this.studio;
    const isHidden =
      session.game.cells[cell]?.candidates.includes(digit) &&
      this.#laidOver?.cells[cell]?.candidates.includes(digit) === false;
    if (!isHidden || kind === 'tap' || !input.directMouse) return false;
    input.selected = cell;
    return true;
  }

  key(event: KeyboardEvent): boolean {
    if (event.key.toLowerCase() !== 's' || hasModifier(event)) return false;
    if (this.card) this.close();
    else this.open();
    return true;
  }

  /** It must not give away a puzzle that was opened to be played. A blank grid has nothing to give away. */
  #followBoard(): void {
    const { id, cells, isSukaku } = this.studio.session.game;
    const isAnotherPuzzle = id !== this.#gameId && (isSukaku || isStraights(cells) || cells.some(({ digit }) => digit));
    this.#gameId = id;
    if (isAnotherPuzzle) this.close();
    else this.#refresh();
  }

  /** The last result stays in view until the next comes, so that the board does not flicker at each key. */
  #refresh(): void {
    this.search.cancel();
    if (this.asIType) void this.#deduce('all-the-way');
    else this.found = null;
  }

  async #deduce(extent: DeductionExtent): Promise<DeductionView | null> {
    const { elimination } = this;
    const outcome = await this.search.run('deduce', { elimination, extent });
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind !== 'done') return null;
    this.found = outcome.result ?? 'no-solution';
    return outcome.result;
  }
}
