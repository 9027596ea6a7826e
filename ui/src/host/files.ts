/**
 * Files, through the system's dialogs and share sheet. The host lets the page touch only a file that the user has chosen.
 * Whatever goes wrong is thrown as a `Refusal` that names the file.
 */

import { Channel, invoke } from '@tauri-apps/api/core';
import { basename } from '@tauri-apps/api/path';
import { open, save } from '@tauri-apps/plugin-dialog';
import { readFile, stat, writeFile } from '@tauri-apps/plugin-fs';

import { Refusal } from '.';
import { phone } from './platform';

/** A choice in a dialog's list of file types. Extensions have no dot. */
export interface FileKind {
  name: string;
  extensions: string[];
}

/** Text is written as UTF-8. */
type Contents = string | Uint8Array;
type Action = 'read' | 'write' | 'share';

function refusal(code: Action | 'too-large', facts: Record<string, unknown>): Refusal {
  return new Refusal({ code: 'feature', feature: 'files', cause: { code, ...facts } });
}

function checkSize(name: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * 2 ** 20) throw refusal('too-large', { name, megabytes });
}

function attempt<Result>(action: Action, name: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    throw refusal(action, { name, detail: String(error) });
  });
}

export interface ReadableFile {
  readonly name: string;
  /** A file of more than `megabytes` is refused unread. */
  read(megabytes: number): Promise<Uint8Array>;
}

/** A file that was dropped or pasted on the page, which gets its contents and no path. */
export class DroppedFile implements ReadableFile {
  constructor(private readonly file: File) {}

  get name(): string {
    return this.file.name;
  }

  async read(megabytes: number): Promise<Uint8Array> {
    checkSize(this.name, this.file.size, megabytes);
    return new Uint8Array(await attempt('read', this.name, this.file.arrayBuffer()));
  }
}

export class ChosenFile implements ReadableFile {
  /** `path` is for a command of the service that uses the file itself. On a phone it is an address, not a path. */
  constructor(
    readonly path: string,
    readonly name: string,
  ) {}

  async read(megabytes: number): Promise<Uint8Array> {
    checkSize(this.name, (await attempt('read', this.name, stat(this.path))).size, megabytes);
    const bytes = await attempt('read', this.name, readFile(this.path));
    // Android may hand over a pipe, which has no size until it is read.
    checkSize(this.name, bytes.length, megabytes);
    return bytes;
  }

  /** Replaces what the file held. */
  write(contents: Contents): Promise<void> {
    return this.#put(contents, false);
  }

  append(contents: Contents): Promise<void> {
    return this.#put(contents, true);
  }

  #put(contents: Contents, append: boolean): Promise<void> {
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    return attempt('write', this.name, writeFile(this.path, bytes, { append }));
  }
}

/** The share sheet offers only the apps that take a file's type. */
const MIME_TYPES: Record<string, string> = {
  csv: 'text/csv',
  pdf: 'application/pdf',
  png: 'image/png',
  svg: 'image/svg+xml',
  txt: 'text/plain',
  zip: 'application/zip',
};

/** On a phone, a file in the app's own cache. It reaches the user only through the share sheet. */
export class StagedFile extends ChosenFile {
  static async named(name: string): Promise<StagedFile> {
    return new StagedFile(await attempt('write', name, invoke<string>('stage_file', { name })), name);
  }

  /** Ends when the sheet closes. The system does not say whether anything was sent. */
  share(): Promise<void> {
    const { name } = this;
    const mimeType = MIME_TYPES[name.split('.').at(-1) ?? ''] ?? 'application/octet-stream';
    return attempt('share', name, invoke('share_file', { name, mimeType }));
  }
}

async function nameOf(address: string): Promise<string> {
  const last = address.split(/[/\\]/).findLast(Boolean) ?? address;
  try {
    // Android's addresses end in a number, and the name has to be asked for.
    if (address.startsWith('content://')) return await basename(address);
    return address.startsWith('file://') ? decodeURIComponent(last) : last;
  } catch {
    return last;
  }
}

const fileAt = async (address: string): Promise<ChosenFile> => new ChosenFile(address, await nameOf(address));

/** A phone's dialog gives a copy of the file that is picked, or only the right to read it. */
export const canWritePicked = !phone;

/** Asks for a file that exists. With no `kinds`, any file will do. Gives `null` if the user cancels. */
export async function pickFile(kinds: FileKind[] = []): Promise<ChosenFile | null> {
  // A phone filters by type, and would hide the files whose extensions it does not know.
  const address = await open({ filters: phone ? [] : kinds });
  return address === null ? null : fileAt(address);
}

/** On iOS the dialog for saving leaves an empty file behind, so the share sheet's Save to Files takes its place. */
export const savesByShare = phone === 'ios';

/** Asks where to save, suggesting `name`. The dialog itself asks before replacing a file. */
export async function pickDestination(name: string, kinds: FileKind[] = []): Promise<ChosenFile | null> {
  if (savesByShare) return StagedFile.named(name);
  const address = await save({ defaultPath: name, filters: kinds });
  return address === null ? null : fileAt(address);
}

/** Gives the name under which the file was saved, or `null` if the user cancels or the share sheet takes over. */
export async function saveFile(name: string, contents: Contents, kinds: FileKind[] = []): Promise<string | null> {
  if (savesByShare) return shareFile(name, contents).then(() => null);
  const file = await pickDestination(name, kinds);
  await file?.write(contents);
  return file?.name ?? null;
}

/** For phones only. */
export async function shareFile(name: string, contents: Contents): Promise<void> {
  const file = await StagedFile.named(name);
  await file.write(contents);
  await file.share();
}

type Arrival = { kind: 'file'; path: string; others: number } | { kind: 'text'; text: string };

/**
 * Hears of each file, link or text that the system opens with the app, starting with the one that launched it.
 * `others` counts the files that came with it and were left out.
 */
export function onArrival(listener: (arrival: ChosenFile | string, others: number) => void): Promise<void> {
  const arrivals = new Channel<Arrival>((arrival) => {
    if (arrival.kind === 'text') listener(arrival.text, 0);
    else void fileAt(arrival.path).then((file) => listener(file, arrival.others));
  });
  return invoke('receive_arrivals', { arrivals });
}

/** For bytes in a command, where an array of numbers would be several times the size. */
export function toBase64(bytes: Uint8Array): string {
  const ARGUMENTS_AT_ONCE = 8192;
  let binary = '';
  for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + ARGUMENTS_AT_ONCE));
  }
  return btoa(binary);
}

export const fromBase64 = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
