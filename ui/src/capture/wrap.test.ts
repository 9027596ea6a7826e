import { expect, test } from 'vitest';

import { wrap } from './wrap';

test.each([
  ['1r3c4 = r5c4 - r5c2', ['1r3c4 =', 'r5c4 -', 'r5c2']],
  ['7C2\n7r4', ['7C2', '7r4']],
  ['r1c1,r2c2,r3c3<>4', ['r1c1,r2c', '2,r3c3<>', '4']],
  ['删除r1c1中的候选数', ['删除r1c1中的', '候选数']],
])('%j is broken into lines of eight', (text, lines) => {
  expect(wrap(text, (line) => line.length <= 8)).toEqual(lines);
});
