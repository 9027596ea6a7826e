import { expect, test } from 'vitest';

import { search } from './search';

const page = (name, ...sections) => ({ name, sections: sections.map(([heading, text]) => ({ heading, text })) });
const PAGES = [
  page('manual', ['Contents', 'Backup']),
  page('app', ['The app', 'A backup (of all) is kept.'], ['提示', '每条提示都经过检验。']),
  page('puzzles', ['Puzzles', 'Backup, backup.'], ['Backup', `${'far '.repeat(20)}one File ${'away '.repeat(40)}`]),
];
const places = (query) => search(PAGES, query).map(({ page, section }) => `${page}/${section}`);

test('every word must stand in a section or its headings, and headings count most', () => {
  expect(places('BACKUP')).toEqual(['puzzles/1', 'puzzles/0', 'app/0']);
  expect(places(' puzzles  file ')).toEqual(['puzzles/1']);
  expect(places('检验')).toEqual(['app/1']);
  expect(places('(of')).toEqual(['app/0']);
  expect(places('.*')).toEqual([]);
});

test('an excerpt shows the word as written, among whole words', () => {
  const [before, word, after] = search(PAGES, 'file')[0].excerpt;
  expect([before, word, after]).toEqual([
    expect.stringMatching(/^…(far )+one $/),
    'File',
    expect.stringMatching(/^( away)+…$/),
  ]);
});
