/**
 * Makes the app's manual from the pages in `docs/`, as one module for each language: `virtual:manual/en` and `/zh`.
 * `manual.md` is its contents page, and the pages that it links to are the rest.
 */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import Slugger from 'github-slugger';
import { Marked, type RendererObject, type Token, lexer, walkTokens } from 'marked';
import type { Plugin } from 'vite';

import { CONTENTS, GUIDE, type Page, type Section } from '../src/manual/pages.ts';

const MODULE = 'virtual:manual/';
/** What follows this line is for those who work on Ninefold or use its command line. */
const END = "<!-- The app's manual ends here. -->";
const PAGE_LINK = /^(?:([\w-]+)\.md)?(?:#(.+))?$/;

export const folderOf = (docs: string, language: string): string => (language === 'en' ? docs : join(docs, language));

export function readTokens(folder: string, page: string): Token[] {
  return lexer(readFileSync(join(folder, `${page}.md`), 'utf8').split(END)[0] ?? '');
}

export function linksIn(tokens: Token[]): string[] {
  const links: string[] = [];
  walkTokens(tokens, (token) => void (token.type === 'link' && links.push(token.href)));
  return links;
}

export function pageNames(folder: string): string[] {
  return [CONTENTS, ...linksIn(readTokens(folder, CONTENTS)).flatMap((href) => PAGE_LINK.exec(href)?.[1] ?? [])];
}

function plainText(tokens: Token[]): string {
  const textOf = (token: Token): string => {
    if (token.type === 'table') return [token.header, ...token.rows].flat().map(cellText).join(' · ');
    if (token.type === 'list') return token.items.map(cellText).join(' ');
    if (token.type === 'space') return ' ';
    return 'tokens' in token && token.tokens ? plainText(token.tokens) : 'text' in token ? token.text : '';
  };
  return tokens.map(textOf).join('').replace(/\s+/g, ' ');
}

const cellText = ({ tokens }: { tokens: Token[] }): string => plainText(tokens);

const escaped = (text: string): string => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** `addressOf` gives a link's place in the manual. Any other link is left as its words, since the app opens no site. */
function renderer(addressOf: (href: string) => string | null): RendererObject {
  return {
    html: ({ text }) => escaped(text),
    image: ({ text }) => escaped(text),
    link({ href, tokens }) {
      const [address, words] = [addressOf(href), this.parser.parseInline(tokens)];
      return address ? `<a href="#${escaped(address)}">${words}</a>` : words;
    },
    // Each cell names its column, so that a narrow screen can show a row as a card.
    table({ header, rows }) {
      const inside = ({ tokens }: { tokens: Token[] }): string => this.parser.parseInline(tokens);
      const columns = header.map((cell) => escaped(cellText(cell)));
      const head = header.map((cell) => `<th>${inside(cell)}</th>`).join('');
      const body = rows.map((row) => row.map((cell, at) => `<td data-column="${columns[at]}">${inside(cell)}</td>`));
      const lines = body.map((cells) => `<tr>${cells.join('')}</tr>`).join('');
      return `<table data-columns="${columns.length}"><thead><tr>${head}</tr></thead><tbody>${lines}</tbody></table>`;
    },
  };
}

/** Each heading with what stands under it. Ids are GitHub's, so that one link works there and in the app. */
export function split(tokens: Token[]): (Pick<Section, 'heading' | 'depth'> & { id: string; body: Token[] })[] {
  const slugger = new Slugger();
  const sections: ReturnType<typeof split> = [];
  for (const token of tokens) {
    const heading = token.type === 'heading' ? plainText([token]) : null;
    if (heading === null) sections.at(-1)?.body.push(token);
    else sections.push({ id: slugger.slug(heading), heading, depth: 'depth' in token ? token.depth : 1, body: [] });
  }
  return sections;
}

export function readManual(folder: string): Page[] {
  const pages = new Map(pageNames(folder).map((name) => [name, split(readTokens(folder, name))]));
  return [...pages].map(([name, sections]) => {
    const addressOf = (href: string): string | null => {
      if (href.endsWith(`${GUIDE}.md`)) return GUIDE;
      const [isLocal, page = name, id] = PAGE_LINK.exec(href) ?? [];
      const found = isLocal && pages.get(page)?.findIndex((section) => !id || section.id === id);
      return typeof found === 'number' && found >= 0 ? `${page}/${found}` : null;
    };
    const marked = new Marked({ renderer: renderer(addressOf) });
    return {
      name,
      sections: sections.map(({ heading, depth, body }) => ({
        heading,
        depth,
        html: marked.parser(body),
        text: plainText(body).trim(),
      })),
    };
  });
}

export function manual(docs: string): Plugin {
  return {
    name: 'manual',
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const folder = folderOf(docs, id.slice(1 + MODULE.length));
      const pages = readManual(folder);
      for (const { name } of pages) this.addWatchFile(join(folder, `${name}.md`));
      return `export default ${JSON.stringify(pages)};`;
    },
  };
}
