import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');
export const BUILT = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug');

/** Made by the project's generator. It has one solution and needs more than singles. */
export const PUZZLE = '7.64.....41......82.91...3.....9.8..84..5..69..7.4.....5...93.76......82.....41.6';
export const SOLUTION = '736485291415932678289176435561397824843251769927648513152869347674513982398724156';

/** Text that would mean something to a page, the word catalogue, a pattern, a query or a spreadsheet. */
export const MARKUP = `=<b data-markup>"a'</b> &amp; {{name}} $t(mode.play) $& %_(\\`;

/** Turns the cells' screen-reader labels into 81 characters. */
export const digitsOf = (labels) =>
  labels.map((label) => /: (?:(?:black, )?given |marked as wrong, )?(\d)$/.exec(label)?.[1] ?? '.').join('');
