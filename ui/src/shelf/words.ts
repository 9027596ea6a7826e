import { cellsLeft } from '../board/cells';
import type { Finish } from '../host/bindings/Finish';
import type { PuzzleCard } from '../host/bindings/PuzzleCard';
import { t } from '../i18n/index.svelte';
import { duration } from '../timer/duration';

export const titleOf = ({ name }: PuzzleCard): string => name || t('shelf.untitled');

export const dateOf = (milliseconds: number): string =>
  new Date(milliseconds).toLocaleDateString(document.documentElement.lang, { dateStyle: 'medium' });

export function finishWords({ byHand, usedNotes, usedHints, milliseconds }: Finish): string {
  if (!byHand) return t('shelf.finish.app');
  const help = usedHints ? (usedNotes ? 'both' : 'hints') : usedNotes ? 'notes' : 'clean';
  return t(`shelf.finish.${help}`, { time: duration(milliseconds) });
}

/** Where the player stands with a puzzle, in a few words. */
export function stateWords({ best, playingFor, cells, savedAt }: PuzzleCard): string {
  if (playingFor !== null) return t('status.left', { count: cellsLeft(cells) });
  if (!best) return dateOf(savedAt);
  return best.byHand ? t('shelf.solvedIn', { time: duration(best.milliseconds) }) : t('shelf.solvedUntimed');
}
