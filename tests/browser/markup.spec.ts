/** What a user types stays text, wherever it is shown or written. */

import { MARKUP, PUZZLE } from '../support';
import { expect, test } from './app';

test('names, notes, titles and file names with markup stay text', async ({ app, page }) => {
  const close = () => page.keyboard.press('Escape');
  const clipboard = () => page.evaluate(() => window.clipboardText);
  async function expectAsText(place, text = MARKUP) {
    await expect(place).toContainText(text);
    await expect(page.locator('[data-markup]')).toHaveCount(0);
    await expect(page).toHaveTitle('Ninefold');
  }
  async function save(button, file) {
    app.files.choose(file);
    await app.button(button).click();
    await expectAsText(page.locator('body'), file);
    return app.files.bytes(file).toString('latin1');
  }

  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  await page.keyboard.press('Control+s');
  for (const field of ['Name', 'Comment', 'Collection']) await app.sheet.getByLabel(field).fill(MARKUP);
  await app.button('Save').click();
  await expect(app.sheet).toHaveCount(0);
  await app.board.press('l');
  await app.sheet.getByRole('searchbox').fill(MARKUP);
  await expect(app.sheet.getByRole('listitem')).toHaveCount(1);
  await expectAsText(app.sheet.getByRole('listitem'));
  await app.button(`Details of ${MARKUP}`).click();
  await expect(app.sheet.getByLabel('Comment')).toHaveValue(MARKUP);
  await close();
  await app.killAndRestart();

  await app.board.press('Control+s');
  await expectAsText(app.sheet, `already saved, as “${MARKUP}”`);
  await close();

  // A toast. Windows allows no angle brackets in a file's name.
  const file = `${process.platform === 'win32' ? '' : '<b data-markup>'}&amp; {{name}} $&`;
  await app.action('More').click();
  await app.button('Export').click();
  await save('Save…', `${file}.txt`);
  if (await app.sheet.count()) await close();

  await app.action('More').click();
  await app.button('Print').click();
  await page.getByLabel('Title', { exact: true }).fill(MARKUP);
  expect(await save('SVG', `${file}.svg`)).not.toContain('data-markup');
  // The title is in the PDF's XML metadata too.
  const pdf = await save('Save PDF', `${file}.pdf`);
  expect(/<dc:title>.*<\/dc:title>/s.exec(pdf)[0]).toContain('=&lt;b data-markup&gt;');
  await close();

  await app.button('Analyse').click();
  // A forum would take a name for its own markup, so a post has none.
  await app.button('Copy').click();
  await expect.poll(clipboard).toContain('[/code]');
  expect(await clipboard()).not.toContain('data-markup');

  await page.getByRole('tab', { name: 'TLG' }).click();
  await page.getByRole('switch', { name: 'Edit truths and links' }).click();
  await app.button('Save or share…').click();
  for (const field of ['Title', 'Tags', 'Source', 'Notes']) await app.sheet.getByLabel(field).fill(MARKUP);
  await app.button('Copy one line').click();
  await app.button('Add to the library').click();
  await app.sheet.getByRole('searchbox').fill(MARKUP);
  await expectAsText(app.sheet.getByRole('listitem'));
  await close();

  // A case is posted as a line of text, or as a picture.
  await expect.poll(clipboard).toContain('YZFTLG');
  await app.paste(await clipboard());
  await expectAsText(app.sheet);
  await app.button('Load this case').click();
  await expect(app.sheet).toHaveCount(0);
  await expectAsText(page.getByRole('switch', { name: 'Edit truths and links' }));
  await app.board.press('p');
  expect(await save('Save SVG', `${file} board.svg`)).not.toContain('data-markup');
});
