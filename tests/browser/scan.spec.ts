import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';

import { PUZZLE, SOLUTION, digitsOf } from '../support';
import { expect, test, withDigit } from './app';
import { HANDS, PHONES } from './hands';

const [mouse] = HANDS;
const OTHER = withDigit(PUZZLE, 1, SOLUTION[1]);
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

/** The app's own picture of `PUZZLE`. It leaves `OTHER` on the board. */
async function pictureOfPuzzle(app, page, format) {
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  await page.keyboard.press('p');
  app.files.choose(`board.${format}`);
  await app.button(`Save ${format}`).click();
  await expect(app.sheet).toHaveCount(0);
  await app.paste(OTHER);
  await app.expectDigits(OTHER);
  return app.files.bytes(`board.${format}`);
}

/** Makes these the saved draft's only doubts, so that the test does not depend on what the reader finds hard. */
function doubt(testInfo, cells) {
  const doubts = cells.map((cell) => `'$.squares[${cell}].doubt', 'unsure'`);
  const sure = `replace(replace(value, '"unsure"', 'null'), '"repaired"', 'null')`;
  const update = `UPDATE settings SET value = json_set(${sure}, ${doubts}) WHERE name = 'scan-draft'`;
  const script = 'import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])';
  execFileSync('python3', ['-c', script, testInfo.outputPath('data', 'ninefold.sqlite'), update]);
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

  test('a dropped picture is reviewed, kept over a restart, and imported for a hint', async ({
    app,
    page,
  }, testInfo) => {
    const editor = editorOf(app);
    // The reader has no SVG, so this one goes through the web view.
    await page.evaluate(
      (svg) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([svg], 'board.svg'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      String(await pictureOfPuzzle(app, page, 'SVG')),
    );
    await editor.expectDigits(PUZZLE);
    await expect(editor.line).toContainText('exactly one solution');
    await app.sheet.getByRole('img', { name: 'The straightened picture' }).click();
    await expect(editor.cell(40)).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.type('g7');
    await expect(editor.line).toContainText('no solution');

    doubt(testInfo, [2, 40, 80]);
    await app.killAndRestart();
    await app.expectDigits(OTHER);
    await app.button('Scan').click();
    await editor.button('Review').click();
    await expect(editor.line).toContainText('3 unsure');
    await expect(editor.cell(2)).toHaveText('unsure');
    await page.keyboard.type('uu');
    await editor.button('Looks right').click();
    await page.keyboard.type('u5');
    await editor.expectDigits(PUZZLE);
    await expect(editor.line).toContainText('1 unsure');

    await editor.button('Full screen').click();
    await expect.poll(() => app.sheet.boundingBox()).toEqual({ x: 0, y: 0, ...mouse.device.viewport });
    await expect.poll(() => app.device.isFullscreen).toBe(true);
    await page.keyboard.press('Escape');
    await expect.poll(() => app.device.isFullscreen).toBe(false);
    // A window that was full before stays so.
    app.device.isFullscreen = true;
    await page.keyboard.type('ff');
    await expect(editor.button('Full screen')).toBeVisible();
    await page.keyboard.press('i');
    await expect(app.sheet.last()).toContainText('1 unsure cell has not been checked');
    await editor.button('Hint').click();
    await app.expectDigits(PUZZLE);
    await expect(app.button('Which technique?')).toBeVisible();
    expect(app.device.isFullscreen).toBe(true);
  });

  test('the second camera takes the picture, and its corners are adjusted', async ({ app, page }, testInfo) => {
    const editor = editorOf(app);
    addCamera(testInfo, 'back.png', await app.card.screenshot());
    addCamera(testInfo, 'front.png', await pictureOfPuzzle(app, page, 'PNG'));
    await app.button('Scan').click();
    for (const name of ['Camera', 'Switch camera', 'Take the picture']) await editor.button(name).click();
    await editor.expectDigits(PUZZLE);
    await editor.cell(0).click();
    await editor.button('Clear').click();

    await editor.button('Adjust corners').click();
    const [corner, opposite] = [editor.button('Corner 1'), editor.button('Corner 3')];
    await corner.hover();
    const [from, beyond] = [await corner.boundingBox(), await opposite.boundingBox()];
    await page.mouse.down();
    await page.mouse.move(beyond.x, beyond.y);
    await expect(app.sheet.getByRole('img', { name: 'Magnifier' })).toBeVisible();
    await page.mouse.up();
    await editor.button('Read the grid').click();
    await expect(editor.alert).toContainText('do not enclose a grid');
    await page.mouse.move(beyond.x - 12, beyond.y - 12);
    await page.mouse.down();
    await page.mouse.move(from.x + from.width / 2 - 12, from.y + from.height / 2 - 12);
    await page.mouse.up();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await editor.expectDigits(PUZZLE);

    for (const name of ['New scan', 'Bring back the earlier scan', 'Review']) await editor.button(name).click();
    await editor.expectDigits(withDigit(PUZZLE, 0, '.'));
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

for (const [name, viewport] of Object.entries(PHONES)) {
  test.describe(name, () => {
    test.use({ ...SMALL_PHONE, viewport });

    test('a picture is scanned by touch, and Back returns to its review', async ({ app, page }) => {
      const editor = editorOf(app);
      app.files.choose('photo.png', await pictureOfPuzzle(app, page, 'PNG'));
      await app.button('Scan').tap();
      await editor.button('Choose a picture').tap();
      await editor.expectDigits(PUZZLE);
      await editor.button('Import').tap();
      await expect(app.sheet).toHaveCount(2);
      await page.evaluate(() => history.back());
      await expect(app.sheet).toHaveCount(1);
      for (const name of ['Import', 'Play']) await editor.button(name).tap();
      await app.expectDigits(PUZZLE);
    });
  });
}

test.describe('a phone', () => {
  test.use({ ...SMALL_PHONE, phone: 'android' });

  test('the rear camera gives a photo, whose row in view follows the selection', async ({ app, page }) => {
    const editor = editorOf(app);
    const buffer = await pictureOfPuzzle(app, page, 'PNG');
    const openCamera = async () =>
      (await Promise.all([page.waitForEvent('filechooser'), editor.button('Camera').tap()]))[0];
    await app.button('Scan').tap();
    const refused = (await openCamera()).element();
    expect(await refused.evaluate(({ outerHTML }) => outerHTML)).toContain('accept="image/*" capture="environment"');
    await refused.dispatchEvent('cancel');
    await expect(editor.alert).toContainText('No photo was taken');
    await (await openCamera()).setFiles({ name: 'photo', mimeType: 'image/png', buffer });
    await editor.expectDigits(PUZZLE);

    const picture = app.sheet.getByRole('img', { name: 'The straightened picture' });
    await editor.cell(76).tap();
    await editor.button('Next').tap();
    const { x, y, width, height } = await picture.locator('..').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height - 10);
    await expect(editor.cell(76)).toHaveAttribute('aria-selected', 'true');
    for (const name of ['Import', 'Play']) await editor.button(name).tap();
    await app.expectDigits(PUZZLE);
  });
});

/** The service's bridge has a camera for each picture in this folder. */
function addCamera(testInfo, name, picture) {
  mkdirSync(testInfo.outputPath('data', 'cameras'), { recursive: true });
  writeFileSync(testInfo.outputPath('data', 'cameras', name), picture);
}
