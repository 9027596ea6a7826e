import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';
import { PHONES } from './hands';

test.use({ viewport: PHONES.upright, hasTouch: true, isMobile: true });

const CELL = PUZZLE.indexOf('.');

async function importPuzzle(app, page) {
  await page.evaluate((text) => (window.clipboardText = text), PUZZLE);
  await app.button('Import').tap();
  await app.button('From the clipboard').tap();
  await app.expectDigits(PUZZLE);
}

test('digits, notes, erase, undo and redo', async ({ app, page }) => {
  await app.button('Import').tap();
  await page.getByRole('textbox').fill(PUZZLE);
  await app.button('Open it').tap();
  await app.expectDigits(PUZZLE);
  const candidates = await app.candidates(CELL);
  const wrong = candidates.find((digit) => digit !== SOLUTION[CELL]);
  const rest = candidates.filter((digit) => digit !== wrong);

  await app.cell(CELL).tap();
  await app.action('Notes').tap();
  await app.key(wrong).tap();
  await expect.poll(() => app.candidates(CELL)).toEqual(rest);
  await app.action('Notes').tap();
  await app.key(SOLUTION[CELL]).tap();
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
  await app.action('Erase').tap();
  await expect.poll(() => app.candidates(CELL)).toEqual(rest);
  await app.action('Undo').tap();
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
  await app.action('Redo').tap();
  await app.expectDigits(PUZZLE);

  // Someone used to paper is told what Notes does, and is one tap from their own.
  await app.action('Notes').tap();
  await expect(app.card).toContainText('a digit takes one away');
  await app.button('Write my own notes instead').tap();
  await app.key(SOLUTION[CELL]).tap();
  await expect(app.cell(CELL)).toHaveAccessibleName(new RegExp(`: could be ${SOLUTION[CELL]}$`));
});

for (const [name, viewport] of Object.entries(PHONES)) {
  test(`${name}, a hint comes in three stages, never moves the board, and the puzzle can be finished`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await importPuzzle(app, page);
    const place = await app.board.boundingBox();
    await app.action('Hint').tap();
    await expect(app.card).toContainText(/Where to look\s*Look at box \d/);
    await expect(app.card).not.toContainText('Single');
    await app.button('Which technique?').tap();
    await expect(app.card).toContainText('Hidden Single');
    await expect(app.card).not.toContainText('=>');
    await app.action('Hint').tap();
    const [, row, column, digit] = /=> r(\d)c(\d)=(\d)/.exec(await app.card.innerText());
    await expect(app.card).toContainText(/Explain.*only one place left.*=>.*Open in TLG/s);
    expect(await app.board.boundingBox()).toEqual(place);
    await app.action('Apply').tap();
    const hinted = withDigit(PUZZLE, 9 * (row - 1) + (column - 1), digit);
    await app.expectDigits(hinted);

    for (const cell of [...SOLUTION].keys()) {
      if (hinted[cell] !== '.') continue;
      await app.cell(cell).tap();
      await app.key(SOLUTION[cell]).tap();
    }
    await expect(app.card).toContainText('Solved!');
  });
}

test('with mistakes unannounced, a hint tells of one, shows it and rewinds', async ({ app, page }) => {
  await importPuzzle(app, page);
  await app.action('More').tap();
  await app.button('Board settings').tap();
  await app.button('Nothing').tap();
  await app.button('Close').tap();
  const wrong = (await app.candidates(CELL)).find((digit) => digit !== SOLUTION[CELL]);
  await app.cell(CELL).tap();
  await app.key(wrong).tap();
  await app.expectDigits(withDigit(PUZZLE, CELL, wrong));
  await expect(app.card).not.toContainText('mistake');

  await app.action('Hint').tap();
  await expect(app.card).toContainText('There is a mistake');
  await app.button('Show me').tap();
  await expect(app.cell(CELL)).toHaveAttribute('aria-label', /marked as wrong/);
  await app.button('Rewind 1 move').tap();
  await app.expectDigits(PUZZLE);
});

test('digit first puts the held digit in each cell tapped', async ({ app, page }) => {
  await importPuzzle(app, page);
  await app.action('More').tap();
  await app.button('Board settings').tap();
  await page.getByRole('switch', { name: 'Digit first' }).tap();
  await app.button('Close').tap();
  await app.key(SOLUTION[CELL]).tap();
  await app.cell(CELL).tap();
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
});
