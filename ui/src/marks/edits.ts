/** The rules for changing marks. Each function gives new marks and leaves the old ones as they were. */

import { sameSlot } from '../board/cells';
import type { MarkedLink } from '../host/bindings/MarkedLink';
import type { Marks } from '../host/bindings/Marks';
import type { MiniRegion } from '../host/bindings/MiniRegion';
import type { Slot } from '../host/bindings/Slot';

/** The tools that put a mark on one candidate's place. */
export type SlotTool = 'candidates' | 'circles' | 'provisional' | 'formal' | 'blocks';
/** The tools that join two candidates. */
export type LineTool = 'chain' | 'construction' | 'regions';

export interface Line {
  from: Slot;
  to: Slot;
}

export const NO_MARKS: Marks = {
  cells: [],
  candidates: [],
  circles: [],
  provisional: [],
  formal: [],
  links: [],
  regions: [],
  blocks: [],
  draftBlock: null,
};

export const includes = (slots: Slot[], slot: Slot): boolean => slots.some((other) => sameSlot(other, slot));
const without = (slots: Slot[], slot: Slot): Slot[] => slots.filter((other) => !sameSlot(other, slot));

/** A line is the same line in either direction. */
export const sameEnds = (a: Line, b: Line): boolean =>
  (sameSlot(a.from, b.from) && sameSlot(a.to, b.to)) || (sameSlot(a.from, b.to) && sameSlot(a.to, b.from));

export const isBlank = (marks: Marks): boolean =>
  Object.values(marks).every((kind) => kind === null || (Array.isArray(kind) && kind.length === 0));

/** With no colour, the cell loses the one that it has. */
export function paintCell(marks: Marks, cell: number, colour: string | null): Marks {
  const others = marks.cells.filter((painted) => painted.cell !== cell);
  return { ...marks, cells: colour ? [...others, { cell, colour }] : others };
}

export function add(marks: Marks, tool: SlotTool, slot: Slot, colour: string): Marks {
  switch (tool) {
    case 'candidates':
    case 'circles':
      return { ...marks, [tool]: [...erase(marks, tool, slot)[tool], { slot, colour }] };
    case 'provisional':
    case 'formal':
      return includes(marks[tool], slot) ? marks : { ...marks, [tool]: [...marks[tool], slot] };
    case 'blocks': {
      // The first member fixes the colour.
      const draft = marks.draftBlock ?? { members: [], colour };
      if (includes(draft.members, slot)) return marks;
      return { ...marks, draftBlock: { ...draft, members: [...draft.members, slot] } };
    }
  }
}

/** Takes only the tool's own kind of mark off a place. Blocks lose it all at once, and one left empty goes. */
export function erase(marks: Marks, tool: SlotTool, slot: Slot): Marks {
  switch (tool) {
    case 'candidates':
    case 'circles':
      return { ...marks, [tool]: marks[tool].filter((mark) => !sameSlot(mark.slot, slot)) };
    case 'provisional':
    case 'formal':
      return { ...marks, [tool]: without(marks[tool], slot) };
    case 'blocks': {
      const shrink = (blocks: Marks['blocks']): Marks['blocks'] =>
        blocks
          .map((block) => ({ ...block, members: without(block.members, slot) }))
          .filter(({ members }) => members.length > 0);
      const [draftBlock = null] = shrink(marks.draftBlock ? [marks.draftBlock] : []);
      return { ...marks, blocks: shrink(marks.blocks), draftBlock };
    }
  }
}

/** Draws a line of the tool's first type (strong, green) or of its `second` (weak, blue). */
export function drawLine(marks: Marks, tool: LineTool, ends: Line, second: boolean): Marks {
  if (tool === 'regions') {
    const region: MiniRegion = { ...ends, tint: second ? 'blue' : 'green' };
    return { ...marks, regions: redraw(marks.regions, region, ({ tint }) => tint === region.tint) };
  }
  const link: MarkedLink = { ...ends, strong: !second, construction: tool === 'construction' };
  const isSameType = (old: MarkedLink): boolean => old.strong === link.strong && old.construction === link.construction;
  return { ...marks, links: redraw(marks.links, link, isSameType) };
}

/** Over a line of the same type, a line removes it. Over one of another, it takes its place, type and direction. */
function redraw<Drawn extends Line>(lines: Drawn[], line: Drawn, isSameType: (old: Drawn) => boolean): Drawn[] {
  const old = lines.find((other) => sameEnds(other, line));
  if (!old) return [...lines, line];
  return lines.flatMap((other) => (other !== old ? [other] : isSameType(old) ? [] : [line]));
}

export const linesOf = (marks: Marks, tool: LineTool): Line[] => (tool === 'regions' ? marks.regions : marks.links);

export function undoLine(marks: Marks, tool: LineTool): Marks {
  return { ...marks, [tool === 'regions' ? 'regions' : 'links']: linesOf(marks, tool).slice(0, -1) };
}

export function eraseLinesAt(marks: Marks, tool: LineTool, cell: number): Marks {
  const isClear = ({ from, to }: Line): boolean => from.cell !== cell && to.cell !== cell;
  if (tool === 'regions') return { ...marks, regions: marks.regions.filter(isClear) };
  const isOtherKind = (link: MarkedLink): boolean => link.construction !== (tool === 'construction');
  return { ...marks, links: marks.links.filter((link) => isClear(link) || isOtherKind(link)) };
}

export function finishBlock(marks: Marks): Marks {
  return marks.draftBlock ? { ...marks, blocks: [...marks.blocks, marks.draftBlock], draftBlock: null } : marks;
}

/** Takes back the draft's last member, or with no draft the last block. */
export function undoBlock(marks: Marks): Marks {
  if (!marks.draftBlock) return { ...marks, blocks: marks.blocks.slice(0, -1) };
  const members = marks.draftBlock.members.slice(0, -1);
  return { ...marks, draftBlock: members.length > 0 ? { ...marks.draftBlock, members } : null };
}

export function addFormal(marks: Marks, slots: Slot[]): Marks {
  return { ...marks, formal: [...marks.formal, ...slots.filter((slot) => !includes(marks.formal, slot))] };
}

export const confirmProvisional = (marks: Marks): Marks => ({
  ...addFormal(marks, marks.provisional),
  provisional: [],
});
