import { PLAIN_RECIPE } from '../create/creator.svelte';
import { toaster } from '../design/toast.svelte';
import { type SwitchedOff, switchOn, switchedOffBy } from '../drill/switched-off';
import { ANY } from '../drill/words';
import { call, failureOf } from '../host';
import type { BatchTally } from '../host/bindings/BatchTally';
import type { BatchTask } from '../host/bindings/BatchTask';
import type { Failure } from '../host/bindings/Failure';
import { type ChosenFile, StagedFile, pickDestination, pickFile } from '../host/files';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';

export const KINDS = ['plain', 'drill', 'trick', 'solve'] as const;

/** The running batch, or the last one. */
export interface Run {
  file: string;
  /** The file, if it is still to be taken out of the app. */
  staged: StagedFile | null;
  /** The file, if it holds new puzzles and has a place of its own. */
  openable: ChosenFile | null;
  solves: boolean;
  tally: BatchTally;
  stopped: boolean;
}

/** The Batch page's choices and its one job, which goes on while the page is closed. */
export class Batch {
  kind = $state<(typeof KINDS)[number]>('plain');
  recipe = $state.raw(PLAIN_RECIPE);
  /** With none it goes on until it is stopped. */
  count = $state<number | null>(100);
  target = $state({ drill: 'x-wing', trick: ANY });
  filter = $state('');
  newOnly = $state(false);
  input = $state.raw<ChosenFile | null>(null);

  run = $state<Run | null>(null);
  failure = $state.raw<Failure | null>(null);
  question = $state.raw<SwitchedOff | null>(null);
  readonly task = new Task();

  constructor(private readonly studio: Studio) {}

  async chooseInput(): Promise<void> {
    this.input = (await toaster.attempt(pickFile())) ?? this.input;
  }

  async start(): Promise<void> {
    this.failure = this.question = null;
    const task = this.#asked();
    try {
      const output = await pickDestination(await call('name_batch_file', { task }));
      if (output) await this.#write(task, output);
    } catch (error) {
      this.question = switchedOffBy(failureOf(error));
      if (!this.question) this.failure = failureOf(error);
    }
  }

  async switchOnAndStart(): Promise<void> {
    if (this.question) await switchOn(this.studio.session, this.question);
    await this.start();
  }

  stop(): void {
    if (this.run) this.run.stopped = true;
    void toaster.attempt(call('stop_batch', {}));
  }

  async share(file: StagedFile): Promise<void> {
    this.failure = await file.share().then(() => null, failureOf);
  }

  #asked(): BatchTask {
    const { kind, recipe, count, newOnly, filter } = this;
    if (kind === 'solve') return { kind };
    const oneTrick = kind === 'trick';
    const drill = kind === 'plain' ? null : { target: this.target[kind], oneTrick, filter: oneTrick ? filter : '' };
    return { kind: 'generate', recipe, drill, newOnly, count };
  }

  async #write(task: BatchTask, output: ChosenFile): Promise<void> {
    const solves = task.kind === 'solve';
    const files = { input: solves ? (this.input?.path ?? null) : null, output: output.path };
    const staged = output instanceof StagedFile ? output : null;
    const openable = solves || staged ? null : output;
    const tally = { done: 0, skipped: 0, problems: [] };
    this.run = { file: output.name, staged, openable, solves, tally, stopped: false };
    const run = this.run;
    const outcome = await this.task.run(
      'start_batch',
      { task, files },
      (tallies) => (run.tally = tallies.at(-1) ?? run.tally),
    );
    if (outcome.kind === 'done') run.tally = outcome.result;
    else run.stopped = true;
    if (outcome.kind === 'failed') {
      this.failure = outcome.failure;
      if (!run.tally.done) this.run = null;
    }
    this.#announce(run);
  }

  #announce({ file, tally }: Run): void {
    const { session } = this.studio;
    if (session.sheet === 'create' && session.createPage === 'batch') return;
    const show = (): void => {
      session.createPage = 'batch';
      session.sheet = 'create';
    };
    const text = this.failure ? t('batch.failed') : t('batch.finished', { file, count: tally.done });
    toaster.show({ text, action: { label: t('batch.show'), run: show } });
  }
}
