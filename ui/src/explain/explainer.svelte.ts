import type { Component } from 'svelte';

import type { Gesture, Scene } from '../board/scene';
import { hasModifier } from '../design/keys';
import { backLayer } from '../design/layers.svelte';
import type { StepView } from '../host/bindings/StepView';
import { t } from '../i18n/index.svelte';
import { mainScene } from '../play/scene';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import ExplainCard from './ExplainCard.svelte';
import { branchOverlay, branchStarts } from './lighting';
import { Walk } from './walk.svelte';

/** Explains whichever step the board is showing, and shows its branches one at a time. */
export class Explainer implements BoardTool {
  /** The step whose details are in the card. */
  offered = $state.raw<StepView | null>(null);
  #walk = $state.raw<Walk | null>(null);
  #chosen = $state.raw<{ step: StepView; branch: number } | null>(null);

  constructor(readonly studio: Studio) {
    backLayer({ name: () => t('back.explanation'), isOpen: () => this.walk !== null, close: () => this.close() });
  }

  /** An explanation lasts only while its step is on the board, whoever put it there. */
  get walk(): Walk | null {
    return this.#walk && shows(this.#sceneBelow(), this.#walk.step) ? this.#walk : null;
  }

  get card(): Component | null {
    return this.walk ? ExplainCard : null;
  }

  /** Starts at the branch in view, if one is. */
  open(step: StepView): void {
    const start = branchStarts(step)[this.branchOf(step) ?? -1];
    this.#walk = new Walk(step);
    if (start) this.#walk.goTo(step.passages.indexOf(start));
  }

  close(): void {
    this.#walk = null;
  }

  /** The branch of `step` that is shown alone, or none if all are shown. */
  branchOf(step: StepView): number | null {
    return this.#chosen?.step === step ? this.#chosen.branch : null;
  }

  /** Goes round from all branches through each of them. */
  moveBranch(step: StepView, offset: number): void {
    const stops = branchStarts(step).length + 1;
    const stop = ((this.branchOf(step) ?? -1) + 1 + offset + stops) % stops;
    this.#chosen = stop === 0 ? null : { step, branch: stop - 1 };
  }

  dress(scene: Scene): Scene {
    const [walk, chosen] = [this.#walk, this.#chosen];
    if (walk && shows(scene, walk.step)) return { ...scene, overlay: walk.overlay, selected: null };
    if (chosen && shows(scene, chosen.step)) return { ...scene, overlay: branchOverlay(chosen.step, chosen.branch) };
    return scene;
  }

  /** The board is a picture for now, so a press on it turns the page and edits nothing. */
  gesture({ kind }: Gesture): boolean {
    const { walk } = this;
    if (walk && kind !== 'focus') walk.goTo(walk.index + (kind === 'tap' || kind === 'click' ? 1 : -1));
    return walk !== null;
  }

  key(event: KeyboardEvent): boolean {
    const { walk, offered } = this;
    if (hasModifier(event)) return false;
    const togglesWalk = event.key.toLowerCase() === 'e';
    if (walk) {
      if (togglesWalk) this.close();
      return togglesWalk || walk.key(event);
    }
    if (!offered) return false;
    const offset = branchStarts(offered).length ? BRANCH_KEYS[event.key] : undefined;
    if (offset) this.moveBranch(offered, offset);
    else if (togglesWalk) this.open(offered);
    return togglesWalk || offset !== undefined;
  }

  /** The scene as the tools that dress it before this one leave it. */
  #sceneBelow(): Scene {
    const { tools } = this.studio;
    const below = tools.slice(tools.indexOf(this) + 1);
    return below.reduceRight((scene, tool) => tool.dress?.(scene) ?? scene, mainScene(this.studio));
  }
}

const BRANCH_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, '{': -1, '}': 1 };

const shows = (scene: Scene, step: StepView): boolean => scene.overlay?.drawing === step.drawing;
