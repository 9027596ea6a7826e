/** The manual, as the build makes it from `docs/`. */

/** A heading and what stands under it. A page's first is its title. */
export interface Section {
  heading: string;
  depth: number;
  /** A link in it is `#<page>/<section's index>`, or leads to the `GUIDE`. */
  html: string;
  text: string;
}

export interface Page {
  name: string;
  sections: Section[];
}

/** Both languages have the same sections, so a place is the same in either. */
export interface Place {
  page: string;
  section: number;
}

export const CONTENTS = 'manual';
/** In the app, the technique guide stands in for this page. */
export const GUIDE = 'techniques';
