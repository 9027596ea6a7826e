import { CONTENTS, type Page, type Place } from './pages';

export interface Match extends Place {
  /** The page's title, and the section's if it has one of its own. */
  headings: string[];
  /** The text around the first word found. */
  excerpt: [before: string, word: string, after: string];
}

const [BEFORE, AFTER] = [40, 110];

function excerptOf(text: string, words: string[]): Match['excerpt'] {
  const lower = text.toLowerCase();
  const word = words.find((word) => lower.includes(word)) ?? '';
  const start = lower.indexOf(word);
  const end = start + word.length;
  const before = start > BEFORE ? `…${text.slice(start - BEFORE, start).replace(/^\w*\s/, '')}` : text.slice(0, start);
  const after = text.length > end + AFTER ? `${text.slice(end, end + AFTER).replace(/\s\w*$/, '')}…` : text.slice(end);
  return [before, text.slice(start, end), after];
}

/**
 * The sections that hold every word, those with most in their heading first, then those that say them most often.
 * A word may be part of a longer one, since Chinese has no spaces.
 */
export function search(pages: Page[], query: string): Match[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const count = (text: string, word: string): number => text.toLowerCase().split(word).length - 1;
  const found = pages.flatMap(({ name, sections }) =>
    sections.flatMap(({ heading, text }, section) => {
      const headings = section ? [sections[0]?.heading ?? '', heading] : [heading];
      if (name === CONTENTS || !words.every((word) => count(`${headings.join(' ')} ${text}`, word))) return [];
      const inHeading = words.filter((word) => count(heading, word)).length;
      const inText = words.reduce((sum, word) => sum + count(text, word), 0);
      return [{ inHeading, inText, match: { page: name, section, headings, excerpt: excerptOf(text, words) } }];
    }),
  );
  return found.sort((a, b) => b.inHeading - a.inHeading || b.inText - a.inText).map(({ match }) => match);
}
