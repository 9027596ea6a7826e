import i18next from 'i18next';

import type { Language as Choice } from '../host/bindings/Language';
import { LANGUAGES, type Language, filesOf } from './catalogue';

// Svelte writes every string as text, so escaping here would show the entities.
void i18next.init({ fallbackLng: 'en', resources: {}, initAsync: false, interpolation: { escapeValue: false } });
for (const language of LANGUAGES) {
  for (const messages of filesOf(language)) i18next.addResourceBundle(language, 'translation', messages, true);
}

const systemLanguage = (): Language => (navigator.language.toLowerCase().startsWith('zh') ? 'zh' : 'en');

let current = $state<Language>(systemLanguage());

export const language = (): Language => current;

export function setLanguage(choice: Choice): void {
  const chosen = choice === 'system' ? systemLanguage() : choice;
  current = chosen;
  document.documentElement.lang = chosen === 'zh' ? 'zh-Hans' : 'en';
}

/** The words for a key. Whatever calls it follows a change of language. */
export function t(key: string, facts: Record<string, unknown> = {}): string {
  return i18next.t(key, {
    lng: current,
    replace: facts,
    count: typeof facts.count === 'number' ? facts.count : undefined,
  });
}

/** "a, b and c". `Intl.ListFormat` takes more than a frame to load, and the click that first needs a list would wait. */
export function listOf(items: string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  const list = t(`list.${conjunction}`, { rest: items.slice(0, -1).join(t('list.comma')), last: items.at(-1) });
  // As in the rest of the Chinese text, a space parts its characters from Latin letters and digits.
  return list.replace(/(\w(?=\p{sc=Han})|\p{sc=Han}(?=\w))/gu, '$1 ');
}
