import type { Overlay } from '../board/scene';
import { hasModifier } from '../design/keys';
import type { StepView } from '../host/bindings/StepView';
import { overlayAt } from './lighting';

/** A reader's place in one step's explanation. */
export class Walk {
  index = $state(0);

  constructor(readonly step: StepView) {}

  get length(): number {
    return this.step.passages.length;
  }

  get isAtEnd(): boolean {
    return this.index === this.length - 1;
  }

  get overlay(): Overlay {
    return overlayAt(this.step, this.index);
  }

  goTo(index: number): void {
    this.index = Math.max(0, Math.min(this.length - 1, index));
  }

  /** Tells whether the key was one that moves through the passages. */
  key(event: KeyboardEvent): boolean {
    const targets: Record<string, number> = {
      ArrowLeft: this.index - 1,
      ArrowRight: this.index + 1,
      Home: 0,
      End: this.length - 1,
    };
    const target = hasModifier(event) ? undefined : targets[event.key];
    if (target !== undefined) this.goTo(target);
    return target !== undefined;
  }
}
