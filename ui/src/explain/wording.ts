/** Puts an explanation's reasons into words. */

import type { CandidateView } from '../host/bindings/CandidateView';
import type { CandidatesForm } from '../host/bindings/CandidatesForm';
import type { FactView } from '../host/bindings/FactView';
import type { PassageView } from '../host/bindings/PassageView';
import type { ReasonView } from '../host/bindings/ReasonView';
import { listOf, t } from '../i18n/index.svelte';
import { cellName, groupByCells, houseName, spanOf } from '../i18n/words';

/** A longer list is easier to see on the board than to read. */
const MOST_CELLS = 9;
const MOST_CANDIDATES = 12;

const HAN = String.raw`\p{Script=Han}`;
const HAN_MEETS_LATIN = new RegExp(String.raw`(?<=${HAN})(?=\w)|(?<=\w)(?=${HAN})`, 'gu');
const SPACE_WITHIN_HAN = new RegExp(`(?<=[。，]|${HAN}) (?=${HAN})|(?<=。) `, 'gu');

/** Chinese sets Latin letters and digits off with a space, and has none between sentences. */
const spaced = (text: string): string => text.replace(HAN_MEETS_LATIN, ' ').replace(SPACE_WITHIN_HAN, '');

/** A fact may open a sentence, but a cell's name stays in lower case. */
const capitalised = (text: string): string =>
  text.replace(/(?<=^|\. )(?!r\dc\d)[a-z]/g, (letter) => letter.toUpperCase());

export function passageWords({ reasons }: Pick<PassageView, 'reasons'>): string {
  return spaced(reasons.map(reasonWords).join(' '));
}

/** What a passage supposes, as a clause: "r1c2 is 5". */
export function suppositionWords({ reasons }: PassageView): string {
  const [first] = reasons;
  if (first?.facts.case) return spaced(factWords(first.facts.case));
  // Straights also supposes things of compartments and lines.
  return first?.code.startsWith('straights.') ? spaced(filled('supposition', first)) : '';
}

const reasonWords = (reason: ReasonView): string => capitalised(filled('reason', reason));

function filled(section: string, { code, facts }: ReasonView): string {
  const words = Object.entries(facts).map(([name, fact]) => [name, fact && factWords(fact)]);
  return t(`${section}.${code}`, Object.fromEntries(words));
}

const joined = (items: string[], any: boolean): string => listOf(items, any ? 'or' : 'and');

function factWords(fact: FactView): string {
  switch (fact.kind) {
    case 'number':
      // A count is spelt out wherever it could be taken for a digit.
      return fact.number >= 1 && fact.number <= 9 ? t(`fact.count.${fact.number}`) : String(fact.number);
    case 'digits':
      return joined(fact.items.map(String), fact.any);
    case 'cells':
      return fact.items.length > MOST_CELLS
        ? t('fact.manyCells', { total: fact.items.length })
        : joined(fact.items.map(cellName), fact.any);
    case 'route':
      return fact.items.map(cellName).join(' → ');
    case 'houses':
      return housesWords(fact.items, fact.any);
    case 'digit-in-house':
      return t('fact.digitInHouse', { digit: fact.digit, house: houseName(fact.house) });
    case 'candidates':
      return candidatesWords(fact.items, fact.form);
    case 'colors':
      return joined(
        fact.items.map((tone) => t(`fact.color.${tone}`)),
        true,
      );
    case 'compartment':
      return spanOf(fact.items.map(cellName));
    case 'runs':
      return joined(
        fact.items.map((run) => spanOf(run.map(String))),
        true,
      );
    case 'sets':
      return joined(
        fact.items.map((set) => (set.length === 1 ? set.join() : `{${set.join(', ')}}`)),
        true,
      );
    case 'sum':
      return fact.items.join(' + ');
  }
}

/** "rows 1, 4 and 7" if they are all of one kind. */
function housesWords(houses: number[], any: boolean): string {
  const kinds = new Set(houses.map((house) => ['rows', 'columns', 'boxes'][Math.floor(house / 9)]));
  if (houses.length < 2 || kinds.size > 1) return joined(houses.map(houseName), any);
  const numbers = houses.map((house) => String((house % 9) + 1));
  return t(`fact.${[...kinds][0]}`, { numbers: joined(numbers, any) });
}

function candidatesWords(candidates: CandidateView[], form: CandidatesForm): string {
  if (candidates.length > MOST_CANDIDATES) return t(`fact.many.${form}`, { total: candidates.length });
  const any = form !== 'all' && form !== 'removal';
  const phrases = groupByCells(candidates).map(({ digits, cells }) => {
    const shape = cells.length === 1 ? 'inCell' : 'inCells';
    return t(`fact.${shape}.${form}`, {
      digits: joined(digits.map(String), any),
      cells: joined(cells.map(cellName), any),
    });
  });
  const either = form === 'any' || form === 'holds';
  // Phrases that have lists of their own need a stronger break between them.
  if (phrases.length === candidates.length) return joined(phrases, either);
  return phrases.join(t(either ? 'fact.orElse' : 'fact.andAlso'));
}
