import { PUZZLE, SOLUTION } from '../support';
import { expect, test } from './app';

test.use({ viewport: { width: 1440, height: 900 } });

const rowsOf = (text) =>
  (text ?? '')
    .split('\n')
    .slice(0, -1)
    .map((line) => line.split('\t'));

async function openBatch(app, page) {
  await page.keyboard.press('c');
  await app.sheet.getByRole('tab', { name: 'Batch' }).click();
}

test('a batch goes on while the user plays, and Stop keeps every line', async ({ app, page }) => {
  await openBatch(app, page);
  await app.sheet.getByRole('button', { name: /^Easy/ }).click();
  await app.sheet.getByText('Symmetry, clues and techniques').click();
  await app.sheet.getByLabel('Must use').selectOption('xy-wing');
  await app.button('Start and save as…').click();
  await expect(app.sheet.getByRole('alert')).toContainText('Easy puzzles never need XY-Wing');
  await app.button('Remove XY-Wing').click();
  await app.sheet.getByRole('button', { name: /^Random/ }).click();

  await app.button('Drills').click();
  await app.sheet.getByRole('combobox', { name: 'Technique', exact: true }).selectOption('skyscraper');
  await app.sheet.getByRole('spinbutton', { name: 'How many' }).fill('');
  await app.files.choose('drills.txt');
  await app.button('Start and save as…').click();
  await expect(app.sheet).toContainText('Writing drills.txt');
  expect(JSON.stringify(app.files.dialogs)).toContain('skyscraper.txt');

  await page.keyboard.press('Escape');
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  const written = async () => rowsOf(await app.files.text('drills.txt')).length;
  await expect.poll(written).toBeGreaterThan(Math.max(await written(), 1));

  await openBatch(app, page);
  await app.button('Stop').click();
  await expect(app.sheet).toContainText('Stopped. Saved in drills.txt');
  const rows = rowsOf(await app.files.text('drills.txt'));
  await expect(app.sheet).toContainText(new RegExp(`txt ?${rows.length} puzzles? made`));
  for (const row of rows) expect(row.join('|')).toMatch(/^\d+\|:0000:x:[^|]+\|\d+\|\d+\.\d$/);

  await app.button('Open them').click();
  await expect(app.sheet).toContainText(`${rows.length} puzzles found`);
});

test('solving a file reports a bad line and goes on', async ({ app, page }) => {
  await openBatch(app, page);
  await app.button('Solve').click();
  await app.files.choose('in.txt', `${PUZZLE}\n${PUZZLE.slice(1)}\n${PUZZLE}\n`);
  await app.button('Choose puzzles').click();
  await expect(app.sheet).toContainText('in.txt');
  await app.files.choose('out.tsv');
  await app.button('Start and save as…').click();
  await expect(app.sheet).toContainText('Finished. Saved in out.tsv');
  await expect(app.sheet.getByRole('listitem')).toContainText(/line 2/i);
  const rows = rowsOf(await app.files.text('out.tsv'));
  expect(rows.map((row) => row[2])).toEqual([SOLUTION, '', SOLUTION]);
});
