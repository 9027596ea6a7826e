import { expect, test, withDigit } from './app';
import { PUZZLE } from '../support';
import { HANDS } from './hands';

/** Made by the project's generator. `#` is black, and `a` to `i` are black clues. */
const EASY = '##.2#..7.#...63.5.#.gi..4..a..........##.#h.....6.7.3#....7##8#.4......#....h2.#c';
const SOLUTION = '..12.6578.82163754.1793542615832469767..1.84582564793.43657..8.74385126.5647821.3';
const EXTREME = '..ih#a....4..........3..72##.......#a...#.5.##.71..34##....28.5..3.........#f##..';

const cluesOf = (letters) => letters.replace(/[a-i]/g, (letter) => letter.charCodeAt(0) - 96).replaceAll('#', '.');
const cellsOf = (pattern) => [...EASY].flatMap((letter, cell) => (pattern.test(letter) ? [cell] : []));
const [MOUSE, TOUCH] = HANDS;

test.describe('by touch', () => {
  test.use(TOUCH.device);

  test('a Straights puzzle is entered, played and finished', async ({ app, page }) => {
    test.slow();
    async function enter(cell, digit) {
      await app.cell(cell).tap();
      await app.key(digit).tap();
    }

    await app.button('New').tap();
    await app.sheet.getByRole('button', { name: 'Straights' }).tap();
    await app.button('Type it in').tap();
    await expect(app.board).toHaveAccessibleName('Straights board');
    for (const cell of cellsOf(/[#a-i]/).filter((cell) => cell < 40)) await app.cell(cell).tap();
    await expect(page.getByRole('gridcell', { name: /black/ })).toHaveCount(cellsOf(/[#a-i]/).length);
    await app.button('Clues').tap();
    for (const cell of cellsOf(/[1-9a-i]/)) await enter(cell, SOLUTION[cell]);
    await expect(app.card).toContainText('exactly one solution');
    await expect(app.cell(20)).toHaveAccessibleName('Row 3, column 3: black, given 7');
    await app.button('Solved digits').tap();
    await enter(5, 6);
    await expect(app.cell(5)).toHaveAccessibleName('Row 1, column 6: 6');
    await app.button('Done').tap();
    await expect(app.card).toContainText('Easy');

    await enter(2, 4);
    await expect(app.card).toContainText('The digits in r1c3–r1c4 are too far apart to make a straight.');
    await expect(app.cell(3)).toHaveText('In a broken straight');
    await app.key(2).tap();
    await expect(app.card).toContainText('The digit 2 repeats in a row or column.');
    await app.button('Rewind 2 moves').tap();
    await app.action('Notes').tap();
    await enter(2, 9);
    await enter(2, 3);
    await expect.poll(() => app.candidates(2)).not.toContain('3');
    await app.action('Notes').tap();
    await expect(app.button('Saved')).toBeVisible();

    await app.killAndRestart();
    await app.expectDigits(withDigit(cluesOf(EASY), 5, 6));
    await app.action('Hint').tap();
    await expect(app.card).toContainText('Where to look');
    await app.action('Hint').tap();
    await app.action('Hint').tap();
    await expect(app.card).toContainText(/Remove \d|Place \d/);
    await app.action('Apply').tap();
    await expect(app.card).toContainText('cells to go');

    const digits = await app.digits();
    for (const cell of cellsOf(/\./).filter((cell) => digits[cell] === '.')) await enter(cell, SOLUTION[cell]);
    await expect(app.card).toContainText('Solved!');
    await app.expectDigits(SOLUTION);
  });
});

test.describe('by mouse and keyboard', () => {
  test.use(MOUSE.device);

  test('a pasted Straights puzzle is explained, explored and sent on, without the Sudoku tools', async ({
    app,
    page,
  }) => {
    await app.button('Analyse').click();
    await page.getByRole('tab', { name: 'Grade' }).click();
    await app.paste(EXTREME);
    await expect(page.getByRole('tab')).toHaveText(['Path', 'Marks']);
    await page.keyboard.press('w');
    await page.keyboard.press('s');
    await expect(page.getByRole('main')).toContainText(
      'This works only on a Sudoku, and the board holds a Straights puzzle.',
    );
    await page
      .getByRole('button', { name: /Starfish/ })
      .first()
      .click();
    await expect(app.card).toContainText(/(Rows|Columns) (\d, ){3}\d and \d must each hold \d/);
    await page.keyboard.press('e');
    await expect(app.card).toContainText(/So (remove|row|column)/);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');

    const hand = MOUSE.handOf(app, page);
    await page.getByRole('tab', { name: 'Marks' }).click();
    await hand.button('Explore');
    await hand.add('2r1c1');
    await hand.expect('r1c2', /5/);

    await page.keyboard.press('Control+e');
    await app.button('Copy').click();
    const link = await page.evaluate(() => window.clipboardText);
    expect(link).toMatch(/\?bd=\d{162}$/);
    await app.paste(PUZZLE);
    await expect(page.getByRole('tab')).toHaveCount(5);
    await app.paste(`${link.slice(-162, -81)}\n${link.slice(-81)}`);
    await app.expectDigits(cluesOf(EXTREME));
    await app.paste(link.slice(0, -1));
    await expect(app.sheet).toContainText('there are 161 characters, but a Straights puzzle has');
    await page.keyboard.press('Escape');

    await page.keyboard.press('Control+n');
    await app.button('How to play').click();
    await app.button('Strategies').click();
    await app.sheet.getByRole('button', { name: /^Sure Candidates/ }).click();
    await app.button('Explain').click();
    await expect(app.sheet).toContainText(/is sure to use \d/);
    await page.keyboard.press('Escape');
  });
});
