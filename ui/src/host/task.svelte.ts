import { type Job, type JobArguments, type JobCommand, type NewsOf, type Outcome, type ResultOf, startJob } from '.';

/** A place for one job at a time. Starting another, or cancelling, silences the one before. */
export class Task {
  #job = $state.raw<Job<unknown> | null>(null);
  fraction = $state(0);

  get running(): boolean {
    return this.#job !== null;
  }

  async run<C extends JobCommand>(
    command: C,
    args: JobArguments<C>,
    onFound?: (found: NewsOf<C>[]) => void,
  ): Promise<Outcome<ResultOf<C>>> {
    this.cancel();
    this.fraction = 0;
    const job: Job<ResultOf<C>> = startJob(command, args, ({ fraction, found }) => {
      if (this.#job !== job) return;
      this.fraction = fraction;
      onFound?.(found);
    });
    this.#job = job;
    const outcome = await job.outcome;
    if (this.#job !== job) return { kind: 'cancelled' };
    this.#job = null;
    return outcome;
  }

  cancel(): void {
    this.#job?.cancel();
    this.#job = null;
  }
}
