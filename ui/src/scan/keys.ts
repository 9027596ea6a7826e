import { digitOf, isAltGraph, isShiftedDigit } from '../design/keys';
import type { Review } from './review.svelte';

/** What the editor lists: the name of each action's words, its keys, and whether only a scan has it. */
export const REVIEW_KEYS: [action: string, keys: string, scanOnly?: true][] = [
  ['roles', 'G S C'],
  ['swap', 'R'],
  ['mark', 'Shift+1–9'],
  ['step', 'P N'],
  ['unsure', 'U', true],
  ['confirm', 'Enter', true],
  ['corners', 'A', true],
  ['import', 'I'],
];

export function actionFor(event: KeyboardEvent, review: Review): (() => void) | undefined {
  if (event.altKey && !isAltGraph(event)) return undefined;
  const withModifier = (event.ctrlKey || event.metaKey) && !isAltGraph(event);
  const digit = digitOf(event);
  const marks = withModifier || isShiftedDigit(event);
  if (digit) return () => review.write(digit, marks ? 'candidates' : review.role);

  const key = digit === 0 ? 'delete' : event.key.toLowerCase();
  if (withModifier) {
    if (key === 'z') return () => review.edit({ kind: event.shiftKey ? 'redo' : 'undo' });
    return key === 'y' ? () => review.edit({ kind: 'redo' }) : undefined;
  }
  if (event.target instanceof HTMLButtonElement && [' ', 'enter'].includes(key)) return undefined;
  const keys: Record<string, () => void> = {
    arrowleft: () => review.move(0, -1),
    arrowright: () => review.move(0, 1),
    arrowup: () => review.move(-1, 0),
    arrowdown: () => review.move(1, 0),
    delete: () => review.clear(),
    backspace: () => review.clear(),
    p: () => review.step(-1),
    n: () => review.step(1),
    ' ': () => review.step(1),
    g: () => (review.role = 'given'),
    s: () => (review.role = 'solved'),
    c: () => (review.role = 'candidates'),
    r: () => review.edit({ kind: 'swap-role', cell: review.selected }),
    u: () => review.jump(event.shiftKey ? -1 : 1),
    enter: () => review.confirm(),
    a: () => review.adjustCorners(),
    i: () => void review.offerImport(),
  };
  return keys[key];
}
