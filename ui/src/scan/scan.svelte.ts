import { type Outcome, Refusal, call, failureOf } from '../host';
import type { Failure } from '../host/bindings/Failure';
import type { Photo } from '../host/bindings/Photo';
import type { ScanPictures } from '../host/bindings/ScanPictures';
import type { ScanState } from '../host/bindings/ScanState';
import { type ReadableFile, pickFile, toBase64 } from '../host/files';
import { pickPhoto, readClipboardPicture } from '../host/pictures';
import { phone } from '../host/platform';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Recipient } from '../puzzles/opener.svelte';
import type { Studio } from '../shell/studio';
import { DIALOG_EXTENSIONS, decodeInWebView, isPicture, isPictureName } from './pictures';
import { Review } from './review.svelte';

export type Corners = NonNullable<Photo['corners']>;

type Page = { name: 'start' | 'camera' } | { name: 'corners'; photo: Photo } | { name: 'review'; review: Review };

const failure = (code: string): Failure => ({ code: 'feature', feature: 'scan', cause: { code } });
const hasCode = (failure: Failure, code: string): boolean => failure.code === 'feature' && failure.cause.code === code;

/** Takes pictures to the reader, and holds the UI's copy of the two drafts: the scan's and manual entry's. */
export class Scan implements Recipient {
  /** Null only until the service has first answered. */
  state = $state.raw<ScanState | null>(null);
  pictures = $state.raw<ScanPictures | null>(null);
  page = $state.raw<Page>({ name: 'start' });
  /** What went wrong last. */
  failure = $state.raw<Failure | null>(null);
  readonly reading = new Task();

  constructor(readonly studio: Studio) {
    studio.opener.recipients.push(this);
    void this.update(call('scan_state', {}));
  }

  /** There is a scan that has not been imported, or has been corrected since. `resume` reopens it. */
  get hasDraft(): boolean {
    return this.state?.scan?.isImported === false;
  }

  /** What the Scan button does. */
  open(): void {
    this.show({ name: 'start' });
  }

  async resume(): Promise<void> {
    await this.#attempt(async () => {
      [this.state, this.pictures] = await Promise.all([call('scan_state', {}), call('scan_pictures', {})]);
      this.show({ name: 'review', review: new Review(this, 'scan') });
    });
  }

  enterByHand(): void {
    this.show({ name: 'review', review: new Review(this, 'manual') });
  }

  show(page: Page): void {
    this.reading.cancel();
    [this.page, this.failure, this.studio.session.sheet] = [page, null, 'scan'];
  }

  close(): void {
    this.reading.cancel();
    if (this.studio.session.sheet === 'scan') this.studio.session.sheet = null;
  }

  /** Shows the drafts that a command answers with, or its failure. */
  update(reply: Promise<ScanState>): Promise<void> {
    return this.#attempt(async () => void (this.state = await reply));
  }

  receiveFile(file: ReadableFile): boolean {
    if (!isPictureName(file.name)) return false;
    void this.#readFile(file);
    return true;
  }

  receiveBytes(bytes: Uint8Array): boolean {
    if (!isPicture(bytes)) return false;
    this.open();
    void this.#read(bytes);
    return true;
  }

  choose(): Promise<void> {
    return this.#attempt(async () => {
      const kind = { name: t('scan.pictures'), extensions: DIALOG_EXTENSIONS };
      const file = await (phone ? pickPhoto('library') : pickFile([kind]));
      if (file) await this.#readFile(file);
    });
  }

  /** A phone does not say whether the user left its camera, or it was missing or forbidden. */
  async useCamera(): Promise<void> {
    if (!phone) return this.show({ name: 'camera' });
    const photo = await pickPhoto('camera');
    if (photo) await this.#readFile(photo);
    else this.failure = failure('no-photo');
  }

  /** Tells whether the clipboard had a picture. */
  async tryClipboard(): Promise<boolean> {
    const bytes = await readClipboardPicture();
    if (bytes) {
      this.open();
      await this.#read(bytes);
    }
    return bytes !== null;
  }

  async readClipboard(): Promise<void> {
    if (!(await this.tryClipboard())) this.failure = failure('no-clipboard-picture');
  }

  /** A format that the reader lacks, such as an iPhone's HEIC, may be one that the web view has. */
  #read(bytes: Uint8Array): Promise<void> {
    return this.#attempt(async () => {
      try {
        await this.#scanFile(toBase64(bytes), null);
      } catch (error) {
        const jpeg = hasCode(failureOf(error), 'unknown-format') && (await decodeInWebView(bytes));
        if (!jpeg) throw error;
        await this.#scanFile(toBase64(jpeg), null);
      }
    });
  }

  readWithin({ jpeg }: Photo, corners: Corners): Promise<void> {
    return this.#attempt(() => this.#scanFile(jpeg, corners));
  }

  /** Reads what the host's camera last showed. */
  readFrame(): Promise<void> {
    return this.#attempt(() => this.#showResult(this.reading.run('scan_frame', {})));
  }

  #readFile(file: ReadableFile): Promise<void> {
    this.open();
    return this.#attempt(async () => {
      // A picture that launched the app may come before the service's first answer.
      const { maxMegabytes } = this.state ?? (await call('scan_state', {}));
      await this.#read(await file.read(maxMegabytes));
    });
  }

  #scanFile(base64: string, corners: Corners | null): Promise<void> {
    return this.#showResult(this.reading.run('scan_file', { base64, corners }));
  }

  async #showResult(reading: Promise<Outcome<Photo | null>>): Promise<void> {
    const outcome = await reading;
    if (outcome.kind === 'failed') throw new Refusal(outcome.failure);
    // A job that is cancelled as it ends has still made its draft.
    if (outcome.kind === 'cancelled') this.state = await call('scan_state', {});
    else if (outcome.result) this.show({ name: 'corners', photo: outcome.result });
    else await this.resume();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.failure = null;
    try {
      await work();
    } catch (error) {
      this.failure = failureOf(error);
    }
  }
}
