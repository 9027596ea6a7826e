import { tick } from 'svelte';

import type { Studio } from '../shell/studio';
import { marksTour, quickStart, tlgTour } from './board-tours';
import { scanTour } from './scan-tour';
import type { StagedTour } from './tour';

const TOURS = { start: quickStart, marks: marksTour, scan: scanTour, tlg: tlgTour };
type TourName = keyof typeof TOURS;
export type NamedTour = StagedTour & { name: TourName };

/** Starts and ends the guided tours. */
export class Tours {
  current = $state.raw<NamedTour | null>(null);

  constructor(private readonly studio: Studio) {}

  async start(name: TourName): Promise<void> {
    // The hub first hands the focus back, for the tour to return it to.
    this.studio.session.sheet = null;
    await tick();
    this.current = { name, ...TOURS[name](this.studio) };
  }

  end(): void {
    this.current?.restore();
    this.current = null;
  }
}
