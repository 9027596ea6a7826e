import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';

test.use({ viewport: { width: 1440, height: 900 } });

/** A different puzzle for each blank of `PUZZLE`. */
const MANY = [...PUZZLE].flatMap((digit, cell) => (digit === '.' ? [withDigit(PUZZLE, cell, SOLUTION[cell])] : []));

function drag(page, type, offered) {
  return page.evaluate(
    ({ type, offered: { file, others = [], ...texts } }) => {
      const dataTransfer = new DataTransfer();
      if (file) dataTransfer.items.add(new File([file], 'dropped.sdk'));
      for (const other of others) dataTransfer.items.add(new File([other], 'other.sdk'));
      for (const [kind, text] of Object.entries(texts)) dataTransfer.setData(`text/${kind}`, text);
      document.querySelector('main').dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
    },
    { type, offered },
  );
}

test('any puzzle of a long UTF-16 file can be picked, and the list stays for the next', async ({ app, page }) => {
  const lines = Array.from({ length: 300 }, (_, index) => MANY[index % MANY.length]);
  app.files.choose('week.sdm', Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, 'utf16le'));
  await app.button('Import').click();
  await app.button('Open a file').click();
  await expect(app.sheet).toContainText(/week\.sdm.*300 puzzles found/s);
  await app.button('Next puzzles').click();
  await expect(app.sheet).toContainText('Open puzzle 24');
  await page.getByRole('spinbutton').fill('295');
  await page.keyboard.press('Enter');
  await expect(app.button('Next puzzles')).toBeDisabled();
  await page.getByRole('button', { name: 'Open puzzle 300' }).click();
  await app.expectDigits(lines[299]);

  await page.keyboard.press('Control+o');
  await page.getByRole('button', { name: 'Open puzzle 296' }).click();
  await app.expectDigits(lines[295]);
  await app.button('Go back').click();
  await app.expectDigits(lines[299]);

  await app.button('Import').click();
  app.files.choose('huge.txt', Buffer.alloc(9 << 20));
  await app.button('Open a file').click();
  await expect(page.getByRole('alert')).toHaveText('“huge.txt” is more than 8 MB, too large to open here.');
  await app.button('Close').click();
  await app.expectDigits(lines[299]);
});

/** As a browser copies it: only the HTML has the empty cells. */
const WEB_TABLE = {
  plain: MANY[3].replaceAll('.', ''),
  html: `<table>${MANY[3].replaceAll(/.{9}/g, (row) => `<tr><td>${[...row].join('<td>').replaceAll('.', '')}`)}</table>`,
};

test('a dropped file, text, link or table opens, and so does a link from the system', async ({ app, page }) => {
  await drag(page, 'dragenter', {});
  await expect(page.getByText('Drop to import')).toBeVisible();
  for (const [index, offered] of [
    { file: MANY[0].replaceAll(/.{9}/g, '$&\n') },
    { plain: MANY[1] },
    { 'uri-list': `https://example.com/?puzzle=${MANY[2]}` },
    WEB_TABLE,
  ].entries()) {
    await drag(page, 'drop', offered);
    await app.expectDigits(MANY[index]);
  }
  await expect(page.getByText('Drop to import')).toBeHidden();
  await drag(page, 'drop', { file: MANY[4].replaceAll('.', '#'), others: MANY.slice(5, 7) });
  await expect(page.getByText('Only “dropped.sdk” was read. Open the other 2 files one at a time.')).toBeVisible();
  await app.expectDigits(MANY[4]);
  await expect(app.board).toHaveAccessibleName('Sudoku board');

  await page.evaluate((text) => window.arrive({ kind: 'text', text }), `ninefold://open/${PUZZLE}`);
  await app.expectDigits(PUZZLE);
  await drag(page, 'drop', { file: MANY[0].slice(1), others: [MANY[1]] });
  await expect(app.sheet).toContainText('Open the other file by itself.');
  await expect(page.getByRole('alert')).toContainText('Line 1: the puzzle has 80 cells');
  await app.button('Close').click();
  await app.expectDigits(PUZZLE);

  const path = app.files.handOver('handed.sdk', MANY[2]);
  await page.evaluate((path) => window.arrive({ kind: 'file', path, others: 3 }), path);
  await expect(page.getByText('Only “handed.sdk” was read. Open the other 3 files one at a time.')).toBeVisible();
  await app.expectDigits(MANY[2]);
});

test('pastes that come faster than they open are opened in turn', async ({ app, page }) => {
  await page.evaluate((texts) => texts.forEach((text) => window.arrive({ kind: 'text', text })), MANY.slice(0, 3));
  await app.expectDigits(MANY[2]);
  await app.button('Go back').click();
  await app.expectDigits(MANY[1]);
  await expect(app.sheet).toHaveCount(0);
});

test('preferring the clipboard, Import opens a new puzzle there at once and else the sheet', async ({ app, page }) => {
  const copy = (text) => page.evaluate((text) => (window.clipboardText = text), text);
  await copy(PUZZLE);
  await app.button('Import').click();
  await page.getByRole('switch', { name: 'Prefer the clipboard' }).click();
  await app.button('Close').click();
  expect(await app.digits()).not.toBe(PUZZLE);
  await app.button('Import').click();
  await app.expectDigits(PUZZLE);
  for (const text of [PUZZLE, 'a shopping list']) {
    await copy(text);
    await app.button('Import').click();
    await expect(page.getByRole('textbox')).toHaveValue('');
    await app.button('Close').click();
  }
});

test('the board is copied, saved and appended in a format that is remembered', async ({ app, page }) => {
  const line = (puzzle) => `:0000:x:${puzzle}:::`;
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  await app.action('More').click();
  for (const name of ['Export', 'Library line', 'Copy']) await app.button(name).click();
  await expect.poll(() => page.evaluate(() => window.clipboardText)).toBe(line(PUZZLE));

  await expect(page.getByLabel('Saved', { exact: true })).toBeAttached();
  await app.killAndRestart();
  await page.keyboard.press('Control+e');
  app.files.cancel();
  await app.button('Save…').click();
  app.files.choose('missing/one.txt');
  await app.button('Save…').click();
  await expect(page.getByRole('alert')).toContainText('“one.txt” could not be written');
  app.files.choose('one.txt', 'old');
  await app.button('Save…').click();
  await expect(page.getByText('Saved as one.txt')).toBeVisible();
  expect(app.files.text('one.txt')).toBe(`${line(PUZZLE)}\n`);

  await page.keyboard.press('Control+e');
  app.files.choose('games.xml', '<opensudoku/>');
  await app.button('Append…').click();
  await expect(page.getByRole('alert')).toContainText('“games.xml” is not a plain list');
  app.files.choose('list.txt', `Mine\r\n${MANY[0]}`);
  await app.button('Append…').click();
  await expect(app.sheet).toBeHidden();
  await app.paste(MANY[1]);
  await app.expectDigits(MANY[1]);
  await page.keyboard.press('Control+e');
  await app.button('Append to list.txt').click();
  await expect
    .poll(() => app.files.text('list.txt'))
    .toBe(`Mine\r\n${MANY[0]}\r\n${line(PUZZLE)}\r\n${line(MANY[1])}\r\n`);
  expect(app.files.text('games.xml')).toBe('<opensudoku/>');
});

test('a web table pasted into the import sheet keeps its empty cells', async ({ app, page }) => {
  await app.button('Import').click();
  await page.getByRole('textbox').evaluate((box, offered) => {
    const clipboardData = new DataTransfer();
    for (const [type, text] of Object.entries(offered)) clipboardData.setData(`text/${type}`, text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, WEB_TABLE);
  await app.sheet
    .getByRole('button')
    .filter({ has: page.locator('.title') })
    .click();
  await app.expectDigits(MANY[3]);
});
