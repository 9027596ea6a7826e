import { toaster } from '../design/toast.svelte';
import { BANDS, STRAIGHTS_BANDS, bandName } from '../grade/bands';
import { call, failureOf } from '../host';
import type { CellView } from '../host/bindings/CellView';
import type { Failure } from '../host/bindings/Failure';
import type { NewCollection } from '../host/bindings/NewCollection';
import type { PrintKind } from '../host/bindings/PrintKind';
import type { PrintOptions } from '../host/bindings/PrintOptions';
import type { PrintOrder } from '../host/bindings/PrintOrder';
import type { PrintPreview } from '../host/bindings/PrintPreview';
import type { Unqueued } from '../host/bindings/Unqueued';
import { fromBase64, saveFile, shareFile } from '../host/files';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Session } from '../shell/session.svelte';

export type Source = 'board' | 'queue' | 'booklet' | 'chosen';

/** What is to be printed, and how. */
export class Printing {
  source = $state<Source>('board');
  #remembered = $state.raw<PrintOptions | null>(null);
  /** Options that belong to one set of puzzles, so that a booklet's title does not head the next puzzle printed. */
  #own = $state<Partial<Record<Source, Partial<PrintOptions>>>>({});
  queue = $state.raw<CellView[][]>([]);
  /** Saved puzzles: those picked in Puzzles, and the booklet that was last made. */
  chosen = $state.raw<number[] | null>(null);
  booklet = $state.raw<NewCollection | null>(null);
  bookletKind = $state<'sudoku' | 'straights'>('sudoku');
  preview = $state.raw<PrintPreview | null>(null);
  /** How the last action ended. It stays in view until the next. */
  failure = $state.raw<Failure | null>(null);
  savedAs = $state<string | null>(null);
  readonly previewing = new Task();
  readonly work = new Task();

  constructor(private readonly session: Session) {}

  get options(): PrintOptions | null {
    return this.#remembered && { ...this.#remembered, ...this.#own[this.source] };
  }

  /** None while there is nothing to print. */
  get order(): PrintOrder | null {
    const { source, options } = this;
    if (!options || (source === 'queue' && this.queue.length === 0)) return null;
    const bands = Object.fromEntries([...BANDS, ...STRAIGHTS_BANDS].map((band) => [band, bandName(band)]));
    const words = { solutions: t('print.words.solutions'), notUnique: t('print.words.notUnique'), bands };
    if (source === 'board' || source === 'queue') return { source: { kind: source }, options, words };
    const ids = source === 'booklet' ? this.booklet?.ids : this.chosen;
    return ids ? { source: { kind: 'saved', ids }, options, words } : null;
  }

  async open(source: Source = 'board'): Promise<void> {
    if (source !== 'chosen') this.chosen = null;
    this.source = source;
    this.bookletKind = source !== 'booklet' && this.session.isStraights ? 'straights' : 'sudoku';
    this.preview = null;
    this.session.sheet = 'print';
    await this.#attempt(async () => {
      this.#remembered ??= await call('print_options', {});
      this.queue = await call('print_queue', {});
    });
  }

  /** For these saved puzzles, under the name of their collection if they were picked from one. */
  openChosen(ids: number[], collection: string | null): Promise<void> {
    this.chosen = ids;
    this.#own.chosen = collection ? { title: collection } : {};
    return this.open('chosen');
  }

  /** A new one, of Sudoku whatever the board holds. */
  startBooklet(): Promise<void> {
    this.booklet = null;
    return this.open('booklet');
  }

  set<Name extends keyof PrintOptions>(name: Name, value: PrintOptions[Name]): void {
    const own = this.#own[this.source];
    if (own && name in own) own[name] = value;
    else if (this.#remembered) {
      this.#remembered = { ...this.#remembered, [name]: value };
      void toaster.attempt(call('set_print_options', { options: this.#remembered }));
    }
  }

  async showPage(page: number): Promise<void> {
    const { order } = this;
    if (!order) {
      this.previewing.cancel();
      this.preview = null;
      return;
    }
    const outcome = await this.previewing.run('preview_print', { order, page });
    if (outcome.kind === 'failed') [this.failure, this.preview] = [outcome.failure, null];
    if (outcome.kind === 'done') this.preview = outcome.result;
  }

  addBoard(): Promise<void> {
    this.source = 'queue';
    return this.#attempt(async () => void (this.queue = await call('print_later', {})));
  }

  unqueue(places: number[]): Promise<void> {
    return this.#attempt(async () => {
      const removed = await call('unqueue', { places });
      this.queue = await call('print_queue', {});
      const action = { label: t('shelf.undo'), run: () => void toaster.attempt(this.#requeue(removed)) };
      toaster.show({ text: t('print.queue.removed', { count: removed.length }), action });
    });
  }

  async #requeue(removed: Unqueued[]): Promise<void> {
    await call('requeue', { removed });
    this.queue = await call('print_queue', {});
  }

  makeBooklet(name: string, counts: Record<string, number>): Promise<void> {
    const shares = Object.entries(counts).map(([band, count]) => ({ band, count }));
    return this.#attempt(async () => {
      const outcome = await this.work.run('make_booklet', { name, shares });
      if (outcome.kind === 'failed') this.failure = outcome.failure;
      if (outcome.kind !== 'done') return;
      this.booklet = outcome.result;
      this.#own.booklet = { title: name.trim(), solutions: true };
    });
  }

  /** The file is made before the dialog opens, so that a failure leaves no empty file behind. */
  save(kind: PrintKind, to: 'file' | 'share-sheet' = 'file'): Promise<void> {
    const { order, preview } = this;
    const extension = kind !== 'pdf' && preview?.puzzles !== 1 ? 'zip' : kind;
    return this.#attempt(async () => {
      if (!order) return;
      const outcome = await this.work.run('print', { order, kind });
      if (outcome.kind === 'failed') this.failure = outcome.failure;
      if (outcome.kind !== 'done') return;
      const name = order.options.title.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'ninefold';
      const [file, bytes] = [`${name}.${extension}`, fromBase64(outcome.result)];
      if (to === 'share-sheet') await shareFile(file, bytes);
      else this.savedAs = await saveFile(file, bytes, [{ name: extension.toUpperCase(), extensions: [extension] }]);
    });
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.failure = this.savedAs = null;
    try {
      await work();
    } catch (error) {
      this.failure = failureOf(error);
    }
  }
}
