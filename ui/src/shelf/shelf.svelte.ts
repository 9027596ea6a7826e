import { SvelteSet } from 'svelte/reactivity';

import { BANDS, bandName } from '../grade/bands';
import { call, failureOf } from '../host';
import type { PuzzleCard } from '../host/bindings/PuzzleCard';
import type { PuzzleLabel } from '../host/bindings/PuzzleLabel';
import type { ScoreView } from '../host/bindings/ScoreView';
import type { ShelfPage } from '../host/bindings/ShelfPage';
import type { ShelfQuery } from '../host/bindings/ShelfQuery';
import { saveFile } from '../host/files';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import { failureWords } from '../i18n/words';
import type { Studio } from '../shell/studio';

export type ShelfTab = 'list' | 'score' | 'backup';

/** Said under the list. Unlike a toast, it stays until the next change. */
interface Notice {
  text: string;
  failed?: boolean;
  undo?: () => Promise<void>;
}

const EVERYTHING: ShelfQuery = { search: '', collection: null, band: null, hideSolved: false, order: 'newest' };

/** The Puzzles place: what is listed, what is selected, and the score. */
export class Shelf {
  tab = $state<ShelfTab>('list');
  query = $state.raw(EVERYTHING);
  page = $state.raw<ShelfPage | null>(null);
  score = $state.raw<ScoreView | null>(null);
  /** The puzzle whose details are in view. */
  shown = $state.raw<PuzzleCard | null>(null);
  isSelecting = $state(false);
  readonly selected = new SvelteSet<number>();
  notice = $state.raw<Notice | null>(null);
  readonly #rating = new Task();
  #first = 0;
  #isOpen = false;
  #asked = 0;
  #reading = Promise.resolve();

  constructor(private readonly studio: Studio) {}

  get isFiltered(): boolean {
    return JSON.stringify(this.query) !== JSON.stringify(EVERYTHING);
  }

  /** Opens the list with these changes to the plain view. */
  show(query: Partial<ShelfQuery>, notice: string | null = null): void {
    [this.query, this.#first, this.tab] = [{ ...EVERYTHING, ...query }, 0, 'list'];
    this.notice = notice ? { text: notice } : null;
    this.studio.session.sheet = 'shelf';
  }

  /** Called as the sheet opens. Gives what to call as it closes. */
  enter(): () => void {
    this.#isOpen = true;
    void this.#addPacks(true)
      .catch(() => 'the list then fails too, and tells why')
      .then(() => this.refresh());
    return () => {
      this.#isOpen = false;
      this.#rating.cancel();
      this.notice = this.shown = null;
      this.stopSelecting();
    };
  }

  filter(changes: Partial<ShelfQuery>): Promise<void> {
    this.query = { ...this.query, ...changes };
    return this.turnTo(0);
  }

  resetView(): Promise<void> {
    return this.filter(EVERYTHING);
  }

  turnTo(first: number): Promise<void> {
    this.#first = first;
    return this.refresh();
  }

  /** Reads the tab in view again, and has whatever in it lacks a band rated first. */
  async refresh(): Promise<void> {
    if (!(await this.#read()) || !this.#isOpen) return;
    const unrated = this.page?.cards.filter(({ band, solutions }) => !band && solutions === 'one') ?? [];
    if (unrated.length || (!this.#rating.running && (this.page?.unrated || this.score?.unrated))) {
      void this.#rate(unrated.map(({ id }) => id));
    }
  }

  /** Tells whether its answer is still wanted. Quick typing asks only for the last search. */
  async #read(): Promise<boolean> {
    const asked = ++this.#asked;
    await this.#reading;
    if (asked !== this.#asked) return false;
    await (this.#reading = this.attempt(async () => {
      if (this.tab === 'score') this.score = await call('read_score', {});
      else this.page = await call('list_puzzles', { query: this.query, first: this.#first });
      this.shown = this.page?.cards.find(({ id }) => id === this.shown?.id) ?? this.shown;
    }));
    return asked === this.#asked;
  }

  async #rate(first: number[]): Promise<void> {
    const outcome = await this.#rating.run('rate_puzzles', { first }, () => void this.#read());
    if (outcome.kind === 'failed') this.notice = { text: failureWords(outcome.failure), failed: true };
    if (outcome.kind === 'done') await this.#read();
  }

  /** A game under way is resumed, unless `afresh`. */
  play({ id, playingFor }: PuzzleCard, afresh = false): Promise<boolean> {
    return this.studio.opener.open(call('open_saved', { id, afresh: afresh || playingFor === null }), false);
  }

  toggle(id: number): void {
    if (!this.selected.delete(id)) this.selected.add(id);
  }

  /** All that the view matches, on every page. */
  selectAll(): Promise<void> {
    return this.attempt(async () => {
      for (const id of await call('list_puzzle_ids', { query: this.query })) this.selected.add(id);
    });
  }

  stopSelecting(): void {
    this.isSelecting = false;
    this.selected.clear();
  }

  relabel(id: number, label: PuzzleLabel): Promise<void> {
    return this.#change(async () => {
      await call('relabel_puzzle', { id, label });
      this.shown = null;
    });
  }

  delete(ids: number[]): Promise<void> {
    return this.#change(async () => {
      const deletion = await call('delete_puzzles', { ids });
      const undo = (): Promise<void> => this.#change(async () => void (await call('undo_deletion', { deletion })));
      this.notice = { text: t('shelf.deleted', { count: ids.length }), undo };
      this.shown = null;
      this.stopSelecting();
    });
  }

  addStarterPacks(): Promise<void> {
    return this.#change(async () => {
      const count = await this.#addPacks(false);
      this.notice = { text: count ? t('shelf.added', { count }) : t('shelf.packs.complete') };
    });
  }

  #addPacks(once: boolean): Promise<number> {
    const names = BANDS.map((band) => ({
      band,
      puzzle: bandName(band),
      collection: t('shelf.packs.name', { band: bandName(band) }),
    }));
    return call('add_starter_packs', { names, only_once: once });
  }

  exportScore(): Promise<void> {
    return this.attempt(async () => this.write('ninefold-score', 'csv', await call('export_score', {})));
  }

  /** Asks where to save a file, and tells when it is there. */
  async write(name: string, extension: string, contents: string | Uint8Array): Promise<void> {
    const kind = { name: t(`shelf.fileKind.${extension}`), extensions: [extension] };
    const saved = await saveFile(`${name}.${extension}`, contents, [kind]);
    this.notice = saved ? { text: t('shelf.written', { name: saved }) } : null;
  }

  async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notice = { text: failureWords(failureOf(error)), failed: true };
    }
  }

  async #change(work: () => Promise<void>): Promise<void> {
    this.notice = null;
    await this.attempt(work);
    await this.refresh();
  }
}
