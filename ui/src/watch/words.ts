import type { CandidateView } from '../host/bindings/CandidateView';
import type { MoveReason } from '../host/bindings/MoveReason';
import type { MoveView } from '../host/bindings/MoveView';
import type { SearchId } from '../host/bindings/SearchId';
import { listOf, t } from '../i18n/index.svelte';
import { cellName, conclusionWords, houseName } from '../i18n/words';

export const searchName = (search: SearchId): string => t(`watch.search.${search}.name`);

/** What a move did, and why it is right. */
export function moveWords({ reason, eliminations }: MoveView): string {
  const why = reasonWords(reason);
  if (reason.kind === 'backtrack' || eliminations.length === 0) return why;
  return t('watch.reason.and', { why, what: conclusionWords({ placements: [], eliminations }) });
}

function reasonWords(reason: MoveReason): string {
  const named = ({ cell, digit }: CandidateView): Record<string, unknown> => ({ cell: cellName(cell), digit });
  const houses = (all: number[]): string => listOf(all.map(houseName));
  const words = (facts: Record<string, unknown>): string => t(`watch.reason.${reason.kind}`, facts);
  switch (reason.kind) {
    case 'only-digit': {
      const { entry, after } = reason;
      if (!after) return words(named(entry));
      return t('watch.reason.only-digit-after', { ...named(entry), by: after.digit, byCell: cellName(after.cell) });
    }
    case 'only-place':
      return words({ ...named(reason.entry), house: houseName(reason.house) });
    case 'brute-force':
    case 'backtrack':
      return words(named(reason.entry));
    case 'confined':
      return words({ digit: reason.digit, within: houseName(reason.within), crossing: houseName(reason.crossing) });
    case 'subset':
      return words({
        house: houseName(reason.house),
        cells: listOf(reason.cells.map(cellName)),
        digits: listOf(reason.digits.map(String)),
      });
    case 'fish':
      return words({ digit: reason.digit, base: houses(reason.base), cover: houses(reason.cover) });
    case 'guess':
      return words({ ...named(reason.entry), options: listOf(reason.options.map(String)) });
    case 'no-digit':
      return words({ cell: cellName(reason.cell) });
    case 'no-place':
      return words({ digit: reason.digit, house: houseName(reason.house) });
  }
}
