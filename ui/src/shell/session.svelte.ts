import { isStraights } from '../board/cells';
import { toaster } from '../design/toast.svelte';
import { type SaveEvent, call, connect } from '../host';
import type { GameView } from '../host/bindings/GameView';
import type { Preferences } from '../host/bindings/Preferences';
import type { Startup } from '../host/bindings/Startup';
import type { StoreError } from '../host/bindings/StoreError';
import type { TechniqueChange } from '../host/bindings/TechniqueChange';
import type { TechniquesView } from '../host/bindings/TechniquesView';
import { t } from '../i18n/index.svelte';
import { storeErrorWords } from '../i18n/words';

export type SheetName =
  | 'new'
  | 'import'
  | 'scan'
  | 'shelf'
  | 'save'
  | 'export'
  | 'more'
  | 'hub'
  | 'settings'
  | 'manual'
  | 'tools'
  | 'techniques'
  | 'keys'
  | 'create'
  | 'guide'
  | 'capture'
  | 'print'
  | 'straights'
  | 'tlg';
export type AnalyseTab = 'path' | 'steps' | 'marks' | 'grade' | 'tlg';
const STRAIGHTS_TABS: AnalyseTab[] = ['path', 'marks'];
export type CreatePage = 'drills' | 'pattern' | 'batch';

class SaveState {
  revision = $state(-1);
  /** Why the last save failed, until one succeeds. */
  failure = $state<StoreError | null>(null);
  /** The user has tried to close the window while saves fail, and is being asked. */
  isCloseHeld = $state(false);

  hear(event: SaveEvent): void {
    if (event.event === 'close-held') this.isCloseHeld = true;
    else if (event.event === 'save-failed') this.failure = event.cause;
    else [this.revision, this.failure, this.isCloseHeld] = [event.revision, null, false];
  }
}

/** The UI's copy of what the service holds, and which sheet is open. */
export class Session {
  game: GameView;
  preferences: Preferences;
  techniques: TechniquesView;
  sheet = $state<SheetName | null>(null);
  tab = $state<AnalyseTab>('path');
  createPage = $state<CreatePage>('drills');
  /** Resolves once the changes asked for so far are on the board. */
  settled: Promise<unknown> = Promise.resolve();
  readonly #listeners: (() => void)[] = [];

  static async start(): Promise<Session> {
    const saved = new SaveState();
    await connect((event) => saved.hear(event));
    return new Session(await call('start', {}), saved);
  }

  private constructor(
    readonly startup: Startup,
    readonly saved: SaveState,
  ) {
    this.game = $state.raw(startup.game);
    this.preferences = $state.raw(startup.preferences);
    this.techniques = $state.raw(startup.techniques);
  }

  /** Whether reasoning from the board makes sense. */
  get isSound(): boolean {
    return this.game.solutions !== 'none' && !this.game.mistake;
  }

  get saveState(): 'saved' | 'saving' | 'failed' {
    return this.saved.failure ? 'failed' : this.saved.revision < this.game.revision ? 'saving' : 'saved';
  }

  get saveExplanation(): string {
    const { failure } = this.saved;
    return t(`save.${this.saveState}Help`, { detail: failure && storeErrorWords(failure) });
  }

  get isStraights(): boolean {
    return isStraights(this.game.cells);
  }

  /** Whether the tab is of use for the puzzle on the board. */
  hasTab(tab: AnalyseTab): boolean {
    return !this.isStraights || STRAIGHTS_TABS.includes(tab);
  }

  /** The tab in view, which is none in Play. */
  get openTab(): AnalyseTab | null {
    return this.preferences.mode === 'analyse' ? this.tab : null;
  }

  showTab(tab: AnalyseTab): void {
    this.sheet = null;
    if (!this.hasTab(tab)) return toaster.show({ text: t('play.failure.sudoku-only') });
    this.tab = tab;
    if (!this.openTab) this.prefer({ mode: 'analyse' });
  }

  /** `listener` is called whenever the board or the techniques change, which outdates all that was found. */
  onOutdated(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Shows the board that a command answers with, or its failure. Tells whether it succeeded. */
  update(reply: Promise<GameView>): Promise<boolean> {
    return (this.settled = this.#show(reply));
  }

  async #show(reply: Promise<GameView>): Promise<boolean> {
    const game = await toaster.attempt(reply);
    if (game) {
      this.game = game;
      if (!this.hasTab(this.tab)) this.tab = 'path';
      toaster.show(null);
      this.#outdate();
    }
    return game !== undefined;
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    void toaster.attempt(call('set_preferences', { preferences: this.preferences }));
  }

  async changeTechniques(change: TechniqueChange): Promise<void> {
    this.techniques = (await toaster.attempt(call('change_techniques', { change }))) ?? this.techniques;
    this.#outdate();
  }

  #outdate(): void {
    for (const listener of this.#listeners) listener();
  }
}
