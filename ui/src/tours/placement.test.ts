import { expect, test } from 'vitest';

import { placeCard } from './placement';

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

test.each([
  ['below a target at the top', box(0, 0, 40, 40), box(0, 0, 400, 800), box(0, 52, 300, 252)],
  ['above one at the foot', box(360, 760, 400, 800), box(0, 0, 400, 800), box(100, 548, 400, 748)],
  ['beside one as tall as the room', box(0, 0, 400, 400), box(0, 0, 800, 400), box(412, 100, 712, 300)],
  [
    'where it covers least of one that leaves no room',
    box(0, 50, 320, 400),
    box(0, 0, 320, 560),
    box(10, 360, 310, 560),
  ],
])('the card goes %s', (_, target, room, expected) => {
  expect(placeCard(target, 300, 200, room)).toEqual(expected);
});
