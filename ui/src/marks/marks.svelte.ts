import type { Component } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';

import { sameSlot } from '../board/cells';
import { DIGITS } from '../board/geometry';
import type { Gesture, Scene } from '../board/scene';
import { digitOf, isShiftedDigit } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import { pointer } from '../design/pointer.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { MarkPreferences } from '../host/bindings/MarkPreferences';
import type { MarkTool } from '../host/bindings/MarkTool';
import type { Slot } from '../host/bindings/Slot';
import { t } from '../i18n/index.svelte';
import { slotName } from '../i18n/words';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import * as edits from './edits';
import InlineMarks from './InlineMarks.svelte';
import MarksOver from './MarksOver.svelte';
import MarksUnder from './MarksUnder.svelte';
import { PALETTE } from './palette';
import ReportCard from './ReportCard.svelte';
import { Sketch } from './sketch.svelte';
import { spokenMarks } from './words';

const isLineTool = (tool: MarkTool | null): tool is edits.LineTool =>
  tool === 'chain' || tool === 'construction' || tool === 'regions';

/**
 * The marking tools: which is in hand, and what a press does with it.
 *
 * Each tool has a first action (add, strong, green, ON) and a second (erase, weak, blue, OFF). A mouse has a button for
 * each. Touch has a pair of buttons in the panel, and a long press for the second.
 */
export class Marks implements BoardTool {
  readonly sketch: Sketch;
  /** With none, the board plays as usual. */
  tool = $state<MarkTool | null>(null);
  /** Which of the pair of buttons is down. */
  second = $state(false);
  /** The start of a line that has no end yet. */
  start = $state.raw<Slot | null>(null);
  #openInPlay = $state(false);
  /** Where Analyse has room for a card below its tabs. It matches a query in Layout.svelte. */
  readonly #roomy = new MediaQuery('(min-aspect-ratio: 1/1) and (min-height: 720px)');

  constructor(private readonly studio: Studio) {
    this.sketch = new Sketch(studio.session);
    this.tool = this.preferences.tool;
    studio.session.onOutdated(() => (this.start = null));
    backLayer({
      name: () => t('tabs.marks'),
      isOpen: () => this.isOpen && !studio.session.openTab,
      close: () => this.toggle(),
    });
    backLayer({
      name: () => t('back.lineStart'),
      isOpen: () => !!this.inHand && !!this.start,
      close: () => (this.start = null),
    });
  }

  get isOpen(): boolean {
    const { openTab } = this.studio.session;
    return openTab ? openTab === 'marks' : this.#openInPlay;
  }

  /** The tool that presses on the board go to. */
  get inHand(): MarkTool | null {
    const { input, previewer } = this.studio;
    return this.isOpen && !input.editingPuzzle && !previewer.shown ? this.tool : null;
  }

  get lineTool(): edits.LineTool | null {
    return isLineTool(this.tool) ? this.tool : null;
  }

  get preferences(): MarkPreferences {
    return this.studio.session.preferences.marks;
  }

  get colour(): string {
    return this.preferences.colour ?? PALETTE.blue;
  }

  get showsCandidates(): boolean {
    return this.studio.input.candidatesInPlace || (this.inHand !== null && this.inHand !== 'cells');
  }

  /** Whether the report stands in for the status card, which it does only when that has nothing to say. */
  get reportsInCard(): boolean {
    const { session, hints } = this.studio;
    const { game, openTab } = session;
    const isQuiet =
      !hints.isActive && !game.solved && game.solutions === 'one' && !(game.mistake && hints.mistakeAnnounced);
    return openTab !== null && this.inHand !== null && this.#roomy.current && isQuiet;
  }

  get card(): Component | null {
    if (this.isOpen && !this.studio.session.openTab) return InlineMarks;
    return this.reportsInCard ? ReportCard : null;
  }

  isLive({ cell, digit }: Slot): boolean {
    return this.studio.session.game.cells[cell]?.candidates.includes(digit) ?? false;
  }

  /** A candidate's marks are out of sight, but kept, while its cell is filled. */
  isInOpenCell({ cell }: Slot): boolean {
    return !this.studio.session.game.cells[cell]?.digit;
  }

  prefer(changes: Partial<MarkPreferences>): void {
    this.studio.session.prefer({ marks: { ...this.preferences, ...changes } });
  }

  /** The Marks button. In Play it shows the tools where the card is; in Analyse it turns to their tab and back. */
  toggle(): void {
    const { session } = this.studio;
    if (session.openTab) session.showTab(this.isOpen ? 'path' : 'marks');
    else this.#openInPlay = !this.#openInPlay;
    this.choose(this.tool ?? this.preferences.tool);
  }

  /** Opens the tools in Play for a tour. Gives the function that puts all back. */
  lend(): () => void {
    const before = [this.#openInPlay, this.tool, this.second, this.start] as const;
    this.#openInPlay = true;
    return () => void ([this.#openInPlay, this.tool, this.second, this.start] = before);
  }

  /** A press on a tool's button takes it up, for the next launch too, or puts it down. */
  pick(tool: MarkTool): void {
    this.choose(this.tool === tool ? null : tool);
    this.prefer({ tool });
  }

  choose(tool: MarkTool | null): void {
    [this.tool, this.second, this.start] = [tool, false, null];
  }

  dress(scene: Scene): Scene {
    const { session, tlg } = this.studio;
    // Marks belong to the player's board, and not to a preview of another. TLG has layers of its own.
    if (scene.cells !== session.game.cells || tlg.isActive) return scene;
    return {
      ...scene,
      showCandidates: scene.showCandidates || (this.inHand !== null && this.showsCandidates),
      untinted: scene.untinted || this.inHand !== null,
      under: [MarksUnder, ...(scene.under ?? [])],
      over: [MarksOver, ...(scene.over ?? [])],
      spoken: [...(scene.spoken ?? []), ...spokenMarks(this.sketch.marks)],
    };
  }

  gesture({ kind, cell, digit, shift }: Gesture): boolean {
    if (!this.inHand || kind === 'focus') return false;
    const byMouse = kind === 'click' || kind === 'right-click';
    // A finger cannot aim at a candidate, so its tap chooses the cell for the pad's digit.
    const selects = !byMouse && this.tool !== 'cells';
    this.studio.input.selected = selects ? cell : null;
    if (byMouse) this.#use({ cell, digit }, kind === 'right-click', shift);
    else if (kind === 'long-press') this.#use({ cell, digit }, this.lineTool ? this.second : true);
    else if (!selects) this.#use({ cell, digit }, this.second);
    return true;
  }

  /** A digit of the pad, for the selected cell. */
  press(digit: number, held = false): void {
    const cell = this.studio.input.selected;
    if (cell !== null) this.#use({ cell, digit }, this.second || (held && !this.lineTool));
  }

  key(event: KeyboardEvent): boolean {
    const [key, digit, cell] = [event.key.toLowerCase(), digitOf(event), this.studio.input.selected];
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey) return false;
    if (key === 'k' && !command) {
      this.toggle();
    } else if (!this.inHand) {
      return false;
    } else if (digit) {
      const shifted = isShiftedDigit(event);
      const second = this.tool === 'explore' ? command : command || shifted;
      if (cell !== null) this.#use({ cell, digit }, second || (this.second && !pointer.isMouse), shifted);
    } else if (command) {
      if (key === 'z' && !event.shiftKey) return this.sketch.undo();
      return (key === 'z' || key === 'y') && this.sketch.redo();
    } else if (digit === 0 || ['delete', 'backspace', '.'].includes(key)) {
      this.eraseInCell();
    } else if (key === 'enter' && this.tool === 'blocks' && !(event.target instanceof HTMLButtonElement)) {
      this.sketch.change(edits.finishBlock);
    } else {
      return false;
    }
    return true;
  }

  /** Takes the tool's kind of mark off the whole of the selected cell. */
  eraseInCell(): void {
    const [tool, cell] = [this.tool, this.studio.input.selected];
    if (cell === null || tool === null || tool === 'explore') return;
    this.sketch.change((marks) => {
      if (tool === 'cells') return edits.paintCell(marks, cell, null);
      if (isLineTool(tool)) return edits.eraseLinesAt(marks, tool, cell);
      return DIGITS.reduce((rest, digit) => edits.erase(rest, tool, { cell, digit }), marks);
    });
  }

  clear(): void {
    this.start = null;
    this.sketch.change(() => edits.NO_MARKS);
    const run = (): void => void (this.sketch.marks === edits.NO_MARKS && this.sketch.undo());
    toaster.show({ text: t('marks.cleared'), action: { label: t('controls.undo'), run } });
  }

  async apply(): Promise<void> {
    const reply = call('apply_marks', { clear_easy_steps: this.preferences.clearEasySteps });
    if (!(await this.studio.session.update(reply.then(({ game }) => game)))) return;
    const { removed, easySteps } = await reply;
    const done = [
      ...(removed ? [t('marks.applied.removed', { count: removed })] : []),
      ...(easySteps ? [t('marks.applied.steps', { count: easySteps })] : []),
    ];
    toaster.show({ text: done.join(' ') || t('marks.applied.nothing') });
  }

  #use(slot: Slot, second: boolean, another = false): void {
    const { tool, sketch, colour } = this;
    if (tool === null) return;
    if (tool === 'cells') sketch.change((marks) => edits.paintCell(marks, slot.cell, second ? null : colour));
    else if (isLineTool(tool)) this.#extendLine(tool, slot, second);
    else if (tool === 'explore') this.#ifLive(slot, () => this.studio.explorer.pick(slot, !second, another));
    else if (second) sketch.change((marks) => edits.erase(marks, tool, slot));
    else if (this.isInOpenCell(slot)) sketch.change((marks) => edits.add(marks, tool, slot, colour));
  }

  #extendLine(tool: edits.LineTool, to: Slot, second: boolean): void {
    const from = this.start;
    const take = (): void => {
      this.start = from ? null : to;
      if (from && !sameSlot(from, to)) {
        this.sketch.change((marks) => edits.drawLine(marks, tool, { from, to }, second));
      }
    };
    // A line whose candidate has since gone must still be removable.
    if (edits.linesOf(this.sketch.marks, tool).some((line) => edits.includes([line.from, line.to], to))) take();
    else this.#ifLive(to, take);
  }

  #ifLive(slot: Slot, act: () => void): void {
    if (this.isLive(slot)) act();
    else toaster.show({ text: t('marks.notLive', { candidate: slotName(slot) }) });
  }
}
