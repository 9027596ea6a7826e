import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';

test.use({ viewport: { width: 1440, height: 900 } });

const CELL = PUZZLE.indexOf('.');

test.beforeEach(async ({ app }) => {
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
});

async function clickCandidate(app, digit, button = 'left') {
  const { width } = await app.cell(CELL).boundingBox();
  const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map((third) => width * (0.2 + 0.3 * third));
  await app.cell(CELL).click({ position: { x, y }, button });
}

test('the mouse only selects in Play, and enters directly in Analyse', async ({ app }) => {
  const candidates = await app.candidates(CELL);
  const wrong = candidates.find((digit) => digit !== SOLUTION[CELL]);
  await clickCandidate(app, SOLUTION[CELL]);
  await expect(app.cell(CELL)).toHaveAttribute('aria-selected', 'true');
  await expect(app.action('Undo')).toBeDisabled();

  await app.button('Analyse').click();
  await clickCandidate(app, wrong, 'right');
  await expect.poll(() => app.candidates(CELL)).not.toContain(wrong);
  await clickCandidate(app, wrong, 'right');
  await expect.poll(() => app.candidates(CELL)).toEqual(candidates);
  await clickCandidate(app, SOLUTION[CELL]);
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
  await clickCandidate(app, 5);
  await app.expectDigits(PUZZLE);
});

test('the keyboard moves, enters, toggles, undoes and lists its keys', async ({ app, page }) => {
  const candidates = await app.candidates(CELL);
  for (let moves = 0; moves <= CELL; moves++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press(`Control+Digit${candidates[0]}`);
  await expect.poll(() => app.candidates(CELL)).toEqual(candidates.slice(1));
  await page.keyboard.press(`Shift+Digit${candidates[0]}`);
  await expect.poll(() => app.candidates(CELL)).toEqual(candidates);
  await page.keyboard.press(SOLUTION[CELL]);
  await page.keyboard.press('Delete');
  await page.keyboard.press('Control+z');
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
  await page.keyboard.press('Control+y');
  await app.expectDigits(PUZZLE);
  await page.keyboard.press('?');
  await expect(app.sheet).toContainText('Move the selection');
});

test('a puzzle can be typed in, and is named improper until it is whole', async ({ app, page }) => {
  await app.button('New').click();
  await app.button('Type it in').click();
  await expect(app.card).toContainText('several solutions');
  await page.keyboard.type(PUZZLE);
  await app.expectDigits(PUZZLE);
  await expect(app.card).toContainText('exactly one solution');
  await app.button('Done').click();
  await app.cell(PUZZLE.search(/\d/)).click();
  await page.keyboard.press('Delete');
  await expect(page.getByRole('status')).toContainText('is a given');
  await app.action('Undo').click();
  await expect(app.card).toContainText('Editing the puzzle');
});

test('a bad paste names its fault as text and keeps the board; clashing givens open for editing', async ({
  app,
  page,
}) => {
  await app.paste(`<b>Monday</b>\n${PUZZLE.slice(1)}`);
  await expect(page.getByRole('alert')).toContainText('Line 2: the puzzle has 80 cells');
  await expect(page.getByRole('textbox')).toHaveValue(/^<b>Monday/);
  await app.button('Close').click();
  await app.expectDigits(PUZZLE);

  await app.paste('33'.padEnd(81, '.'));
  await expect(app.card).toContainText('This puzzle has no solution');
  await app.button('Edit the puzzle').click();
  await page.keyboard.press('Delete');
  await expect(app.card).toContainText('several solutions');
});

test('technique settings, language and theme apply at once and survive a kill', async ({ app, page }) => {
  await app.button('Analyse').click();
  await app.button('Techniques').click();
  await app.button('Whip Rating').click();
  await expect(page.getByRole('switch', { name: /^Naked Pair/ })).not.toBeChecked();
  await app.button('Try Naked Single earlier').click();
  await expect(app.sheet.getByRole('listitem').nth(1)).toContainText('Naked Single');
  await app.button('Close').click();
  await expect(page.getByRole('region', { name: 'Path' })).toContainText(/hardest: (g-)?Whip\[\d+\]/);

  await app.action('More').click();
  await app.button('Help & Workspaces').last().click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await app.button('Dark').click();
  await app.button('简体中文').click();
  await app.button('关闭').click();
  await app.cell(CELL).click();
  await page.keyboard.press(`Control+Digit${SOLUTION[CELL]}`);
  await expect(app.card).toContainText('盘面有错误');
  await expect(app.button('已保存')).toBeVisible();

  await app.killAndRestart();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await app.button('回退 1 步').click();
  await app.button('技巧设置').click();
  await expect(app.button('Whip 评级')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.sheet.getByRole('listitem').nth(1)).toContainText('唯一余数');
});

test('a hint asked for right after a digit arrives, and previewing a step withdraws Apply', async ({ app, page }) => {
  await app.cell(CELL).click();
  await page.keyboard.type(`${SOLUTION[CELL]}ah`);
  await app.button('Which technique?').click();
  await app.button('Show the step').click();
  await page.getByRole('button', { name: 'singles to the end' }).click();
  await expect(app.action('Hint')).toBeVisible();
});

test('a played puzzle is still there after looking at others', async ({ app, page }) => {
  await app.cell(CELL).click();
  await page.keyboard.press(SOLUTION[CELL]);
  for (const name of ['Easy Clues to spare', 'Medium Mostly singles', 'Recent puzzle 2']) {
    await app.button('New').click();
    await page.getByRole('button', { name }).click();
    await expect(app.sheet).toBeHidden();
  }
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));
});
