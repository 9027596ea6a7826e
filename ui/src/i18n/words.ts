/** Puts the service's codes and structures into words. */

import type { CandidateView } from '../host/bindings/CandidateView';
import type { Failure } from '../host/bindings/Failure';
import type { RequiredView } from '../host/bindings/RequiredView';
import type { StepSummary } from '../host/bindings/StepSummary';
import type { StepView } from '../host/bindings/StepView';
import type { StoreError } from '../host/bindings/StoreError';
import { listOf, t } from './index.svelte';

export function failureWords(failure: Failure): string {
  if (failure.code === 'store') return t('failure.store', { detail: storeErrorWords(failure.cause) });
  if (failure.code === 'feature') return t(`${failure.feature}.failure.${failure.cause.code}`, failure.cause);
  if (failure.code !== 'unreadable') return t(`failure.${failure.code}`, failure);
  const { line, cause } = failure;
  const words = t(`unreadable.${cause.code}`, cause);
  return cause.code === 'no-puzzle' ? words : t('failure.unreadable', { line, cause: words });
}

/** A clause to put in a sentence. */
export const storeErrorWords = (error: StoreError): string => t(`store.cause.${error.code}`, error);

export const techniqueName = (id: string): string => t(`technique.${id}.name`);

export function stepName({ technique, variant, length, pass }: StepSummary): string {
  const name = variant ? t(`variant.${variant}`) : techniqueName(technique);
  if (pass) return `${name} ${pass}`;
  return length === null ? name : `${name}[${length}]`;
}

/** Things that follow one another, by the first and the last: "3–6". */
export const spanOf = (names: string[]): string => (names.length > 1 ? `${names[0]}–${names.at(-1)}` : names.join());

export const cellName = (cell: number): string => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** "7r3c4". */
export const slotName = ({ cell, digit }: CandidateView): string => `${digit}${cellName(cell)}`;

export function houseName(house: number): string {
  return t(`house.${['row', 'column', 'box'][Math.floor(house / 9)]}`, { number: (house % 9) + 1 });
}

/** More sentences than this are harder to read than the board. */
const MOST_SENTENCES = 3;

/** "Place 5 in r1c2. Remove 3 and 7 from r4c1 and r4c2." */
export function conclusionWords(
  step: Pick<StepView, 'placements' | 'eliminations'> & { required?: RequiredView[] },
): string {
  const { placements, eliminations, required = [] } = step;
  const removals = sentences('step.remove', eliminations);
  const brief = removals.length > MOST_SENTENCES ? [t('step.removeMany', { total: eliminations.length })] : removals;
  return [...sentences('step.place', placements), ...brief, requiredWords(required)].join(' ').trimEnd();
}

/** "Required: 5 in row 3 and column 1; 2 and 7 in row 8." */
export function requiredWords(required: RequiredView[]): string {
  const groups = [...new Set(required.map(({ digits }) => digits.join()))].map((key) => {
    const lines = required.filter(({ digits }) => digits.join() === key).map(({ house }) => houseName(house));
    return t('straights.required.group', { digits: listOf(key.split(',')), lines: listOf(lines) });
  });
  return groups.length ? t('straights.required.all', { groups: groups.join(t('straights.required.between')) }) : '';
}

/** One sentence for all the digits that share the same cells. */
function sentences(key: string, candidates: CandidateView[]): string[] {
  return groupByCells(candidates).map(({ digits, cells }) =>
    t(key, { digit: listOf(digits.map(String)), cells: listOf(cells.map(cellName)) }),
  );
}

/** The digits that share the same cells go together. */
export function groupByCells(candidates: CandidateView[]): { digits: number[]; cells: number[] }[] {
  const byCells = new Map<string, { digits: number[]; cells: number[] }>();
  for (const digit of new Set(candidates.map(({ digit }) => digit))) {
    const cells = candidates.filter((candidate) => candidate.digit === digit).map(({ cell }) => cell);
    byCells.set(cells.join(), { digits: [...(byCells.get(cells.join())?.digits ?? []), digit], cells });
  }
  return [...byCells.values()];
}
