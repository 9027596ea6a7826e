/** Reset, Clear, Reveal and checkpoints. Each closes the sheet, since its result is on the board. */

import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { GameView } from '../host/bindings/GameView';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';

/** Makes a sweeping move, and offers to take it back. */
async function move({ session, input }: Studio, reply: Promise<GameView>, words: string): Promise<void> {
  const state = ({ cells, notes }: GameView): string => JSON.stringify([cells, notes]);
  const before = state(session.game);
  session.sheet = null;
  if (!(await input.travel(reply)) || state(session.game) === before) return;
  toaster.show({ text: t(words), action: { label: t('controls.undo'), run: () => input.undo() } });
}

export const reset = (studio: Studio): Promise<void> => move(studio, call('reset', {}), 'play.reset.done');

export const returnToCheckpoint = (studio: Studio, index: number): Promise<void> =>
  move(studio, call('return_to_checkpoint', { index }), 'play.checkpoints.returned');

/** The first stage takes the player's work. The second takes the givens, and leaves the puzzle among the recent ones. */
export async function clear(studio: Studio): Promise<void> {
  const { session, opener } = studio;
  if (session.game.hasWork) return move(studio, call('clear_work', {}), 'play.clear.done');
  await (session.isStraights ? studio.straights.openBlank() : opener.openBlank());
}

/** With no cells named, the whole solution. */
export function reveal({ session }: Studio, cells: number[] | null): void {
  session.sheet = null;
  void session.update(call('reveal', { cells }));
}

export async function setCheckpoint({ session }: Studio): Promise<void> {
  session.sheet = null;
  if (await toaster.attempt(call('set_checkpoint', {}))) toaster.show({ text: t('play.checkpoints.done') });
}
