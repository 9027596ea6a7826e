import { t } from '../i18n/index.svelte';

const COLOURS: Record<string, string> = {
  easy: '--placement',
  medium: '--on',
  hard: '--base',
  unfair: '--fin',
  extreme: '--off',
  insane: '--elimination',
};

/** The bands' ids, easiest first. */
export const BANDS = Object.keys(COLOURS);

/** The grades of Straights, which are bands like any other and take the same colours in turn. */
export const STRAIGHTS_BANDS = ['easy', 'moderate', 'tough', 'diabolical', 'extreme', 'beyond'].map(
  (grade) => `straights-${grade}`,
);

/** Where it is plain which kind of puzzle is meant. */
export const gradeName = (band: string): string => t(`grade.band.${band}`);

export const bandName = (band: string): string =>
  STRAIGHTS_BANDS.includes(band) ? t('straights.band', { grade: gradeName(band) }) : gradeName(band);

export const bandColour = (band: string): string =>
  `var(${COLOURS[BANDS[STRAIGHTS_BANDS.indexOf(band)] ?? band] ?? '--ink-soft'})`;
