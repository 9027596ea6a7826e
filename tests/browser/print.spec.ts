import { expect, test } from './app';
import { HANDS } from './hands';

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    test('the board, the queue and a booklet are previewed and saved', async ({ app, page }) => {
      const hand = handOf(app, page);
      const source = (name) => page.getByRole('group', { name: 'What to print' }).getByRole('button', { name });
      const title = page.getByLabel('Title', { exact: true });
      const pageShown = (name) => expect(app.sheet.getByRole('img', { name })).toBeVisible();
      async function save(button, file) {
        app.files.choose(file);
        await hand.button(button);
        await expect(app.sheet).toContainText(`Saved as ${file}`);
        return app.files.bytes(file).toString('latin1');
      }

      await hand.press(app.action('More'));
      await hand.button('Print');
      await title.fill('<b>周六</b> 🙂');
      await expect(app.sheet).toContainText('cannot be printed: 🙂');
      expect(await save('Save PDF', 'one.pdf')).toMatch(/^%PDF.*NotoSansCJK/s);
      expect(app.files.dialogs.at(-1).defaultPath).toBe('b 周六 b.pdf');
      expect(await save('SVG', 'one.svg')).toMatch(/^<svg/);

      await hand.press(app.button('Print later').last());
      await hand.button('Add the board');
      await expect(source('Print later')).toHaveText('Print later · 2');
      await hand.press(page.getByRole('group', { name: 'Per page' }).getByRole('button', { name: '1' }));
      await pageShown('Page 1 of 2');
      expect(await save('PNG', 'two.zip')).toMatch(/^PK.*1\.png.*2\.png/s);
      await hand.button('Empty the queue');
      await expect(app.button('Save PDF')).toHaveCount(0);
      await hand.press(app.sheet.getByRole('button', { name: 'Undo' }));
      await pageShown('Page 1 of 2');

      for (const button of ['Close', 'New', 'Print a booklet']) await hand.button(button);
      await page.getByLabel('Name').fill('Club');
      await page.getByLabel('Hard').fill('');
      await hand.press(app.sheet.getByRole('button', { name: 'Straights' }));
      await expect(page.getByLabel('Tough')).toHaveValue('4');
      await hand.button('Sudoku');
      await expect(app.sheet).toContainText('8 puzzles in all');
      await hand.button('Make the booklet');
      await expect(app.sheet).toContainText('8 puzzles are saved in Puzzles, under “Club”');
      await pageShown('Page 1 of 9');
      await hand.button('Next page');
      await pageShown('Page 2 of 9');
      expect(await save('Save PDF', 'club.pdf')).toContain('/Count 9');
      await hand.press(source('This puzzle'));
      await pageShown('Page 1 of 1');
      await expect(title).toHaveValue('<b>周六</b> 🙂');

      await hand.button('Close');
      await page.keyboard.press('l');
      await app.sheet.getByLabel('Collection', { exact: true }).and(page.locator('select')).selectOption('Club');
      await expect(app.sheet.getByRole('listitem')).toHaveCount(8);
      await hand.button('Select');
      const selection = app.sheet.getByRole('group', { name: 'Selection' });
      await hand.press(selection.getByRole('button', { name: 'Select all 8' }));
      await hand.press(selection.getByRole('button', { name: 'Print' }));
      await expect(source('Selected')).toHaveText('Selected · 8');
      await pageShown('Page 1 of 8');
      await expect(title).toHaveValue('Club');
    });
  });
}
