import type { Component } from 'svelte';

import type { Gesture, Scene } from '../board/scene';
import { digitOf } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import type { RemovalView } from '../host/bindings/RemovalView';
import type { Slot } from '../host/bindings/Slot';
import { Task } from '../host/task.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import InquiryCard from './InquiryCard.svelte';
import InquiryControls from './InquiryControls.svelte';

/** "Why can this go?" While it is on, picking a candidate asks about it and edits nothing. */
export class Inquiry implements BoardTool {
  isOn = $state(false);
  asked = $state.raw<Slot | null>(null);
  answer = $state.raw<RemovalView | null>(null);
  readonly search = new Task();

  constructor(private readonly studio: Studio) {
    studio.session.onOutdated(() => this.switchOn(false));
    backLayer({ name: () => t('inquiry.title'), isOpen: () => this.isOn, close: () => this.switchOn(false) });
  }

  get card(): Component | null {
    const { previewer, hints } = this.studio;
    return this.isOn && !previewer.shown && !hints.isActive ? InquiryCard : null;
  }

  get controls(): Component | null {
    return this.isOn ? InquiryControls : null;
  }

  /** The candidates of the selected cell. */
  get choices(): number[] {
    const { session, input } = this.studio;
    return session.game.cells[input.selected ?? -1]?.candidates ?? [];
  }

  switchOn(isOn: boolean): void {
    if (isOn) this.#clear();
    else this.#forget();
    this.isOn = isOn;
  }

  /** Asks about a candidate of the selected cell. */
  async ask(digit: number): Promise<void> {
    const { input, previewer } = this.studio;
    if (input.selected === null || !this.choices.includes(digit)) return;
    this.#clear();
    const slot = (this.asked = { cell: input.selected, digit });
    const outcome = await this.search.run('find_removal', { slot });
    if (outcome.kind === 'failed') toaster.fail(outcome.failure);
    if (outcome.kind !== 'done') return;
    this.answer = outcome.result;
    if (outcome.result.kind === 'by') await previewer.show({ list: null }, Promise.resolve(outcome.result.preview));
  }

  dress(scene: Scene): Scene {
    return this.isOn ? { ...scene, showCandidates: true, highlightedDigit: null } : scene;
  }

  /** A candidate is too small for a finger, which picks its cell and then a key. */
  gesture({ kind, cell, digit }: Gesture): boolean {
    if (!this.isOn) return false;
    this.#clear();
    this.studio.input.selected = cell;
    if (kind === 'click') void this.ask(digit);
    return true;
  }

  key(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    if (this.isOn && digit) void this.ask(digit);
    return this.isOn && (typeof digit === 'number' || ['Delete', 'Backspace', '.'].includes(event.key));
  }

  /** Brings back the player's own board, to pick from. */
  #clear(): void {
    this.#forget();
    this.studio.previewer.close();
    this.studio.hints.dismiss();
  }

  #forget(): void {
    this.search.cancel();
    this.studio.previewer.leave(null);
    this.asked = this.answer = null;
  }
}
