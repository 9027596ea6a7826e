import { expect, test } from 'vitest';

import { isConvex, perspective } from './perspective';

// prettier-ignore
const TRAPEZIUM = [[2, 0], [4, 0], [6, 3], [0, 3]];

test('the square’s centre is seen where the diagonals cross, and its far corner on the corner', () => {
  const seen = perspective(TRAPEZIUM);
  expect(seen(0.5, 0.5)).toEqual([expect.closeTo(3), expect.closeTo(0.75)]);
  expect(seen(1, 1)).toEqual([expect.closeTo(6), expect.closeTo(3)]);
});

test('corners may run either way round, but not cross', () => {
  const [a, b, c, d] = TRAPEZIUM;
  expect([isConvex([a, b, c, d]), isConvex([d, c, b, a]), isConvex([a, c, b, d])]).toEqual([true, true, false]);
});
