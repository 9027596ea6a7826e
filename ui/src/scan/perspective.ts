import type { Point } from '../board/geometry';
import type { Corners } from './scan.svelte';

/** Whether the corners, in their order, go round a shape with no dent or twist. */
export function isConvex(corners: Corners): boolean {
  const turns = corners.map(([x, y], index) => {
    const [[nextX, nextY] = [x, y], [lastX, lastY] = [x, y]] = [corners[(index + 1) % 4], corners[(index + 3) % 4]];
    return (nextX - x) * (lastY - y) - (nextY - y) * (lastX - x);
  });
  return turns.every((turn) => turn > 0) || turns.every((turn) => turn < 0);
}

/** Where each point of the unit square is seen, when its corners are seen at `corners`, which must be convex. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): (u: number, v: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (u, v) => {
    const along = (origin: number, right: number, below: number): number =>
      (origin + u * (right * (1 + g) - origin) + v * (below * (1 + h) - origin)) / (1 + g * u + h * v);
    return [along(x0, x1, x3), along(y0, y1, y3)];
  };
}
