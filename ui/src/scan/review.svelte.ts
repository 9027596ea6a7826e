import { cellBeside } from '../board/geometry';
import type { Gesture } from '../board/scene';
import { call, failureOf } from '../host';
import type { CellRole } from '../host/bindings/CellRole';
import type { DraftEdit } from '../host/bindings/DraftEdit';
import type { DraftKind } from '../host/bindings/DraftKind';
import type { DraftView } from '../host/bindings/DraftView';
import { reveal } from '../play/aids';
import type { Scan } from './scan.svelte';

/** What to do with a puzzle once it is on the board. */
export type Aim = 'play' | 'hint' | 'solution';

/** One visit to the three-role editor. It owns the selection and the role; the service owns the draft. */
export class Review {
  selected = $state(0);
  role = $state<CellRole>('given');
  /** Import has been pressed, and awaits its aim. */
  isImporting = $state(false);
  #lastEdit = Promise.resolve();

  constructor(
    private readonly scan: Scan,
    readonly kind: DraftKind,
  ) {
    this.select(this.doubtful[0] ?? 0);
  }

  get draft(): DraftView | null {
    return this.scan.state?.[this.kind] ?? null;
  }

  get doubtful(): number[] {
    return this.draft?.doubts.flatMap((doubt, cell) => (doubt ? [cell] : [])) ?? [];
  }

  /** A doubtful cell brings its own role, so that correcting its digit does not change that too. */
  select(cell: number): void {
    this.selected = cell;
    const content = this.draft?.doubts[cell] ? this.draft.cells[cell] : undefined;
    if (content?.digit) this.role = content.given ? 'given' : 'solved';
    else if (content?.candidates.length) this.role = 'candidates';
  }

  /** In reading order, round the ends. */
  step(cells: number): void {
    this.select((this.selected + cells + 81) % 81);
  }

  move(rows: number, columns: number): void {
    this.select(cellBeside(this.selected, rows, columns));
  }

  jump(direction: 1 | -1): void {
    const cells = direction === 1 ? this.doubtful : this.doubtful.reverse();
    this.select(cells.find((cell) => direction * (cell - this.selected) > 0) ?? cells[0] ?? this.selected);
  }

  /** Accepts the selected cell as it stands, and goes on to the next one in doubt. */
  confirm(): void {
    this.edit({ kind: 'confirm', cell: this.selected });
    this.jump(1);
  }

  write(digit: number, role = this.role): void {
    this.edit({ kind: 'write', cell: this.selected, digit, role });
  }

  clear(): void {
    this.edit({ kind: 'clear', cell: this.selected });
  }

  edit(edit: DraftEdit): void {
    this.#lastEdit = this.scan.update(call('edit_draft', { kind: this.kind, edit }));
  }

  /** In manual entry every candidate has its place, so a mouse enters the one that it clicks. */
  gesture({ kind, cell, digit }: Gesture): void {
    this.select(cell);
    const content = this.draft?.cells[cell];
    if (!content || content.digit) return;
    if (kind === 'right-click') this.write(digit, 'candidates');
    else if (kind === 'click' && this.kind === 'manual') {
      if (this.role === 'candidates' || content.candidates.includes(digit)) this.write(digit);
    }
  }

  adjustCorners(): void {
    if (this.kind === 'scan' && this.scan.pictures)
      this.scan.show({ name: 'corners', photo: this.scan.pictures.photo });
  }

  async offerImport(): Promise<void> {
    await this.#lastEdit;
    this.scan.failure = this.draft?.obstacle ?? null;
    this.isImporting = !this.scan.failure;
  }

  async import(aim: Aim, candidates: boolean): Promise<void> {
    const { studio } = this.scan;
    const reply = call('import_draft', { kind: this.kind, candidates });
    try {
      await reply;
    } catch (error) {
      [this.scan.failure, this.isImporting] = [failureOf(error), false];
      return;
    }
    await studio.opener.open(reply, aim === 'play');
    void this.scan.update(call('scan_state', {}));
    if (aim === 'hint') await studio.hints.advance();
    if (aim === 'solution') reveal(studio, null);
  }
}
