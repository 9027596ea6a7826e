/** What a list of cells says of its puzzle. */

import type { CandidateView } from '../host/bindings/CandidateView';
import type { CellView } from '../host/bindings/CellView';

/** Only the cells of a Straights puzzle have a colour. */
export const isStraights = (cells: CellView[]): boolean => cells[0]?.colour !== undefined;

export const isBlack = (cell: CellView | undefined): boolean => cell?.colour === 'black';

/** Whether the cell is the player's to fill. */
export const isOpen = (cell: CellView | undefined): boolean => !cell?.given && !isBlack(cell);

export const cellsLeft = (cells: CellView[]): number => cells.filter((cell) => isOpen(cell) && !cell.digit).length;

export const countGivens = (cells: CellView[]): number => cells.filter(({ given }) => given).length;

export const clashingCells = (cells: CellView[]): number[] => [...cells.keys()].filter((cell) => cells[cell]?.clash);

/** With no digit, a Sudoku's candidates are all that a small picture of it has to show. */
export const hasOnlyCandidates = (cells: CellView[]): boolean => cells.every(({ digit, colour }) => !digit && !colour);

export const sameSlot = (a: CandidateView, b: CandidateView): boolean => a.cell === b.cell && a.digit === b.digit;
