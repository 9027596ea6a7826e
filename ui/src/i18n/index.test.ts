import { expect, test, vi } from 'vitest';

import { listOf, setLanguage } from './index.svelte';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en' }).stubGlobal('document', { documentElement: {} }));

test.each([
  ['en', 'en-GB', ['r1c1', '<b>', '3', '4']],
  ['zh', 'zh', ['剑鱼', '水母', '<b>', '数对']],
] as const)('lists in %s are joined as the locale joins them', (language, locale, all) => {
  setLanguage(language);
  for (const length of [0, 1, 2, 3, 4]) {
    const items = all.slice(0, length);
    expect(listOf(items)).toBe(new Intl.ListFormat(locale).format(items));
    expect(listOf(items, 'or')).toBe(new Intl.ListFormat(locale, { type: 'disjunction' }).format(items));
  }
});

test('a Chinese conjunction stands apart from Latin letters and digits', () => {
  setLanguage('zh');
  expect(listOf(['r1c1', 'r2c2', 'r3c3'])).toBe('r1c1、r2c2 和 r3c3');
  expect(listOf(['X-Wing', '剑鱼'], 'or')).toBe('X-Wing 或剑鱼');
});
