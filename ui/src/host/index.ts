/** Talks to the host. Nothing outside this folder does. */

import { Channel, invoke } from '@tauri-apps/api/core';
import { readText, writeImage, writeText } from '@tauri-apps/plugin-clipboard-manager';

import type { Event } from './bindings/Event';
import type { Failure } from './bindings/Failure';
import type { Outcome as AnyOutcome } from './bindings/Outcome';
import type { Started } from './bindings/Started';
import type { Replies, Request } from './commands';
import { jobLog } from './job-log.svelte';

type Command = Request['command'];
type Arguments<C extends Command> = Omit<Extract<Request, { command: C }>, 'command'>;
export type JobCommand = Extract<Request, { job: number }>['command'];
export type JobArguments<C extends JobCommand> = Omit<Arguments<C>, 'job'>;
export type NewsOf<C extends Command> = Replies[C] extends Started<infer News, unknown> ? News : never;
export type ResultOf<C extends Command> = Replies[C] extends Started<unknown, infer Result> ? Result : never;
export type Outcome<Result> = { kind: 'done'; result: Result } | Exclude<AnyOutcome, { kind: 'done' }>;
interface Progress<News> {
  fraction: number;
  found: News[];
}
export type SaveEvent = Extract<Event, { event: 'saved' | 'save-failed' | 'close-held' }>;

/** A command that the service turned down. */
export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.code);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.failure : { code: 'internal', detail: String(error) };
}

let lastCall: Promise<unknown> = Promise.resolve();

/** Calls run one after another, so that quick keystrokes reach the board in the order typed. */
export function call<C extends Command>(command: C, args: Arguments<C>): Promise<Replies[C]> {
  const send = (): Promise<Replies[C]> =>
    invoke<Replies[C]>('call', { request: { command, ...args } }).catch((error: Failure | string) => {
      throw new Refusal(typeof error === 'string' ? { code: 'internal', detail: error } : error);
    });
  const reply = lastCall.then(send, send);
  lastCall = reply;
  return reply;
}

export interface Job<Result> {
  outcome: Promise<Outcome<Result>>;
  cancel(): void;
}

const jobs = new Map<number, { onProgress(progress: Progress<unknown>): void; finish(outcome: AnyOutcome): void }>();
let lastJob = 0;

/** The outcome never rejects: a refusal to start comes as a failed outcome. */
export function startJob<C extends JobCommand>(
  command: C,
  args: JobArguments<C>,
  onProgress: (progress: Progress<NewsOf<C>>) => void,
): Job<ResultOf<C>> {
  const job = ++lastJob;
  const outcome = new Promise<Outcome<ResultOf<C>>>((finish) => {
    const report = (progress: Progress<NewsOf<C>>): void => {
      logged.fraction = progress.fraction;
      onProgress(progress);
    };
    jobs.set(job, { onProgress: report, finish: finish as (outcome: AnyOutcome) => void });
    call(command, { ...args, job } as unknown as Arguments<C>).catch((error: unknown) => {
      finish({ kind: 'failed', failure: failureOf(error) });
    });
  });
  const started = { outcome: outcome.finally(() => jobs.delete(job)), cancel: () => void call('cancel', { job }) };
  const logged = jobLog.follow(command, started);
  return started;
}

/** Starts the flow of events. Call it once, before any command. */
export function connect(onSave: (event: SaveEvent) => void): Promise<void> {
  const events = new Channel<Event>((event) => {
    if (event.event === 'progress') jobs.get(event.job)?.onProgress(event);
    else if (event.event === 'finished') jobs.get(event.job)?.finish(event.outcome);
    else onSave(event);
  });
  return invoke('subscribe', { events });
}

/** Closes the window even while saves fail. */
export const closeWindow = (): Promise<void> => invoke('plugin:window|destroy', { label: 'main' });

export const clipboard = {
  /** A clipboard with no text in it is an error on some systems and empty on others. */
  read: (): Promise<string> => readText().catch(() => ''),
  write: (text: string): Promise<void> => writeText(text),
  /** Not for phones, whose clipboards take only text from here. */
  writeImage: (png: Uint8Array): Promise<void> => writeImage(png),
};

/** Opens a phone's share sheet. The system does not say whether anything was sent. */
export function shareText(text: string): Promise<void> {
  return invoke<undefined>('share_text', { text }).catch((error: unknown) => {
    throw new Refusal({ code: 'feature', feature: 'files', cause: { code: 'share-text', detail: String(error) } });
  });
}
