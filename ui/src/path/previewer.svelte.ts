import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import type { PreviewView } from '../host/bindings/PreviewView';
import { t } from '../i18n/index.svelte';
import type { Session } from '../shell/session.svelte';

/** A step's place in the path, or in the list of all steps. The answer to "why can this go?" has neither. */
export type Origin = { list: 'path' | 'steps'; index: number } | { list: null };

export type Preview = PreviewView & Origin;

/** The step that the board shows in place of the player's own position. */
export class Previewer {
  shown = $state.raw<Preview | null>(null);
  onShow?: () => void;
  #awaited: Origin | null = null;

  constructor(session: Session) {
    session.onOutdated(() => this.close());
    backLayer({ name: () => t('back.preview'), isOpen: () => this.shown !== null, close: () => this.close() });
  }

  indexIn(list: 'path' | 'steps'): number | null {
    return this.shown?.list === list ? this.shown.index : null;
  }

  /** A reply that comes after a later request, or after closing, is dropped. */
  async show(origin: Origin, reply: Promise<PreviewView>): Promise<void> {
    this.#awaited = origin;
    const preview = await toaster.attempt(reply);
    if (!preview || this.#awaited !== origin) return;
    toaster.show(null);
    this.onShow?.();
    this.shown = { ...preview, ...origin };
  }

  close(): void {
    this.shown = this.#awaited = null;
  }

  /** Closes the step only if it is from this list, as when the list goes out of view. */
  leave(list: Origin['list']): void {
    if (this.shown?.list === list) this.shown = null;
    if (this.#awaited?.list === list) this.#awaited = null;
  }
}
