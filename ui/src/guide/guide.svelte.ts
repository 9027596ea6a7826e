import { Walk } from '../explain/walk.svelte';
import type { ExampleView } from '../host/bindings/ExampleView';
import type { Failure } from '../host/bindings/Failure';
import type { GuideEntry } from '../host/bindings/GuideEntry';
import { Task } from '../host/task.svelte';
import type { SheetName } from '../shell/session.svelte';
import type { Studio } from '../shell/studio';

/** The technique guide: which page is open, its example, and the reader's place in that example's explanation. */
export class Guide {
  query = $state('');
  /** The technique whose page is open, or none at the index. */
  technique = $state<string | null>(null);
  example = $state.raw<ExampleView | null>(null);
  failure = $state.raw<Failure | null>(null);
  walk = $state.raw<Walk | null>(null);
  readonly search = new Task();
  /** The sheet that the guide was opened from, which closing it goes back to. */
  #opener: SheetName | null = null;
  #forStraights = $state(false);

  constructor(readonly studio: Studio) {}

  /** What the index lists: the strategies of Straights while one is in hand, and otherwise Sudoku's techniques. */
  get entries(): GuideEntry[] {
    const { session } = this.studio;
    return this.#forStraights || session.isStraights
      ? session.startup.straights.strategies
      : session.techniques.techniques;
  }

  /** The index of the Straights strategies, whatever is on the board. */
  openStraights(): void {
    this.openIndex();
    this.#forStraights = true;
  }

  openIndex(): void {
    const { session } = this.studio;
    if (session.sheet !== 'guide') this.#opener = session.sheet;
    session.sheet = 'guide';
    this.showIndex();
  }

  open(technique: string): void {
    this.openIndex();
    this.technique = technique;
    void this.showExample(0);
  }

  showIndex(): void {
    this.search.cancel();
    this.technique = this.example = this.failure = this.walk = null;
  }

  async showExample(index: number): Promise<void> {
    const { technique } = this;
    if (!technique) return;
    this.failure = this.walk = null;
    const outcome = await this.search.run('find_example', { technique, index });
    if (outcome.kind === 'failed') this.failure = outcome.failure;
    if (outcome.kind === 'done') [this.example, this.walk] = [outcome.result, null];
  }

  explainExample(): void {
    this.walk = this.example && new Walk(this.example.step);
  }

  close(): void {
    // A dialog reports both its cancelling and its closing.
    if (this.studio.session.sheet === 'guide') this.studio.session.sheet = this.#opener;
  }

  /** Once the sheet has gone, however that came about. */
  reset(): void {
    this.showIndex();
    this.query = '';
    this.#opener = null;
    this.#forStraights = false;
  }
}
