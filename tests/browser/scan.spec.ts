import { mkdirSync, writeFileSync } from 'node:fs';

import { PUZZLE, SOLUTION, digitsOf } from '../support';
import { expect, test } from './app';
import { HANDS } from './hands';

const [mouse] = HANDS;
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** The editor has a board and a pad of its own, in front of the main ones. */
function editorOf(app) {
  const cells = app.sheet.getByRole('gridcell');
  const digits = async () => digitsOf(await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel)));
  return {
    cell: (index) => cells.nth(index),
    button: (name) => app.sheet.getByRole('button', { name, exact: true }),
    line: app.sheet.getByRole('status').filter({ hasText: 'given' }),
    alert: app.sheet.getByRole('alert'),
    expectCell: (index, words) => expect(cells.nth(index)).toHaveAccessibleName(new RegExp(`: ${words}$`)),
    expectDigits: (expected) => expect.poll(digits, { timeout: 60_000 }).toBe(expected),
  };
}

test.describe('mouse and keyboard', () => {
  test.use(mouse.device);

  test('a puzzle is entered by hand, kept over a restart, imported, and its roles corrected', async ({ app, page }) => {
    const editor = editorOf(app);
    const starter = await app.digits();
    await app.button('Scan').click();
    await editor.button('Manual entry').click();
    // The middle of a cell is its 5.
    await editor.cell(1).click({ button: 'right' });
    await editor.expectCell(1, 'candidates 1 2 3 4 6 7 8 9');
    await editor.cell(2).click();
    await editor.expectCell(2, 'given 5');
    await editor.expectCell(3, 'candidates 1 2 3 4 6 7 8 9');
    await page.keyboard.type('n5i');
    await expect(editor.alert).toHaveText('5 is repeated in r1c3, r1c4.');
    await editor.button('Reset').click();
    await editor.expectCell(1, 'candidates 1 2 3 4 5 6 7 8 9');
    await page.keyboard.press('Control+z');
    await editor.expectCell(3, 'marked as wrong, 5');
    await editor.button('Redo').click();

    await page.keyboard.type(`ppp${[...PUZZLE].map((digit) => `${digit.replace('.', '')}n`).join('')}ns3`);
    await expect(editor.line).toContainText('exactly one solution');
    await editor.expectCell(1, '3');
    await app.killAndRestart();
    await app.expectDigits(starter);
    await page.keyboard.press('o');
    await editor.button('Manual entry').click();
    await editor.button('Import').click();
    await editor.button('Show solution').click();
    await app.expectDigits(SOLUTION);

    await app.action('Undo').click();
    await app.action('More').click();
    await app.button('Edit the puzzle').click();
    await app.cell(1).click();
    await app.button('Make it a given').click();
    await expect(app.cell(1)).toHaveAccessibleName(/given 3$/);
    await page.keyboard.press('r');
    await expect(app.cell(1)).toHaveAccessibleName(/: 3$/);
  });

  test('whatever gives no board is explained', async ({ app, page }, testInfo) => {
    const editor = editorOf(app);
    const gridless = await app.card.screenshot();
    await app.button('Scan').click();
    await editor.button('From the clipboard').click();
    await expect(editor.alert).toContainText('no picture on the clipboard');
    for (const [name, contents, words] of [
      ['notes.heic', 'no picture', 'not a picture that Ninefold can read'],
      ['cut.png', gridless.subarray(0, 200), 'The picture is damaged'],
      ['huge.jpg', Buffer.alloc(49 << 20), '“huge.jpg” is more than 48 MB'],
    ]) {
      app.files.choose(name, contents);
      await editor.button('Choose a picture').click();
      await expect(editor.alert).toContainText(words);
    }

    await editor.button('Camera').click();
    await expect(editor.alert).toContainText('No camera was found');
    addCamera(testInfo, 'front.png', gridless);
    await editor.button('Try again').click();
    await expect(editor.button('Take the picture')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(app.sheet).toContainText('No grid was found');
    await page.keyboard.press('Escape');
    await expect(editor.button('Choose a picture')).toBeVisible();
  });
});

test.describe('touch', () => {
  test.use(SMALL_PHONE);

  test('manual entry fits the smallest phone, and the pad writes in each role', async ({ app }) => {
    const editor = editorOf(app);
    await app.button('Scan').tap();
    await editor.button('Manual entry').tap();
    await editor.cell(40).tap();
    for (const name of ['4', 'Next', 'Solved', '7', 'Next', 'Candidates', '1', 'Previous', 'Previous', 'Clear']) {
      await expect(editor.button(name)).toBeInViewport({ ratio: 1 });
      await editor.button(name).tap();
    }
    await editor.expectCell(41, '7');
    await editor.expectCell(42, 'candidates 2 3 4 5 6 8 9');
    await editor.button('Undo').tap();
    await editor.button('Import').tap();
    await expect(editor.button('Show solution')).toBeDisabled();
    await editor.button('Play').tap();
    await expect(app.cell(40)).toHaveAccessibleName(/given 4$/);
    expect(await app.candidates(42)).toEqual([...'235689']);
  });
});

/** The service's bridge has a camera for each picture in this folder. */
function addCamera(testInfo, name, picture) {
  mkdirSync(testInfo.outputPath('data', 'cameras'), { recursive: true });
  writeFileSync(testInfo.outputPath('data', 'cameras', name), picture);
}
