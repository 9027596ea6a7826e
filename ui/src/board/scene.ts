import type { Component } from 'svelte';

import type { CandidateView } from '../host/bindings/CandidateView';
import type { CellView } from '../host/bindings/CellView';
import type { DrawingView } from '../host/bindings/DrawingView';
import type { NotesView } from '../host/bindings/NotesView';

/** Reasoning laid over the digits. */
export interface Overlay {
  drawing: DrawingView;
  placements: CandidateView[];
  eliminations: CandidateView[];
}

export type Pencilling = { kind: 'squares' | 'list' } | { kind: 'notes'; notes: NotesView[] };

/** All that the board is told to draw. */
export interface Scene {
  cells: CellView[];
  /** As digits in position, which is what anything drawn on candidates needs. */
  showCandidates?: boolean;
  /** What empty cells show otherwise. */
  pencil?: Pencilling;
  showLabels?: boolean;
  selected?: number | null;
  /** With several cells selected, all of them. `selected` is then the cursor. */
  selection?: number[];
  /** The cells that pass a filter, and the digits that it asks for. */
  filtered?: { cells: number[]; digits: number[] };
  /** Cells that hold this digit are tinted. */
  highlightedDigit?: number | null;
  /** Neither the selection nor a digit tints any cell, so that colour means only what a tool has drawn. */
  untinted?: boolean;
  /** Cells whose digit is marked as wrong. */
  wrong?: number[];
  /** In Straights, the compartments whose digits can no longer form a straight. */
  broken?: number[][];
  /** Removed candidates, shown again as missing. */
  lost?: CandidateView[];
  overlay?: Overlay | null;
  /** For each cell, the colour of a digit that a solver found. */
  inks?: (string | undefined)[];
  /** A feature's own SVG, in the units of `geometry`: under the lines and digits, and over them. */
  under?: Component[];
  over?: Component[];
  /** What those layers show, in words for a screen reader. */
  spoken?: [cell: number, words: string][];
}

/** A press on the board, or arriving by Tab. `digit` is the candidate slot under the pointer, whether or not it is live. */
export interface Gesture extends CandidateView {
  kind: 'tap' | 'click' | 'right-click' | 'long-press' | 'focus';
  shift?: boolean;
  /** Ctrl, or ⌘ on a Mac. */
  command?: boolean;
  /** The second press of a double click or a double tap. */
  double?: boolean;
}

/** How a candidate or a note stands out. Under a step's drawing none does. */
export function emphasis({ overlay, filtered, highlightedDigit }: Scene, digit: number): 'lit' | 'dim' | null {
  if (overlay) return null;
  if (filtered?.digits.length) return filtered.digits.includes(digit) ? 'lit' : 'dim';
  return digit === highlightedDigit ? 'lit' : null;
}
