import { tick } from 'svelte';

import { toaster } from '../design/toast.svelte';
import { call, clipboard, failureOf } from '../host';
import type { Failure } from '../host/bindings/Failure';
import type { GameView } from '../host/bindings/GameView';
import type { ImportPreview } from '../host/bindings/ImportPreview';
import { type ReadableFile, toBase64 } from '../host/files';
import { t } from '../i18n/index.svelte';
import type { Input } from '../play/input.svelte';
import type { Session } from '../shell/session.svelte';

function holdsPuzzle(text: string): Promise<boolean> {
  return call('preview_import', { text, first: 0 }).then(
    ({ total }) => total > 0,
    () => false,
  );
}

async function needsHtml(text: string, html: string): Promise<boolean> {
  return html !== '' && !(await holdsPuzzle(text)) && (await holdsPuzzle(html));
}

/** A feature with texts and files of its own. Each method tells whether it took what came. */
export interface Recipient {
  receive?(text: string): boolean;
  receiveFile(file: ReadableFile): boolean;
  /** The contents of a file that nobody knew by its name. */
  receiveBytes?(bytes: Uint8Array): boolean;
}

/** Brings puzzles to the board. The one they displace is kept, so opening never needs a confirmation. */
export class Opener {
  /** The import sheet's text, and what the service makes of it. */
  text = $state('');
  fileName = $state<string | null>(null);
  preview = $state.raw<ImportPreview | null>(null);
  failure = $state.raw<Failure | null>(null);
  /** They are offered whatever comes from outside before it is read as puzzles. */
  readonly recipients: Recipient[] = [];
  /** Tried only once, so that Import can still reach its sheet while a puzzle stays on the clipboard. */
  #lastClipboard = '';
  #lastArrival = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly input: Input,
  ) {}

  /** What the Import button does. */
  async startImport(): Promise<void> {
    const text = this.session.preferences.preferClipboard ? await clipboard.read() : '';
    const isNew = text !== this.#lastClipboard;
    this.#lastClipboard = text;
    if (isNew && (await holdsPuzzle(text))) await this.receive(text);
    else this.session.sheet = 'import';
  }

  async read(text: string, fileName: string | null = null): Promise<void> {
    [this.text, this.fileName] = [text, fileName];
    await this.turnTo(0);
  }

  /** Previews the puzzles after the `first` few. */
  async turnTo(first: number): Promise<void> {
    const text = this.text;
    try {
      const preview = text.trim() || this.fileName ? await call('preview_import', { text, first }) : null;
      if (text === this.text) [this.preview, this.failure] = [preview, null];
    } catch (error) {
      if (text === this.text) [this.preview, this.failure] = [null, failureOf(error)];
    }
  }

  /** Text from outside. A browser offers the `html` too, which keeps a table's empty cells where the text may not. */
  receive(text: string, html = ''): Promise<void> {
    return this.#inTurn(async () => {
      if (this.recipients.some((recipient) => recipient.receive?.(text))) return;
      await this.read((await needsHtml(text, html)) ? html : text);
      await this.#openOrOffer();
    });
  }

  /** After a paste into the import sheet's own box, which takes only the text. */
  async pasted(text: string, html: string): Promise<void> {
    if (await needsHtml(text, html)) await this.read(html);
  }

  receiveFile(file: ReadableFile): Promise<void> {
    return this.#inTurn(() => this.#readFile(file));
  }

  /** There is one board, so of files that come together the first is taken, and the user hears of the rest. */
  async receiveFirst(file: ReadableFile, others: number): Promise<void> {
    await this.receiveFile(file);
    if (!others) return;
    // A message goes to the sheet in front, which may be about to open.
    await tick();
    const action = this.session.sheet ? undefined : toaster.current?.action;
    toaster.show({ text: t('import.onlyFirst', { name: file.name, count: others }), action });
  }

  /** Arrivals share the sheet's text and preview, so each waits until the one before has been opened or offered. */
  #inTurn(take: () => Promise<void>): Promise<void> {
    return (this.#lastArrival = this.#lastArrival.then(take, take));
  }

  async #readFile(file: ReadableFile): Promise<void> {
    if (this.recipients.some((recipient) => recipient.receiveFile(file))) return;
    try {
      const bytes = await file.read(this.session.startup.maxImportMegabytes);
      if (this.recipients.some((recipient) => recipient.receiveBytes?.(bytes))) return;
      const text = await call('decode_file', { base64: toBase64(bytes) });
      if (this.recipients.some((recipient) => recipient.receive?.(text))) return;
      await this.read(text, file.name);
    } catch (error) {
      await this.read('');
      this.failure = failureOf(error);
    }
    await this.#openOrOffer();
  }

  /** One clear puzzle opens at once; anything else goes to the import sheet. */
  async #openOrOffer(): Promise<void> {
    if (this.preview?.total === 1 && !this.preview.problemCount) await this.openImported(0);
    else this.session.sheet = 'import';
  }

  /** A list stays in the sheet, for the next pick. */
  async openImported(index: number): Promise<void> {
    const opened = await this.open(call('import', { text: this.text, index }));
    if (opened && this.preview?.total === 1) await this.read('');
  }

  /** A puzzle that the app made itself. `words` tell of it. */
  async openPuzzle(text: string, words: string): Promise<void> {
    if ((await this.open(call('open_from', { origin: 'created', text }))) && toaster.current) {
      toaster.show({ ...toaster.current, text: words });
    }
  }

  async openBlank(): Promise<void> {
    if (await this.open(call('open_blank', {}))) this.input.editPuzzle();
  }

  async openRecent(index: number): Promise<void> {
    await this.open(call('open_recent', { index }), false);
  }

  /** Shows the game that a command opens. */
  async open(reply: Promise<GameView>, offerUndo = true): Promise<boolean> {
    const opened = await this.session.update(reply);
    this.session.sheet = null;
    if (opened) {
      this.input.selected = null;
      this.input.editingPuzzle = this.input.notes = false;
      const action = { label: t('new.goBack'), run: () => void this.openRecent(0) };
      if (offerUndo) toaster.show({ text: t('new.opened'), action });
    }
    return opened;
  }
}
