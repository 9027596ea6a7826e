import { call, clipboard, failureOf } from '../host';
import type { TlgPlace } from '../host/bindings/TlgPlace';
import type { TlgShelf } from '../host/bindings/TlgShelf';
import type { TlgSummary } from '../host/bindings/TlgSummary';
import { type ReadableFile, fromBase64, pickFile, saveFile, toBase64 } from '../host/files';
import { t } from '../i18n/index.svelte';
import { failureWords } from '../i18n/words';
import type { Recipient } from '../puzzles/opener.svelte';
import type { TlgEditor } from './editor.svelte';

export type LibraryPage = 'records' | 'current' | 'text' | 'examples';

const ROWS_AT_A_TIME = 100;
const LIBRARY_MEGABYTES = 64;
const TEXT_MEGABYTES = 1;
const LIBRARY_FILES = [{ name: 'TLG', extensions: ['tlgdb'] }];
const TEXT_FILES = [{ name: 'TLG', extensions: ['txt'] }];

/** A title without what a file's name cannot hold. */
const fileStem = (title = ''): string =>
  title
    .replace(/[\p{Cc}\\/:*?"<>|]+/gu, ' ')
    .trim()
    .slice(0, 60) || 'case';

/** The library's sheet: its records, and cases on their way in or out. */
export class TlgLibrary implements Recipient {
  page = $state<LibraryPage>('records');
  notice = $state.raw<{ text: string; isFailure: boolean } | null>(null);
  shelf = $state.raw<TlgShelf | null>(null);
  query = $state('');
  /** The id of the selected record. */
  selected = $state<number | null>(null);
  /** A sound library file that waits to be told where to go. */
  incoming = $state.raw<{ name: string; base64: string; count: number } | null>(null);
  /** A text case, and what it holds if it can be read. */
  text = $state('');
  preview = $state.raw<TlgSummary | null>(null);
  #limit = ROWS_AT_A_TIME;

  constructor(private readonly editor: TlgEditor) {}

  receive(text: string): boolean {
    if (!/^\s*YZF-?TLG/.test(text)) return false;
    this.show('text');
    void this.previewText(text);
    return true;
  }

  receiveFile(file: ReadableFile): boolean {
    if (!/\.tlgdb$/i.test(file.name)) return false;
    this.show('records');
    void this.#attempt(() => this.#offer(file));
    return true;
  }

  show(page: LibraryPage): void {
    this.page = page;
    this.incoming = null;
    this.editor.studio.session.sheet = 'tlg';
    void this.#attempt(() => this.#refresh());
  }

  search(query: string): Promise<void> {
    this.query = query;
    this.#limit = ROWS_AT_A_TIME;
    return this.#attempt(() => this.#refresh());
  }

  showMore(): Promise<void> {
    this.#limit += ROWS_AT_A_TIME;
    return this.#attempt(() => this.#refresh());
  }

  read(id: number): Promise<void> {
    return this.#attempt(() => this.editor.open(call('tlg_read', { id })));
  }

  /** Saves the editor's case. */
  save(place: TlgPlace): Promise<void> {
    return this.#attempt(async () => {
      this.selected = await call('tlg_save', { place });
      this.query = '';
      this.page = 'records';
      await this.#refresh();
      return t('tlg.library.saved');
    });
  }

  delete(id: number): Promise<void> {
    return this.#attempt(async () => {
      await call('tlg_delete', { id });
      this.selected = null;
      await this.#refresh();
      return t('tlg.library.deleted');
    });
  }

  /** One record, or with no `id` all of them. */
  export(id: number | null, title: string): Promise<void> {
    return this.#attempt(async () => {
      const bytes = fromBase64(await call('tlg_export', { id }));
      return this.#write(`${fileStem(title)}.tlgdb`, LIBRARY_FILES, bytes);
    });
  }

  pickLibrary(): Promise<void> {
    return this.#attempt(async () => {
      const file = await pickFile(LIBRARY_FILES);
      if (file) await this.#offer(file);
    });
  }

  import(base64: string, place: TlgPlace): Promise<void> {
    this.incoming = null;
    return this.#attempt(async () => {
      const count = await call('tlg_import', { base64, place });
      if (place.kind === 'over-all') this.selected = null;
      this.query = '';
      await this.#refresh();
      return t('tlg.library.imported', { count });
    });
  }

  copyText(oneLine: boolean): Promise<void> {
    return this.#attempt(async () => {
      await clipboard.write(await call('tlg_write_text', { one_line: oneLine }));
      return t('tlg.library.copied');
    });
  }

  exportText(): Promise<void> {
    return this.#attempt(async () => {
      const text = await call('tlg_write_text', { one_line: false });
      return this.#write(`${fileStem(this.editor.view?.about.title)}.tlg.txt`, TEXT_FILES, text);
    });
  }

  previewText(text: string): Promise<void> {
    return this.#attempt(() => this.#preview(text));
  }

  pickText(): Promise<void> {
    return this.#attempt(async () => {
      const file = await pickFile(TEXT_FILES);
      if (file) await this.#preview(await call('decode_file', { base64: toBase64(await file.read(TEXT_MEGABYTES)) }));
    });
  }

  loadText(): Promise<void> {
    const edit = { kind: 'load', text: this.text, about: null } as const;
    return this.#attempt(() => this.editor.open(call('tlg_edit', { edit })));
  }

  async #offer(file: ReadableFile): Promise<void> {
    this.incoming = null;
    const base64 = toBase64(await file.read(LIBRARY_MEGABYTES));
    this.incoming = { name: file.name, base64, count: await call('tlg_count_records', { base64 }) };
  }

  async #preview(text: string): Promise<void> {
    this.text = text;
    this.preview = null;
    const preview = text.trim() ? await call('tlg_preview_text', { text }) : null;
    if (text === this.text) this.preview = preview;
  }

  async #refresh(): Promise<void> {
    this.shelf = await call('tlg_records', { query: this.query, limit: this.#limit });
  }

  async #write(name: string, kinds: typeof TEXT_FILES, contents: string | Uint8Array): Promise<string> {
    const saved = await saveFile(name, contents, kinds);
    return saved ? t('tlg.library.written', { name: saved }) : '';
  }

  /** Shows what `work` has to say, or its failure. */
  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.notice = null;
    try {
      const text = await work();
      if (typeof text === 'string' && text) this.notice = { text, isFailure: false };
    } catch (error) {
      this.notice = { text: failureWords(failureOf(error)), isFailure: true };
    }
  }
}
