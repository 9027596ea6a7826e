import type { SheetName } from '../shell/session.svelte';
import type { Studio } from '../shell/studio';

export type HubPage = 'restore' | 'tasks' | 'learn' | 'settings' | 'about';

/** Help & Workspaces: which of its pages is open, and the way back to it from the sheets that it leads to. */
export class Hub {
  page = $state<HubPage>('learn');
  #visited: SheetName | null = null;

  constructor(private readonly studio: Studio) {
    $effect(() => {
      if (!studio.session.sheet) this.#visited = null;
    });
  }

  open(page: HubPage = this.page): void {
    this.page = page;
    this.studio.session.sheet = 'hub';
  }

  visit(sheet: SheetName): void {
    this.studio.session.sheet = this.#visited = sheet;
  }

  /** Closes `sheet`, back to the hub if it was opened from there. */
  leave(sheet: SheetName): void {
    const { session } = this.studio;
    // A dialog reports both its cancelling and its closing.
    if (session.sheet === sheet) session.sheet = this.#visited === sheet ? 'hub' : null;
  }
}
