import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { lexer } from 'marked';
import { expect, onTestFinished, test } from 'vitest';

import { folderOf, linksIn, pageNames, readManual, readTokens, split } from './manual';

const DOCS = join(import.meta.dirname, '../../docs');
const [ENGLISH, CHINESE] = ['en', 'zh'].map((language) => folderOf(DOCS, language));
const PAGES = pageNames(ENGLISH);
const MANUALS = { [ENGLISH]: readManual(ENGLISH), [CHINESE]: readManual(CHINESE) };

/** What a translation must keep of each section: its depth, its blocks with their sizes, and where its links lead. */
function shapeOf(folder, page) {
  const { sections } = MANUALS[folder].find(({ name }) => name === page);
  const size = ({ type, rows, header, items }) => [type, header?.length, (rows ?? items)?.length].join(' ').trim();
  return split(readTokens(folder, page)).map(({ depth, body }, index) => ({
    depth,
    blocks: body.filter(({ type }) => type !== 'space').map(size),
    links: sections[index].html.match(/href="[^"]*"/g)?.sort(),
  }));
}

test('both languages have the same pages', () => {
  expect(pageNames(CHINESE)).toEqual(PAGES);
  expect(readdirSync(CHINESE).sort()).toEqual(PAGES.map((page) => `${page}.md`).sort());
});

test.each(PAGES)('docs/zh/%s.md has the headings, blocks and links of the English page', (page) => {
  expect(shapeOf(CHINESE, page)).toEqual(shapeOf(ENGLISH, page));
});

test.each([ENGLISH, CHINESE])('every link in %s leads somewhere, and all markup is understood', (folder) => {
  const isBroken = (page, href) => {
    const [file, id] = href.split('#');
    const path = join(folder, file || `${page}.md`);
    return !existsSync(path) || (id && !split(lexer(readFileSync(path, 'utf8'))).some((section) => section.id === id));
  };
  for (const page of PAGES) {
    const links = linksIn(readTokens(folder, page)).filter((href) => !href.startsWith('https:'));
    expect(links.filter((href) => isBroken(page, href))).toEqual([]);
  }
  // Markdown leaves `**` as it is between Chinese punctuation and a letter.
  const prose = MANUALS[folder].flatMap(({ sections }) => sections.map(({ html }) => html));
  expect(prose.filter((html) => /\*|\]\(/.test(html.replace(/<code.*?<\/code>/gs, '')))).toEqual([]);
});

test('a page ends at its mark, its HTML stays text, and only links within the manual remain', () => {
  const folder = mkdtempSync(join(tmpdir(), 'manual-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'manual.md'), '# Manual\n\n[One](one.md)');
  const links = '[a](#two-words) [b](manual.md) [c](other.md) [d](https://example.org) [e](#gone) [f](techniques.md)';
  const end = "<!-- The app's manual ends here. -->";
  writeFileSync(join(folder, 'one.md'), `# One\n\n<b>x</b>\n\n## Two words\n\n${links}\n\n${end}\n\n## Gone`);
  expect(readManual(folder)[1].sections.map(({ html }) => html.trim())).toEqual([
    '<p>&#60;b&#62;x&#60;/b&#62;</p>',
    '<p><a href="#one/1">a</a> <a href="#manual/0">b</a> c d e <a href="#techniques">f</a></p>',
  ]);
});
