import { t } from '../i18n/index.svelte';
import { techniqueName } from '../i18n/words';

/** Case, spaces and hyphens do not matter in a search, so "xwing" finds X-Wing. */
export const plain = (text: string): string => text.toLowerCase().replace(/[\s-]/g, '');

export const matches = (query: string, ...texts: string[]): boolean =>
  texts.some((text) => plain(text).includes(plain(query)));

/** Whether the query is part of the technique's name or of its family's. */
export const isNamedBy = (query: string, { id, family }: { id: string; family: string }): boolean =>
  matches(query, id, techniqueName(id), t(`family.${family}`));
