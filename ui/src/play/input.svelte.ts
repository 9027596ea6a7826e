import { isOpen } from '../board/cells';
import { cellBeside } from '../board/geometry';
import type { Gesture } from '../board/scene';
import { backLayer } from '../design/layers.svelte';
import { call } from '../host';
import type { Edit } from '../host/bindings/Edit';
import type { GameView } from '../host/bindings/GameView';
import type { NoteKind } from '../host/bindings/NoteKind';
import { t } from '../i18n/index.svelte';
import type { Previewer } from '../path/previewer.svelte';
import type { Session } from '../shell/session.svelte';
import { Filter } from './filter.svelte';
import { Selection } from './selection.svelte';

export const NOTE_KINDS: NoteKind[] = ['centre', 'corner', 'cannot-be'];

/** Turns gestures and keys into edits. It owns the selection and the input modes; the service owns the rules. */
export class Input {
  readonly selection = new Selection();
  readonly filter = new Filter();
  /** Digits toggle candidates, or the player's own notes. */
  notes = $state(false);
  noteKind = $state<NoteKind>('centre');
  /** The task in hand is about the real candidates, whatever the player prefers. */
  needsCandidates = $state(false);
  /** Digits set givens. */
  editingPuzzle = $state(false);
  /** While the puzzle is edited, digits are entered as solved ones instead. */
  editingAnswers = $state(false);
  #heldDigit = $state<number | null>(null);

  constructor(
    private readonly session: Session,
    private readonly previewer: Previewer,
  ) {
    const { cells } = session.game;
    this.editingPuzzle = cells.every(({ digit, colour, candidates }) => !digit && (colour || candidates.length === 9));
    backLayer({
      name: () => t('editing.title'),
      isOpen: () => this.editingPuzzle,
      close: () => (this.editingPuzzle = false),
    });
    backLayer({
      name: () => t('play.filter.label'),
      isOpen: () => this.filter.isOpen,
      close: () => this.filter.toggleOpen(),
    });
    backLayer({
      name: () => t('back.selection'),
      isOpen: () => this.selection.isGathering,
      close: () => this.selection.only(this.selected),
    });
  }

  /** The cursor. Setting it selects that cell alone. */
  get selected(): number | null {
    return this.selection.cursor;
  }

  set selected(cell: number | null) {
    this.selection.only(cell);
  }

  /** With "digit first", the digit that each tapped cell receives. Otherwise it is only highlighted, until a cell is chosen. */
  get heldDigit(): number | null {
    return this.session.preferences.digitFirst || this.selected === null ? this.#heldDigit : null;
  }

  /** Whether the player's own notes may stand in for the candidates. A Sukaku's candidates are the puzzle itself. */
  get allowsOwnNotes(): boolean {
    const { preferences, game } = this.session;
    return preferences.mode === 'play' && !this.needsCandidates && !this.editingPuzzle && !game.isSukaku;
  }

  get ownNotes(): boolean {
    return this.session.preferences.ownNotes && this.allowsOwnNotes;
  }

  /** Whether each candidate has a place of its own in the cell, to be pointed at. */
  get candidatesInPlace(): boolean {
    const { showCandidates, candidateStyle } = this.session.preferences;
    return showCandidates && candidateStyle !== 'list' && !this.ownNotes;
  }

  get directMouse(): boolean {
    const { mode, directMouse } = this.session.preferences;
    return (mode === 'analyse' || directMouse) && this.candidatesInPlace && !this.editingPuzzle;
  }

  gesture({ kind, cell, digit, shift, command, double }: Gesture): void {
    const content = this.session.game.cells[cell];
    if (this.#leavePreview() || !content) return;
    const gathers = this.selection.isGathering || shift || command;
    if (gathers && kind !== 'right-click' && !this.editingPuzzle) return this.selection.toggle(cell);
    this.selected = cell;
    if (!this.session.preferences.digitFirst) this.#heldDigit = null;
    this.selection.isGathering = kind === 'long-press' && !this.editingPuzzle;
    if (kind === 'focus' || kind === 'long-press') return;
    if (kind !== 'tap' && this.directMouse) {
      if (!isOpen(content)) return;
      if (kind === 'right-click' || this.notes) {
        if (!content.digit) this.#edit({ kind: 'toggle-candidate', cell, digit });
      } else if (content.digit) this.#edit({ kind: 'clear', cell });
      else if (content.candidates.includes(digit)) this.#edit({ kind: 'enter', cell, digit });
    } else if (this.heldDigit && kind !== 'right-click') {
      this.#write(this.heldDigit, this.notes && this.noteKind);
    } else if (double) {
      this.fillSingle();
    }
  }

  /** A cell that a drag has reached. */
  sweep(cell: number, adds: boolean): void {
    if (adds || this.selection.isGathering) this.selection.add(cell);
    else this.selected = cell;
  }

  /** A key of the on-screen pad. */
  press(digit: number): void {
    const { length } = this.selection.cells;
    if (length === 0 || (length === 1 && this.session.preferences.digitFirst))
      this.#heldDigit = this.#heldDigit === digit ? null : digit;
    else this.type(digit);
  }

  /** With automatic candidates, a note of any kind toggles the candidate. */
  type(digit: number, note: NoteKind | false = this.notes && this.noteKind): void {
    if (this.#leavePreview()) return;
    this.#write(digit, note);
    if (this.editingPuzzle) this.step(1);
  }

  erase(): void {
    const cell = this.selected;
    if (this.#leavePreview() || cell === null) return;
    if (this.editingPuzzle) this.#edit({ kind: 'set-given', cell, digit: null });
    else this.#edit({ kind: this.ownNotes ? 'erase' : 'clear', cell: this.selection.cells });
  }

  /** It goes by what the player can see, so it gives nothing away. */
  fillSingle(): void {
    const cell = this.selected;
    if (this.#leavePreview() || cell === null || this.editingPuzzle) return;
    const content = this.session.game.cells[cell];
    if (!isOpen(content) || content?.digit) return;
    if (this.ownNotes) this.#edit({ kind: 'fill-lone-note', cell });
    else if (this.session.preferences.showCandidates) this.#edit({ kind: 'fill-single', cell });
  }

  swapRole(): void {
    if (this.editingPuzzle && this.selected !== null) this.#edit({ kind: 'swap-role', cell: this.selected });
  }

  fillNotes(): void {
    this.#edit({ kind: 'fill-notes' });
  }

  nextNoteKind(): void {
    if (!this.ownNotes) return;
    this.noteKind = NOTE_KINDS[NOTE_KINDS.indexOf(this.noteKind) + 1] ?? 'centre';
    this.notes = true;
  }

  /** Moves the selection, wrapping round the edges. The first move only establishes it. */
  move(rows: number, columns: number, extend = false): void {
    this.#leavePreview();
    this.sweep(cellBeside(this.selected, rows, columns), extend && !this.editingPuzzle);
  }

  /** Moves the selection in reading order, as when typing a puzzle in. */
  step(cells: number): void {
    if (this.selected !== null) this.selected = Math.max(0, Math.min(80, this.selected + cells));
  }

  editPuzzle(): void {
    this.editingPuzzle = true;
    this.notes = this.editingAnswers = false;
    this.selection.only(this.selected ?? 0);
  }

  undo(): void {
    void this.travel(call('undo', {}));
  }

  redo(): void {
    void this.travel(call('redo', {}));
  }

  /** Givens change only in view of the editing card, so a return to other givens opens it. Tells whether it succeeded. */
  async travel(reply: Promise<GameView>): Promise<boolean> {
    const givens = (): string =>
      this.session.game.cells.map(({ given, digit, colour }) => [given && digit, colour]).join();
    const before = givens();
    const succeeded = await this.session.update(reply);
    if (givens() !== before && !this.editingPuzzle) this.editPuzzle();
    return succeeded;
  }

  #write(digit: number, note: NoteKind | false): void {
    const { cursor, cells } = this.selection;
    if (cursor === null) return;
    if (this.editingPuzzle && !this.editingAnswers) this.#edit({ kind: 'set-given', cell: cursor, digit });
    else if (note && this.ownNotes) this.#edit({ kind: 'toggle-note', cell: cells, digit, note });
    else this.#edit({ kind: note ? 'toggle-candidate' : 'enter', cell: cells, digit });
  }

  #edit(edit: Edit): void {
    void this.session.update(call('edit', { edit }));
  }

  /** While a step is previewed the board is not the player's, so input only brings theirs back. */
  #leavePreview(): boolean {
    const wasPreviewing = this.previewer.shown !== null;
    this.previewer.close();
    return wasPreviewing;
  }
}
