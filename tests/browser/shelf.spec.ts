import { expect, test, withDigit } from './app';

/** The puzzle of the first launch, and two more by the project's generator. */
const STARTER = '6.4..1.9..7.3..4.28....9...1.25...7...62.78...9...32.6...1....44.3..2.8..6.4..1.3';
const SOLUTION = '634721598971385462825649731182564379346297815597813246758136924413952687269478153';
const PAIRS = '5.1...792..8....61...1.9...38.2.5...............8.4.25...9.6...65....3..829...4.6';
const FISH = '..2..3...5..29..7..1.4.5...3..16.8..1.6...5.9..8.49..3...9.4.5..9..21..8...3..2..';

const cardsOf = (app) => app.sheet.getByRole('listitem');
const tab = (app, name) => app.sheet.getByRole('tab', { name });

async function save(app, page, name) {
  await page.keyboard.press('Control+s');
  await app.sheet.getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  await expect(app.sheet).toHaveCount(0);
}

test('a puzzle played to the end without notes is recorded, with the time spent at the board', async ({
  app,
  page,
}) => {
  await save(app, page, '=Sunday');
  await app.action('More').click();
  await app.button('Board settings').click();
  await app.button('Hidden').click();
  await page.keyboard.press('Escape');

  const timer = page.getByRole('timer');
  await expect(timer).not.toHaveText('0:00');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect(timer).toHaveAccessibleName('Time, paused');
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(timer).toHaveAccessibleName('Time');

  await app.cell(0).click();
  for (const [cell, given] of [...STARTER].entries()) {
    if (given === '.') await page.keyboard.press(SOLUTION[cell]);
    await page.keyboard.press('ArrowRight');
    if (cell % 9 === 8) await page.keyboard.press('ArrowDown');
  }
  await expect(app.card).toContainText(/By hand in (?!0:00)[\d:]+, without notes or hints\./);
  const record = /By hand.*hints\./.exec(await app.card.innerText())[0];

  await app.button('Puzzles').click();
  await expect(cardsOf(app)).toHaveCount(24);
  await app.killAndRestart();
  await app.button('Puzzles').click();
  await app.sheet.getByRole('searchbox').fill('sunday');
  await app.button('Details of =Sunday').click();
  await expect(app.sheet).toContainText(record);
  await expect(app.sheet).toContainText('Hidden Single');
  await app.button('List').click();
  await app.sheet.getByRole('switch', { name: 'Hide solved' }).click();
  await expect(app.sheet).toContainText('No puzzle matches');

  await tab(app, 'Score').click();
  await expect(app.sheet.getByRole('region', { name: 'Solved by band' })).toContainText(/Easy\s*1 \/ 1/);
  app.files.choose('score.csv');
  await app.button('Export CSV').click();
  await expect.poll(() => app.files.text('score.csv')).toMatch(/,'=Sunday,,,entered,easy,1\.\d,\d+,no,no,1 1 /);
});

test('a list is saved, resumed, deleted from, backed up and restored', async ({ app, page }) => {
  await app.paste([PAIRS, FISH, [...FISH].reverse().join(''), STARTER].join('\n'));
  await app.sheet.getByLabel('Collection').fill('Book');
  await app.button('Save all to Puzzles').click();
  await expect(app.sheet).toContainText('Added 3 puzzles. Left out 1 duplicate in disguise.');
  await app.sheet.getByLabel('Order').selectOption('Easiest first');
  await expect(cardsOf(app)).toHaveText([/Book 4.*Easy/s, /Book 1/, /Book 2/]);
  await cardsOf(app).first().getByRole('button').first().click();
  await app.cell(1).click();
  await page.keyboard.press(SOLUTION[1]);
  const played = withDigit(STARTER, 1, SOLUTION[1]);
  await app.expectDigits(played);

  await page.keyboard.press('l');
  await tab(app, 'Backup').click();
  app.files.choose('all.ninebackup');
  await app.button('Save a backup').click();
  await expect(app.sheet).toContainText('Saved as all.ninebackup.');

  async function deleteBook() {
    await app.button('Select').click();
    await app.button('Select all 3').click();
    await app.button('Delete').click();
    await expect(cardsOf(app)).toHaveCount(0);
  }
  await tab(app, 'Collection').click();
  await deleteBook();
  await app.sheet.getByRole('button', { name: 'Undo' }).click();
  await deleteBook();
  await app.button('Reset view').click();
  await app.sheet.getByRole('button', { name: /^Easy 1 / }).click();
  await expect.poll(app.digits).not.toBe(played);
  const other = await app.digits();

  async function choose(name, contents) {
    await app.button('Puzzles').click();
    await tab(app, 'Backup').click();
    app.files.choose(name, contents);
    await app.button('Choose a backup').click();
  }
  await choose('cut.ninebackup', app.files.bytes('all.ninebackup').subarray(0, 900));
  await expect(app.sheet).toContainText('That backup is damaged or cut short');
  await page.keyboard.press('Escape');
  await choose('all.ninebackup');
  await expect(app.sheet).toContainText('Puzzles: 75.');
  await app.button('Replace').click();
  await expect(app.sheet).toContainText('Everything is now as in the backup.');
  await app.expectDigits(played);
  await app.button('Undo the restore').click();
  await expect(app.sheet).toContainText('as it was before the restore');
  await page.keyboard.press('Escape');

  await choose('all.ninebackup');
  await app.button('Merge').click();
  await expect(app.sheet).toContainText('The backup has been merged in.');
  await app.expectDigits(other);
  await tab(app, 'Collection').click();
  await expect(app.sheet).toContainText('75 puzzles');
  await app.sheet.getByRole('searchbox').fill('book 4');
  await app.sheet.getByRole('button', { name: /^Book 4 48 cells to go/ }).click();
  await app.expectDigits(played);
});
