import { type Outcome, Refusal, call } from '../host';
import type { BackupSummary } from '../host/bindings/BackupSummary';
import type { RestoreMode } from '../host/bindings/RestoreMode';
import { type ReadableFile, fromBase64, pickFile, toBase64 } from '../host/files';
import { Task } from '../host/task.svelte';
import type { Recipient } from '../puzzles/opener.svelte';
import type { Studio } from '../shell/studio';

const EXTENSION = 'ninebackup';
const MAX_MEGABYTES = 128;
/** Survives the page's reload, to bring the user back to where they were. */
const RESTORED_KEY = 'restored';

/** Gives `null` for a job that was cancelled, and throws a failure. */
function resultOf<Result>(outcome: Outcome<Result>): Result | null {
  if (outcome.kind === 'failed') throw new Refusal(outcome.failure);
  return outcome.kind === 'done' ? outcome.result : null;
}

/** Writes everything to a file, and brings it back. */
export class Backup implements Recipient {
  /** A file that has been found sound, and awaits the choice of merging or replacing. */
  chosen = $state.raw<(BackupSummary & { name: string }) | null>(null);
  /** What was done just before the page was loaded. */
  readonly done = sessionStorage.getItem(RESTORED_KEY);
  isRestoring = $state(false);
  readonly task = new Task();

  constructor(private readonly studio: Studio) {
    studio.opener.recipients.push(this);
    sessionStorage.removeItem(RESTORED_KEY);
    if (this.done) this.#show();
  }

  receiveFile(file: ReadableFile): boolean {
    if (!file.name.toLowerCase().endsWith(`.${EXTENSION}`)) return false;
    this.#show();
    void this.#attempt(() => this.#read(file));
    return true;
  }

  make(): Promise<void> {
    return this.#attempt(async () => {
      const base64 = resultOf(await this.task.run('make_backup', {}));
      // Swedish dates are written as ISO's are, and in the user's time zone.
      const name = `ninefold-${new Intl.DateTimeFormat('sv').format()}`;
      if (base64) await this.studio.shelf.write(name, EXTENSION, fromBase64(base64));
    });
  }

  choose(): Promise<void> {
    return this.#attempt(async () => {
      const file = await pickFile();
      if (file) await this.#read(file);
    });
  }

  restore(mode: RestoreMode): Promise<void> {
    return this.#startAgainAfter(mode, call('restore_backup', { mode }));
  }

  undo(): Promise<void> {
    return this.#startAgainAfter('undo', call('undo_restore', {}));
  }

  async #read(file: ReadableFile): Promise<void> {
    this.chosen = null;
    const base64 = toBase64(await file.read(MAX_MEGABYTES));
    const summary = resultOf(await this.task.run('read_backup', { base64 }));
    this.chosen = summary && { ...summary, name: file.name };
  }

  /** Every part of the UI holds something of the store's, so the page is loaded again. */
  async #startAgainAfter(action: RestoreMode | 'undo', reply: Promise<unknown>): Promise<void> {
    [this.isRestoring, this.chosen] = [true, null];
    await this.#attempt(async () => {
      await reply;
      sessionStorage.setItem(RESTORED_KEY, action);
      location.reload();
    });
    this.isRestoring = false;
  }

  #attempt(work: () => Promise<void>): Promise<void> {
    this.studio.shelf.notice = null;
    return this.studio.shelf.attempt(work);
  }

  #show(): void {
    [this.studio.session.sheet, this.studio.shelf.tab] = ['shelf', 'backup'];
  }
}
