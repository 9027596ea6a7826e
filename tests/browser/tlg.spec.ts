import { expect, test } from './app';

/** The 7s of columns 2 and 7 lie in rows 4 and 9. */
const X_WING =
  ':0000:x:1+27+39+5+846+56+31+8+42..8+9+4+6+72+53+1..82.+6...+9.+25.+7.6+8.+4.+9381...+8.+4.+391.4.9+7.+1+6+8...+186+9..4:::';
const ELIMINATIONS = 'r4c1<>7, r4c8<>7, r4c9<>7, r9c1<>7, r9c8<>7';
const BUG =
  ':0000:x:+5+96+4..1+3+7+7+2+8+5139+64+4+13+6+9+7+2858....4+6+7.+672.51+3+4.9..7.+6+5+2.2.+7+1+6+9.5316.+37..+92+3.+9.4.+71+6:::';

const cellAt = (row, column) => 9 * (row - 1) + column - 1;

/** Where a candidate such as "7r4c2" is on the screen. */
async function spot(app, candidate) {
  const [digit, row, column] = candidate.split(/[rc]/).map(Number);
  const { x, y, width } = await app.cell(cellAt(row, column)).boundingBox();
  const along = (third) => width * (0.5 + 0.29 * (third - 1));
  return [x + along((digit - 1) % 3), y + along(Math.floor((digit - 1) / 3))];
}

async function openEditor(app, page) {
  await app.paste(X_WING);
  await expect.poll(() => app.candidates(cellAt(4, 2))).toContain('7');
  await app.button('Analyse').click();
  await page.getByRole('tab', { name: 'TLG' }).click();
  await page.getByRole('switch', { name: 'Edit truths and links' }).click();
  await expect(app.card).toContainText('Truths: exactly one');
}

/** A grid on which every other cell has all nine candidates. */
async function importGrid(app, cells) {
  await app.button('Import a grid…').click();
  const words = Array.from({ length: 81 }, (_, cell) => cells[cell] ?? '123456789');
  await app.sheet.getByRole('textbox').fill(words.join(' '));
  await app.button('Use this grid').click();
  await app.expectDigits('.'.repeat(81));
}

async function type(page, notation) {
  const field = page.getByRole('textbox', { name: 'Notation' });
  await field.fill(notation);
  await field.press('Enter');
  await expect(field).toHaveValue('');
}

async function expectXWing(app) {
  await expect(app.card).toContainText(/5 eliminations\s*Rank 0/);
  await expect(app.card).toContainText(ELIMINATIONS);
  await expect(app.board.locator('.elimination')).toHaveCount(5);
  await expect(app.board.locator('[data-set]')).toHaveCount(4);
}

test.describe('with a mouse', () => {
  test('an X-Wing is built, found, outdated, restored and applied', async ({ app, page }) => {
    await openEditor(app, page);
    const digits = await app.digits();
    for (const candidate of ['7r4c2', '7r9c2']) await page.mouse.click(...(await spot(app, candidate)));
    await page.keyboard.down('Control');
    await page.mouse.click(...(await spot(app, '7r4c7')));
    await page.keyboard.up('Control');
    await page.getByRole('group', { name: 'Truth' }).getByRole('button', { name: 'Column' }).click();
    await app.action('Find').click();
    await expectXWing(app);
    expect(await app.digits()).toBe(digits);

    await app.button('Delete 7C7').click();
    await expect(app.board.locator('.elimination')).toHaveCount(0);
    await app.action('Undo').click();
    await expectXWing(app);

    await app.button('Apply').click();
    await page.getByRole('switch', { name: 'Edit truths and links' }).click();
    await expect(app.action('Hint')).toBeVisible();
    expect(await app.candidates(cellAt(4, 1))).not.toContain('7');
  });

  test('a typed case survives a restart, and goes through the library, a file and text', async ({ app, page }) => {
    await openEditor(app, page);
    await type(page, '7C2');
    await app.board.focus();
    const toR4c7 = ['Down', 'Down', 'Down', 'Down', 'Left', 'Left', 'Left'].map((way) => `Arrow${way}`);
    for (const key of [...toR4c7, '7', ...Array(4).fill('ArrowUp'), '7', 'f']) await page.keyboard.press(key);
    await expectXWing(app);
    await app.killAndRestart();
    await expectXWing(app);

    await app.button('Save or share…').click();
    await app.sheet.getByLabel('Title').fill('<b>Fish</b>');
    await app.button('Copy one line').click();
    await app.button('Add to the library').click();
    app.files.choose('fish.tlgdb');
    await app.button('Export all…').click();
    await expect(app.sheet.getByRole('status')).toHaveText('Saved as fish.tlgdb.');
    const bytes = app.files.bytes('fish.tlgdb');
    app.files.choose('again.tlgdb', bytes);
    await app.sheet.getByRole('button', { name: 'Import…' }).click();
    await app.button('Add at the end').click();
    await expect(app.sheet.getByRole('listitem')).toHaveText([/<b>Fish<\/b>/, /<b>Fish<\/b>/]);
    app.files.choose('cut.tlgdb', bytes.subarray(0, 1000));
    await app.sheet.getByRole('button', { name: 'Import…' }).click();
    await expect(app.sheet.getByRole('alert')).toContainText('should be 2112 bytes long');
    await page.keyboard.press('Escape');

    await app.button('Clear TLG state').click();
    await app.paste(await page.evaluate(() => window.clipboardText));
    await expect(app.sheet).toContainText('2 truths · 2 links');
    await expect(app.board.locator('[data-set]')).toHaveCount(0);
    await app.button('Load this case').click();
    await expectXWing(app);
  });

  test('on a grid of its own, one rectangle is an AUR, a DAUR and a GUR in turn', async ({ app, page }) => {
    await openEditor(app, page);
    const digits = await app.digits();
    await importGrid(app, { 0: '12', 3: '12', 9: '12', 12: '123' });
    const press = async (candidates, options) => {
      for (const candidate of candidates.split(' ')) await page.mouse.click(...(await spot(app, candidate)), options);
    };
    const expectFound = async (words) => {
      await app.action('Find').click();
      await expect(app.card).toContainText(words);
    };
    const corners = '1r1c1 1r1c4 1r2c1 1r2c4';
    // No cell has a 9, so these fall on empty spots.
    await press('9r1c1 9r1c4 9r2c1 9r2c4');
    await expect(page.getByRole('heading', { name: '4 truths' })).toBeVisible();

    await app.button('AUR').click();
    await press('1r1c1 2r2c4');
    await expectFound(/r2c4=3.*1 rectangle/);
    await app.button('Delete 2r2c4').click();
    await expectFound('AUR 1 must be two diagonal candidates');
    await app.button('Delete AUR 1').click();

    await app.button('DAUR').click();
    await type(page, '12r12c14');
    await expectFound(/r2c4=3.*1 rectangle/);
    await app.button('Delete DAUR').click();

    await app.button('GUR').click();
    await press(corners, { button: 'right' });
    await app.button('GUR cells').click();
    await expectFound(/r2c4=3.*1 cloud/);

    await press('2r1c1', { button: 'right' });
    await app.button('Remove from the grid').click();
    await expectFound('r1c1=1');

    await page.getByRole('switch', { name: 'Edit truths and links' }).click();
    await app.expectDigits(digits);
  });

  test('a contradiction and a search cut short are not shown as "nothing follows"', async ({ app, page }) => {
    await openEditor(app, page);
    await importGrid(app, { 0: '12', 1: '12', 2: '12' });
    await type(page, '9N9');
    await app.action('Find').click();
    await expect(app.card).toContainText('Nothing follows');
    await type(page, '1N123');
    await app.action('Find').click();
    await expect(app.card).toContainText('The premises contradict each other');

    await app.action('Undo').click();
    await app.button('GUR').click();
    await type(page, '123456789r789c123456789');
    await app.action('Find').click();
    await expect(app.card).toContainText(/Incomplete.*too many fillings/);
  });

  test('a worked case can be opened as a puzzle', async ({ app, page }) => {
    await openEditor(app, page);
    await app.button('Examples').click();
    await app.sheet.getByRole('button', { name: /^XY-Wing/ }).click();
    await expect(app.card).toContainText('r7c2<>5');
    const digits = await app.digits();
    await app.button('Open it as a puzzle').click();
    await expect(app.action('Hint')).toBeVisible();
    await app.expectDigits(digits);
  });

  test('a hint opens in TLG, and is still there afterwards', async ({ app, page }) => {
    for (const words of ['1 of 3', '2 of 3', 'Place ']) {
      await page.keyboard.press('h');
      await expect(app.card).toContainText(words);
    }
    const [, digit, cell] = /Place (\d) in (r\dc\d)/.exec(await app.card.textContent());
    await app.button('Open in TLG').click();
    await expect(app.card).toContainText('1 truth');
    await expect(app.card).toContainText(`${cell}=${digit}`);
    await app.button('Play').click();
    await expect(app.card).toContainText(`Place ${digit} in ${cell}`);
  });

  test('a step of the path opens in TLG on its own grid, and the puzzle is left alone', async ({ app, page }) => {
    const digits = await app.digits();
    await app.button('Analyse').click();
    const path = page.getByRole('region', { name: 'Path' });
    await path.getByText(/\d+ singles/).click();
    await path
      .getByRole('button', { name: /Single/ })
      .nth(3)
      .click();
    await expect(app.card).toContainText('Place ');
    const [, digit, cell] = /Place (\d) in (r\dc\d)/.exec(await app.card.textContent());
    const previewed = await app.digits();
    await app.button('Open in TLG').click();
    await expect(app.card).toContainText(/1 placement.*1 truth/);
    await expect(app.card).toContainText(`${cell}=${digit}`);
    await app.expectDigits(previewed);
    await app.button('Apply').click();
    await expect.poll(app.digits).not.toBe(previewed);
    await page.getByRole('switch', { name: 'Edit truths and links' }).click();
    await app.expectDigits(digits);
  });

  test('a step with no such form says why', async ({ app, page }) => {
    await app.paste(BUG);
    await app.button('Analyse').click();
    await page.getByRole('region', { name: 'Path' }).getByRole('button', { name: /BUG/ }).click();
    await app.button('Open in TLG').click();
    await expect(app.card.getByRole('status')).toContainText('A BUG is a fact about the whole grid');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('an X-Wing is built by taps, long presses and the keypad, and is pictured', async ({ app, page }) => {
    await openEditor(app, page);
    const place = await app.board.boundingBox();
    for (const candidate of ['7r4c2', '7r9c2']) await page.touchscreen.tap(...(await spot(app, candidate)));

    const screen = await page.context().newCDPSession(page);
    // The third hold takes back the second.
    for (const [candidate, selected] of [
      ['7r4c7', '1 candidate selected'],
      ['7r4c1', '2 candidates selected'],
      ['7r4c1', '1 candidate selected'],
    ]) {
      const [x, y] = await spot(app, candidate);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
      await expect(app.card).toContainText(selected);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await page.getByRole('group', { name: 'Truth' }).getByRole('button', { name: 'Column' }).tap();
    await app.action('Find').tap();
    await expectXWing(app);

    await app.action('Undo').tap();
    await app.action('Keypad').tap();
    for (const row of [4, 9]) {
      await app.cell(cellAt(row, 7)).tap();
      await app.key(7).tap();
    }
    await app.action('Find').tap();
    await expectXWing(app);
    expect(await app.board.boundingBox()).toEqual(place);

    app.files.choose('proof.svg');
    for (const name of ['Capture', 'Save SVG']) await app.button(name).tap();
    await expect.poll(() => app.files.text('proof.svg')).toMatch(/>5 eliminations<.*>7C2 7C7<.*>7r4 7r9</);

    await page.setViewportSize({ width: 320, height: 568 });
    await page.getByRole('combobox', { name: 'Input mode' }).selectOption('Links');
    await expect(app.card).toContainText('Links: at most one');
  });
});
