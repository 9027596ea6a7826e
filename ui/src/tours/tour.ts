import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';

export interface TourStep {
  /** Its words are at `tour.<tour>.<name>`. */
  name: string;
  /** The real controls that it points at. */
  find: () => Element[];
  /** Shows what the step is about. It is called whichever way the step is reached. */
  show?: () => void;
  /** The words ask for a press on what is lit, and that goes on as Next does. */
  invitesPress?: boolean;
}

/** A tour that has set the screen up. It changes only the UI's copy of things, so nothing of it is ever saved. */
export interface StagedTour {
  steps: TourStep[];
  /** The only tools that have the board meanwhile. */
  tools: BoardTool[];
  /** Puts the screen back. */
  restore: () => void;
}

export type Tour = (studio: Studio) => StagedTour;

/** Gives some of an object's fields other values, until the function that it returns is called. */
export function borrow<Owner extends object>(owner: Owner, values: Partial<Owner>): () => void {
  const before = Object.fromEntries(Object.keys(values).map((key) => [key, owner[key as keyof Owner]]));
  Object.assign(owner, values);
  return () => void Object.assign(owner, before);
}

export const together =
  (...restorers: (() => void)[]): (() => void) =>
  () =>
    restorers.toReversed().forEach((restore) => restore());

/** The plain board of Play. */
export function borrowPlay({ session, input }: Studio): () => void {
  return together(
    borrow(session, { preferences: { ...session.preferences, mode: 'play' } }),
    borrow(input, { editingPuzzle: false }),
  );
}
