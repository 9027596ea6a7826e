import type { Gesture } from '../board/scene';
import { hasModifier } from '../design/keys';
import { bandName } from '../grade/bands';
import { call } from '../host';
import type { Failure } from '../host/bindings/Failure';
import { Task } from '../host/task.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';

/** What the editor sets: the cells' colours, the clues, or digits that are already solved. */
export const PENS = ['colours', 'clues', 'answers'] as const;
type Pen = (typeof PENS)[number];

/** What Straights adds to the shared board: making a puzzle, and painting its cells in the editor. */
export class Straights implements BoardTool {
  /** A cell and the one opposite the centre are painted together. */
  symmetric = $state(true);
  /** The New sheet is to open on its Straights side, whatever is on the board. */
  isWanted = false;
  failure = $state.raw<Failure | null>(null);
  readonly making = new Task();
  #paints = $state(true);

  constructor(private readonly studio: Studio) {}

  get pen(): Pen {
    if (this.studio.input.editingAnswers) return 'answers';
    return this.#paints ? 'colours' : 'clues';
  }

  set pen(pen: Pen) {
    this.#paints = pen === 'colours';
    this.studio.input.editingAnswers = pen === 'answers';
  }

  get #isEditing(): boolean {
    const { session, input, previewer } = this.studio;
    return session.isStraights && input.editingPuzzle && !previewer.shown;
  }

  /** Opens the New sheet on its Straights side. */
  offerNew(): void {
    this.isWanted = true;
    this.studio.session.sheet = 'new';
  }

  /** A band of null is any. */
  async make(band: string | null): Promise<void> {
    this.failure = null;
    const outcome = await this.making.run('make_straights', { band });
    if (outcome.kind === 'failed') this.failure = outcome.failure;
    if (outcome.kind === 'done')
      await this.studio.opener.openPuzzle(outcome.result.puzzle, bandName(outcome.result.band));
  }

  /** A search must not replace the board once its sheet has gone. */
  leave(): void {
    this.making.cancel();
    this.isWanted = false;
    this.failure = null;
  }

  async openBlank(): Promise<void> {
    const { opener, input } = this.studio;
    if (!(await opener.open(call('open_blank_straights', {})))) return;
    input.editPuzzle();
    this.pen = 'colours';
  }

  /** A right click or a long press paints with any pen. */
  gesture({ kind, cell }: Gesture): boolean {
    const paints = kind === 'right-click' || kind === 'long-press' || (this.pen === 'colours' && kind !== 'focus');
    if (!this.#isEditing || !paints) return false;
    this.studio.input.selected = cell;
    this.#paint(cell);
    return true;
  }

  key(event: KeyboardEvent): boolean {
    const cell = this.studio.input.selected;
    const isPlainX = event.key.toLowerCase() === 'x' && !hasModifier(event);
    if (!this.#isEditing || !isPlainX || cell === null) return false;
    this.#paint(cell);
    return true;
  }

  #paint(cell: number): void {
    void this.studio.session.update(call('edit', { edit: { kind: 'toggle-colour', cell, symmetric: this.symmetric } }));
  }
}
