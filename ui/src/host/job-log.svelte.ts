import { untrack } from 'svelte';

import type { Job, Outcome } from '.';
import type { Failure } from './bindings/Failure';

const MOST_FAILURES = 10;

/** A job as the list of tasks shows it. */
export class LoggedJob {
  /** Zero until the job tells how far it is, which some never do. */
  fraction = $state(0);
  state = $state<'running' | Outcome<unknown>['kind']>('running');
  failure: Failure | null = null;
  readonly #startedAt = performance.now();
  #endedAt: number | null = null;

  constructor(
    readonly command: string,
    readonly cancel: () => void,
  ) {}

  /** `now` is on the clock of `performance.now`. */
  millisecondsAt(now: number): number {
    return Math.max(0, (this.#endedAt ?? now) - this.#startedAt);
  }

  end(outcome: Outcome<unknown>): void {
    this.#endedAt = performance.now();
    // A job that a newer board overtook did nothing wrong.
    this.failure = outcome.kind === 'failed' && outcome.failure.code !== 'stale' ? outcome.failure : null;
    this.state = outcome.kind === 'failed' && !this.failure ? 'cancelled' : outcome.kind;
  }
}

/** Every job passes through here, whichever feature starts it. */
class JobLog {
  running = $state.raw<LoggedJob[]>([]);
  /** Latest first: the last failures, and of the rest the last of each kind, so that hints do not bury them. */
  ended = $state.raw<LoggedJob[]>([]);

  follow(command: string, job: Job<unknown>): LoggedJob {
    const logged = new LoggedJob(command, job.cancel);
    // An effect that starts a job must not come to depend on the list.
    untrack(() => (this.running = [...this.running, logged]));
    void job.outcome.then((outcome) => {
      logged.end(outcome);
      this.running = this.running.filter((other) => other !== logged);
      const kept = [logged, ...this.ended.filter((other) => other.failure || other.command !== command)];
      const dropped = kept.filter(({ failure }) => failure).slice(MOST_FAILURES);
      this.ended = kept.filter((other) => !dropped.includes(other));
    });
    return logged;
  }

  clearEnded(): void {
    this.ended = [];
  }
}

export const jobLog = new JobLog();
