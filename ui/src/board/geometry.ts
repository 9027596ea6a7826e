/** Where things are on the board, in SVG units. Cells are 0 to 80, houses 0 to 26 and digits 1 to 9. */

import { polygonHull } from 'd3-polygon';

import type { CandidateView } from '../host/bindings/CandidateView';

export type Point = [x: number, y: number];

export const CELL = 100;
/** The distance between neighbouring candidates of a cell. */
const SLOT = 29;
/** The radius of the disc behind a highlighted candidate. */
export const MARK = 14;
export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const DIGITS = NINE.map((index) => index + 1);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

/** The cell so many rows down and columns right, round the edges. With no cell to start from, it is the first. */
export function cellBeside(cell: number | null, rows: number, columns: number): number {
  return cell === null ? 0 : 9 * ((rowOf(cell) + rows + 9) % 9) + ((columnOf(cell) + columns + 9) % 9);
}

export function cellBox(cell: number): { x: number; y: number; width: number; height: number } {
  return { x: CELL * columnOf(cell), y: CELL * rowOf(cell), width: CELL, height: CELL };
}

export function houseCells(house: number): number[] {
  const offset = house % 9;
  if (house < 9) return NINE.map((column) => 9 * offset + column);
  if (house < 18) return NINE.map((row) => 9 * row + offset);
  const corner = 27 * Math.floor(offset / 3) + 3 * (offset % 3);
  return NINE.map((place) => corner + 9 * Math.floor(place / 3) + (place % 3));
}

export function cellCentre(cell: number): Point {
  return [CELL * (columnOf(cell) + 0.5), CELL * (rowOf(cell) + 0.5)];
}

export function candidateCentre({ cell, digit }: CandidateView): Point {
  const [x, y] = cellCentre(cell);
  return [x + SLOT * (((digit - 1) % 3) - 1), y + SLOT * (Math.floor((digit - 1) / 3) - 1)];
}

/** The candidate slot nearest to a point, if the point is on the grid. */
export function slotAt([x, y]: Point): CandidateView | null {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 9 * CELL) return null;
  const third = (along: number): number => Math.max(0, Math.min(2, Math.round(((along % CELL) - CELL / 2) / SLOT) + 1));
  return { cell: 9 * Math.floor(y / CELL) + Math.floor(x / CELL), digit: 3 * third(y) + third(x) + 1 };
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A closed path that keeps `radius` clear of the convex hull of some points: a circle round one, a capsule round two. */
export function roundedHull(points: Point[], radius: number): string {
  const [only, second] = points;
  if (only && !second) {
    const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
    return `M${only[0] - radius} ${only[1]}${half(2 * radius)}${half(-2 * radius)}Z`;
  }
  const corners = polygonHull(points) ?? points;
  const edges = corners.map((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const scale = radius / distance(from, to);
    const outward = ([x, y]: Point): string => `${x - (to[1] - from[1]) * scale} ${y + (to[0] - from[0]) * scale}`;
    return { start: outward(from), end: outward(to) };
  });
  const turns = edges.map(
    ({ end }, index) => `L${end}A${radius} ${radius} 0 0 0 ${edges[(index + 1) % edges.length]?.start}`,
  );
  return `M${edges[0]?.start}${turns.join('')}Z`;
}

/** The border of some cells, drawn `inset` inside it, with none between two neighbours. */
export function outline(cells: number[], inset: number): string {
  const has = (x: number, y: number): boolean => x >= 0 && x < 9 && cells.includes(9 * y + x);
  const sides: Point[] = [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ];
  const segments = cells.flatMap((cell) => {
    const [x, y] = [columnOf(cell), rowOf(cell)];
    const [centreX, centreY] = cellCentre(cell);
    const depth = CELL / 2 - inset;
    return sides
      .filter(([outX, outY]) => !has(x + outX, y + outY))
      .map(([outX, outY]) => {
        const end = (alongX: number, alongY: number): string => {
          // It stops short at an outer corner, and runs on into an inner one.
          const overrun = !has(x + alongX, y + alongY) ? -inset : has(x + alongX + outX, y + alongY + outY) ? inset : 0;
          const reach = CELL / 2 + overrun;
          return `${centreX + outX * depth + alongX * reach} ${centreY + outY * depth + alongY * reach}`;
        };
        return `M${end(-outY, outX)}L${end(outY, -outX)}`;
      });
  });
  return segments.join('');
}
