import { toaster } from '../design/toast.svelte';
import { BANDS, STRAIGHTS_BANDS, bandName } from '../grade/bands';
import { call, failureOf } from '../host';
import type { CellView } from '../host/bindings/CellView';
import type { Failure } from '../host/bindings/Failure';
import type { PrintKind } from '../host/bindings/PrintKind';
import type { PrintOptions } from '../host/bindings/PrintOptions';
import type { PrintOrder } from '../host/bindings/PrintOrder';
import type { PrintPreview } from '../host/bindings/PrintPreview';
import { fromBase64, saveFile, shareFile } from '../host/files';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Session } from '../shell/session.svelte';

export type Source = 'board' | 'queue' | 'booklet' | 'chosen';

/** What is to be printed, and how. */
export class Printing {
  source = $state<Source>('board');
  options = $state.raw<PrintOptions | null>(null);
  queue = $state.raw<CellView[][]>([]);
  /** Saved puzzles: those picked in Puzzles, and the booklet that was last made. */
  chosen = $state.raw<number[] | null>(null);
  booklet = $state.raw<number[] | null>(null);
  preview = $state.raw<PrintPreview | null>(null);
  /** How the last action ended. It stays in view until the next. */
  failure = $state.raw<Failure | null>(null);
  savedAs = $state<string | null>(null);
  readonly previewing = new Task();
  readonly work = new Task();

  constructor(private readonly session: Session) {}

  /** None while there is nothing to print. */
  get order(): PrintOrder | null {
    const { source, options } = this;
    if (!options || (source === 'queue' && this.queue.length === 0)) return null;
    const bands = Object.fromEntries([...BANDS, ...STRAIGHTS_BANDS].map((band) => [band, bandName(band)]));
    const words = { solutions: t('print.words.solutions'), notUnique: t('print.words.notUnique'), bands };
    if (source === 'board' || source === 'queue') return { source: { kind: source }, options, words };
    const ids = this[source];
    return ids && { source: { kind: 'saved', ids }, options, words };
  }

  /** For the board, or for these saved puzzles. */
  async open(chosen: number[] | null = null): Promise<void> {
    this.chosen = chosen;
    this.source = chosen ? 'chosen' : 'board';
    this.preview = null;
    this.session.sheet = 'print';
    await this.#attempt(async () => {
      this.options ??= await call('print_options', {});
      this.queue = await call('print_queue', {});
    });
  }

  set(changes: Partial<PrintOptions>): void {
    if (!this.options) return;
    this.options = { ...this.options, ...changes };
    void toaster.attempt(call('set_print_options', { options: this.options }));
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
    return this.#attempt(async () => void (this.queue = await call('unqueue', { places })));
  }

  makeBooklet(name: string, counts: Record<string, number>): Promise<void> {
    const shares = Object.entries(counts).map(([band, count]) => ({ band, count }));
    return this.#attempt(async () => {
      const outcome = await this.work.run('make_booklet', { name, shares });
      if (outcome.kind === 'failed') this.failure = outcome.failure;
      if (outcome.kind !== 'done') return;
      this.booklet = outcome.result;
      this.set({ title: name.trim(), solutions: true });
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
