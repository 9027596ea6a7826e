import type { Language } from '../i18n/catalogue';
import { CONTENTS, type Page, type Place } from './pages';

const LOADERS: Record<Language, () => Promise<{ default: Page[] }>> = {
  en: () => import('virtual:manual/en'),
  zh: () => import('virtual:manual/zh'),
};

export const loadPages = async (language: Language): Promise<Page[]> => (await LOADERS[language]()).default;

/** A place in the manual, and the search that covers it if there is one. */
interface Stop extends Place {
  query: string;
}

/** Where the reader is, and has been. It lasts while the manual is closed, to try something and read on. */
export class Manual {
  place = $state.raw<Place>({ page: CONTENTS, section: 0 });
  query = $state('');
  #trail = $state.raw<Stop[]>([]);

  get canGoBack(): boolean {
    return this.#trail.length > 0;
  }

  /** `from` is the section that the reader leaves, for Back to return to. */
  goTo({ page, section }: Place, from = this.place.section): void {
    this.#trail = [...this.#trail, { page: this.place.page, section: from, query: this.query }];
    [this.place, this.query] = [{ page, section }, ''];
  }

  goBack(): void {
    const stop = this.#trail.at(-1);
    if (stop) [this.place, this.query, this.#trail] = [stop, stop.query, this.#trail.slice(0, -1)];
  }
}
