/** The tour of the scan's review, on a made-up scan that never reaches the service. */

import { CELL, cellBox } from '../board/geometry';
import type { DraftView } from '../host/bindings/DraftView';
import type { ScanPictures } from '../host/bindings/ScanPictures';
import { Review } from '../scan/review.svelte';
import { cellAt, named } from './controls';
import { type Tour, borrow, together } from './tour';

/** Made by the project's generator. */
const PUZZLE = '..2..3...5..29..7..1.4.5...3..16.8..1.6...5.9..8.49..3...9.4.5..9..21..8...3..2..';
const SMUDGED = 13;
const SIZE = 9 * CELL;

const SAMPLE: DraftView = {
  cells: [...PUZZLE].map((sign) => ({
    digit: Number(sign) || null,
    given: sign !== '.',
    clash: false,
    candidates: [],
  })),
  doubts: [...PUZZLE].map((_, cell) => (cell === SMUDGED ? 'unsure' : null)),
  solutions: 'one',
  isProperIfAllGiven: false,
  marksAreCandidates: false,
  obstacle: null,
  isChanged: false,
  isImported: false,
  canUndo: false,
  canRedo: false,
};

/** The puzzle as a newspaper might print it, with a blot on one digit. */
function samplePictures(): ScanPictures {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d');
  if (pen) {
    pen.fillStyle = '#e9e4d8';
    pen.fillRect(0, 0, SIZE, SIZE);
    Object.assign(pen, { fillStyle: '#2b2926', font: `${0.66 * CELL}px serif`, textAlign: 'center' });
    for (let line = 0; line <= 9; line++) {
      const width = line % 3 ? 1.5 : 5;
      pen.fillRect(line * CELL - width / 2, 0, width, SIZE);
      pen.fillRect(0, line * CELL - width / 2, SIZE, width);
    }
    for (const [cell, { digit }] of SAMPLE.cells.entries()) {
      const { x, y } = cellBox(cell);
      if (digit) pen.fillText(String(digit), x + CELL / 2, y + 0.72 * CELL);
    }
    const { x, y } = cellBox(SMUDGED);
    pen.fillStyle = '#2b292688';
    pen.ellipse(x + 0.44 * CELL, y + 0.6 * CELL, 0.2 * CELL, 0.12 * CELL, 0.5, 0, 2 * Math.PI);
    pen.fill();
  }
  const jpeg = canvas.toDataURL('image/jpeg').split(',')[1] ?? '';
  return { straightened: jpeg, photo: { jpeg, width: SIZE, height: SIZE, corners: null } };
}

export const scanTour: Tour = ({ scan }) => {
  const state = scan.state && { ...scan.state, scan: SAMPLE, saveFailure: null };
  const restore = together(borrow(scan, { state, pictures: samplePictures() }), () => scan.close());
  const review = new Review(scan, 'scan');
  scan.show({ name: 'review', review });
  return {
    restore,
    tools: [],
    steps: [
      { name: 'cell', find: cellAt(SMUDGED), show: () => review.select(0), invitesPress: true },
      { name: 'picture', find: named('scan.picture'), show: () => review.select(SMUDGED) },
      { name: 'role', find: named('scan.role.label') },
      { name: 'pad', find: named('controls.digits') },
      { name: 'confirm', find: named('scan.confirm') },
      { name: 'corners', find: named('scan.corners.title') },
      { name: 'import', find: named('scan.import.button') },
    ],
  };
};
