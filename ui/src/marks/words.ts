import type { Marks } from '../host/bindings/Marks';
import type { Slot } from '../host/bindings/Slot';
import { t } from '../i18n/index.svelte';
import { slotName } from '../i18n/words';
import { PALETTE } from './palette';

export function colourName(colour: string): string {
  const name = Object.entries(PALETTE).find(([, value]) => value === colour)?.[0];
  return name ? t(`marks.colour.${name}`) : colour;
}

/** What a screen reader says of each mark, with the cell that it belongs to. A line belongs to its start. */
export function spokenMarks(marks: Marks): [cell: number, words: string][] {
  const say = (kind: string, { cell, digit }: Slot, facts = {}): [number, string] => [
    cell,
    t(`marks.spoken.${kind}`, { digit, ...facts }),
  ];
  const coloured = (kind: string, slot: Slot, colour: string): [number, string] =>
    say(kind, slot, { colour: colourName(colour) });
  return [
    ...marks.cells.map(({ cell, colour }) => coloured('cell', { cell, digit: 0 }, colour)),
    ...marks.candidates.map(({ slot, colour }) => coloured('candidate', slot, colour)),
    ...marks.circles.map(({ slot, colour }) => coloured('circle', slot, colour)),
    ...marks.provisional.map((slot) => say('provisional', slot)),
    ...marks.formal.map((slot) => say('formal', slot)),
    ...marks.links.map(({ from, to, strong, construction }) =>
      say(`${construction ? 'construction' : 'chain'}.${strong ? 'strong' : 'weak'}`, from, { to: slotName(to) }),
    ),
    ...marks.regions.map(({ from, to, tint }) =>
      say('region', from, { to: slotName(to), colour: t(`marks.colour.${tint}`) }),
    ),
    ...marks.blocks.flatMap(({ members, colour }) => members.map((slot) => coloured('block', slot, colour))),
    ...(marks.draftBlock?.members ?? []).map((slot) => say('draft', slot)),
  ];
}
