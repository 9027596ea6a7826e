import { clashingCells } from '../board/cells';
import type { Overlay, Scene } from '../board/scene';
import type { Focus } from '../host/bindings/Focus';
import type { GameView } from '../host/bindings/GameView';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { Input } from './input.svelte';

/** What the main board shows: a previewed step, or the player's board with any hint or mistake on it. */
export function mainScene({ session, input, hints, previewer }: Studio): Scene {
  const { showLabels, showCandidates, candidateStyle, mistakeCheck, highlightDigit } = session.preferences;
  const preview = previewer.shown;
  if (preview) return { cells: preview.cells, overlay: preview.step, showLabels, showCandidates: true };

  const { cells, notes, mistake, solutions, isSukaku, brokenStraights } = session.game;
  const marksClashes = mistakeCheck !== 'off' || input.editingPuzzle || solutions === 'none';
  const clashes = marksClashes ? clashingCells(cells) : [];
  const broken = marksClashes ? brokenStraights : [];
  const filtered = filtering(session.game, input);
  const brokenWords = broken.flat().map((cell): [number, string] => [cell, t('straights.spoken.broken')]);
  const shown = hints.mistakeShown && mistake?.located ? mistake : null;
  const { hint, stage } = hints;
  // Notes edits the candidates, so it needs them in view.
  const inView = input.editingPuzzle ? isSukaku : showCandidates || input.notes;
  const restyled = inView && candidateStyle !== 'position' ? { kind: candidateStyle } : undefined;
  const pencil = input.ownNotes ? { kind: 'notes' as const, notes } : restyled;
  return {
    ...filtered,
    spoken: [...(filtered.spoken ?? []), ...brokenWords],
    broken,
    cells,
    showLabels,
    pencil,
    // A step, and a candidate that is missing, are drawn in position.
    showCandidates: stage === 'step' || (pencil ? Boolean(shown?.lost.length) : inView),
    selected: input.selected,
    selection: input.selection.cells,
    highlightedDigit: input.heldDigit ?? (highlightDigit ? cells[input.selected ?? -1]?.digit : null),
    wrong: [...clashes, ...(shown?.cells ?? [])],
    lost: shown?.lost,
    overlay: hint && (stage === 'step' ? hint.step : focusOverlay(hint.focus)),
  };
}

/** A player who keeps their own notes filters those, and is told nothing of the real candidates. */
export function filtering(
  game: Pick<GameView, 'cells' | 'notes'>,
  { filter, ownNotes }: Input,
): Pick<Scene, 'filtered' | 'spoken'> {
  if (!filter.isOn) return {};
  const possible = ownNotes
    ? game.notes.map(({ centre, corner }) => [...new Set([...centre, ...corner])])
    : game.cells.map(({ candidates }) => candidates);
  const cells = possible.flatMap((digits, cell) => (!game.cells[cell]?.digit && filter.passes(digits) ? [cell] : []));
  return { filtered: { cells, digits: filter.digits }, spoken: cells.map((cell) => [cell, t('play.spoken.filtered')]) };
}

function focusOverlay({ houses, cells }: Focus): Overlay {
  const layer = (items: number[]): Overlay['drawing']['cells'] => [{ tone: 'base', items }];
  return {
    drawing: { houses: layer(houses), cells: layer(cells), candidates: [], links: [] },
    placements: [],
    eliminations: [],
  };
}
