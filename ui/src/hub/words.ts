import { countGivens } from '../board/cells';
import type { CellView } from '../host/bindings/CellView';
import type { Snapshot } from '../host/bindings/Snapshot';
import { t } from '../i18n/index.svelte';

/** "36 givens · 4 filled · 2 marks". The last two counts are left out at zero. */
export function countWords(snapshot: Omit<Snapshot, 'cells'>): string {
  return (['givens', 'filled', 'noted', 'marks'] as const)
    .filter((name) => snapshot[name] || name === 'givens' || name === 'filled')
    .map((name) => t(`hub.count.${name}`, { count: snapshot[name] }))
    .join(' · ');
}

export function draftWords(cells: CellView[], unsure: number): string {
  const counts = countWords({
    givens: countGivens(cells),
    filled: cells.filter(({ digit, given }) => digit && !given).length,
    noted: cells.filter(({ candidates }) => candidates.length).length,
    marks: 0,
  });
  return unsure ? `${counts} · ${t('hub.restore.unsure', { count: unsure })}` : counts;
}
