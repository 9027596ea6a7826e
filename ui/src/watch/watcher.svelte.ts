import type { Component } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';

import type { Scene } from '../board/scene';
import { digitOf } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { FrameView } from '../host/bindings/FrameView';
import type { SearchId } from '../host/bindings/SearchId';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import { inkOf } from './searches';
import TrialsLayer from './TrialsLayer.svelte';
import WatchCard from './WatchCard.svelte';
import WatchControls from './WatchControls.svelte';
import { searchName } from './words';

export const SPEEDS = ['slow', 'fast', 'ultra'] as const;
type Speed = (typeof SPEEDS)[number];

/** How long each move stays in view. */
const PAUSE_MS: Record<Speed, number> = { slow: 1200, fast: 120, ultra: 0 };
/** More moves than the service makes at one go. */
const ULTRA_STRIDE = 1_000_000;
/** Keys that would change the player's board, or draw on it, while it is out of view. */
const SILENCED_KEYS = ['delete', 'backspace', '.', 'b', 'f', 'h', 'n', 't', '[', ']'];

/** Watch it solve. The searches work on a copy of the board, which is shown in its place. */
export class Watcher implements BoardTool {
  readonly needsSudoku = true;
  frame = $state.raw<FrameView | null>(null);
  #isOpen = $state(false);
  #speed = $state<Speed>('slow');
  /** Names the run in progress, so that a stopped one cannot be mistaken for the next. */
  #run = $state<symbol | null>(null);
  /** The search that was asked for, until its first move is in view. */
  #starting = $state<SearchId | null>(null);
  #endPause?: () => void;
  #cameFromPlay = false;
  readonly #cramped = new MediaQuery('(max-aspect-ratio: 999/1000), (max-height: 599px)');

  constructor(private readonly studio: Studio) {
    studio.session.onOutdated(() => this.#reset());
    backLayer({ name: () => t('watch.title'), isOpen: () => this.isOn, close: () => this.close() });
    backLayer({ name: () => t('back.search'), isOpen: () => this.isOn && this.running, close: () => this.stop() });
  }

  get isOn(): boolean {
    const { session } = this.studio;
    return this.#isOpen && session.openTab === 'path' && !session.isStraights;
  }

  /** The panel cannot show the searches along with a card and the working, so they move to a sheet. */
  get isCramped(): boolean {
    return this.#cramped.current;
  }

  get running(): boolean {
    return this.#run !== null;
  }

  get runningSearch(): SearchId | null {
    return this.running ? (this.#starting ?? this.frame?.search ?? null) : null;
  }

  get isFull(): boolean {
    return (this.frame ?? this.studio.session.game).cells.every(({ digit }) => digit);
  }

  get speed(): Speed {
    return this.#speed;
  }

  set speed(speed: Speed) {
    this.#speed = speed;
    this.#endPause?.();
  }

  get canGoOn(): boolean {
    return !!this.frame && this.frame.played < this.frame.known;
  }

  get canKeep(): boolean {
    return !!this.frame?.played && (this.frame.guesses.length === 0 || this.isFull);
  }

  get card(): Component | null {
    return this.isOn ? WatchCard : null;
  }

  get controls(): Component | null {
    return this.isOn ? WatchControls : null;
  }

  open(): void {
    const { session, hints, previewer } = this.studio;
    previewer.close();
    hints.dismiss();
    this.#cameFromPlay = session.preferences.mode === 'play' || (this.isOn && this.#cameFromPlay);
    session.showTab('path');
    this.#isOpen = true;
  }

  close(): void {
    this.#returnToPlay();
    this.#reset();
    void toaster.attempt(call('drop_searches', {}));
  }

  start(search: SearchId): void {
    this.#starting = search;
    void this.#play(call('begin_search', { search }));
  }

  /** With no search to go on with, it starts Solve. */
  toggle(): void {
    if (this.running) this.stop();
    else if (this.canGoOn) void this.#play(call('step_search', { by: 1 }));
    else if (!this.isFull) this.start('solve');
  }

  stop(): void {
    this.#run = null;
  }

  step(by: number): void {
    if (this.frame) this.#stopAt(call('step_search', { by }));
  }

  seek(to: number): void {
    if (this.frame) this.#stopAt(call('seek_search', { to }));
  }

  undoSearch(): void {
    if (this.frame) this.#stopAt(call('undo_search', {}));
  }

  keep(): void {
    this.stop();
    this.#returnToPlay();
    void this.studio.session.update(call('keep_searches', {}));
  }

  dress(scene: Scene): Scene {
    if (!this.isOn) return scene;
    const { frame } = this;
    const plain = { cells: this.studio.session.game.cells, showLabels: scene.showLabels, showCandidates: true };
    if (!frame) return plain;
    // A solution is for looking at, and a search that found nothing must not show the reasoning of the one before.
    const last = frame.ending === 'solved' || (frame.ending && !frame.playedInSearch) ? undefined : frame.working[0];
    return {
      ...plain,
      cells: frame.cells,
      inks: frame.foundBy.map(inkOf),
      selected: last && 'entry' in last.reason ? last.reason.entry.cell : null,
      overlay: last && { drawing: frame.drawing, placements: [], eliminations: last.eliminations },
      over: [TrialsLayer],
      spoken: frame.foundBy.flatMap((method, cell): [number, string][] => (method ? [[cell, searchName(method)]] : [])),
    };
  }

  gesture(): boolean {
    return this.isOn;
  }

  key(event: KeyboardEvent): boolean {
    const key = event.key.toLowerCase();
    if (event.altKey) return false;
    if (this.isOn && typeof digitOf(event) === 'number') return true;
    if (event.ctrlKey || event.metaKey) {
      if (this.isOn && key === 'z' && !event.shiftKey) this.undoSearch();
      return this.isOn && (key === 'z' || key === 'y');
    }
    if (key === 'w') {
      if (this.isOn) this.close();
      else this.open();
      return true;
    }
    if (!this.isOn) return false;
    const toggle = event.target instanceof HTMLButtonElement ? undefined : (): void => this.toggle();
    const actions: Record<string, (() => void) | undefined> = {
      arrowleft: () => this.step(-1),
      arrowright: () => this.step(1),
      home: () => this.seek(0),
      end: () => this.step(ULTRA_STRIDE),
      ' ': toggle,
      enter: toggle,
    };
    actions[key]?.();
    return !!actions[key] || SILENCED_KEYS.includes(key);
  }

  async #play(first: Promise<FrameView>): Promise<void> {
    const run = (this.#run = Symbol());
    const goesOn = (): boolean => this.#run === run && this.canGoOn;
    let shown = await this.#show(first);
    this.#starting = null;
    while (shown && goesOn()) {
      await new Promise<void>((endPause) => {
        this.#endPause = endPause;
        setTimeout(endPause, PAUSE_MS[this.#speed]);
      });
      const by = this.#speed === 'ultra' ? ULTRA_STRIDE : 1;
      shown = goesOn() && (await this.#show(call('step_search', { by })));
    }
    if (this.#run === run) this.stop();
  }

  #stopAt(reply: Promise<FrameView>): void {
    this.stop();
    void this.#show(reply);
  }

  async #show(reply: Promise<FrameView>): Promise<boolean> {
    const frame = await toaster.attempt(reply);
    if (frame && this.#isOpen) this.frame = frame;
    return frame !== undefined;
  }

  /** A player must not be left in the Path tab, which gives the whole solution away. */
  #returnToPlay(): void {
    if (this.#cameFromPlay) this.studio.session.prefer({ mode: 'play' });
  }

  #reset(): void {
    this.stop();
    this.frame = null;
    this.#isOpen = false;
  }
}
