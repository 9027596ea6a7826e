/** What a list of cells says of its puzzle. */

import type { CellView } from '../host/bindings/CellView';

/** Only the cells of a Straights puzzle have a colour. */
export const isStraights = (cells: CellView[]): boolean => cells[0]?.colour !== undefined;

export const isBlack = (cell: CellView | undefined): boolean => cell?.colour === 'black';

/** Whether the cell is the player's to fill. */
export const isOpen = (cell: CellView | undefined): boolean => !cell?.given && !isBlack(cell);

export const cellsLeft = (cells: CellView[]): number => cells.filter((cell) => isOpen(cell) && !cell.digit).length;
