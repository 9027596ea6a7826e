import { expect, test } from './app';
import { HANDS, cellOf } from './hands';

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    test('colours, circles and eliminations are added, erased, applied and saved', async ({ app, page }) => {
      const hand = handOf(app, page);
      await hand.open('Cell');
      await expect(app.key(1)).toHaveCount(name === 'mouse' ? 0 : 1);
      await hand.add('r1c1');
      await hand.expect('r1c1', 'blue cell');
      await hand.erase('r1c1');
      await hand.expect('r1c1', '');
      await page.getByLabel('Custom colour').fill('#123456');
      await hand.add('r1c2');

      await hand.button('red');
      for (const tool of ['Candidate', 'Circle', 'Provisional', 'Formal']) {
        await hand.button(tool);
        await hand.add('1r3c1');
      }
      await hand.add('9r1c1');
      await hand.expect('r1c1', '9 formal elimination');
      await hand.expect('r3c1', '1 red; 1 circled red; 1 provisional elimination; 1 formal elimination');
      await hand.button('Circle');
      await hand.erase('1r3c1');
      await hand.button('Provisional');
      await hand.add('1r5c2');
      await hand.button('Apply all eliminations 1');
      await hand.expect('r3c1', '1 red; 1 provisional elimination');
      expect(await app.candidates(cellOf('r3c1'))).not.toContain('1');
      expect(await app.candidates(cellOf('r5c2'))).toContain('1');

      await hand.button('Clear marks');
      await hand.expect('r1c2', '');
      await hand.press(app.action('Undo'));
      const before = await app.digits();
      await hand.press(page.getByRole('switch', { name: 'Clear easy steps' }));
      await hand.button('Make all formal');
      await hand.button('Apply all eliminations 1');
      await expect.poll(app.digits).not.toBe(before);
      await expect(app.button('Saved')).toBeVisible();

      await app.killAndRestart();
      await hand.expect('r1c2', '#123456 cell');
      await hand.press(app.action('Marks'));
      await expect(app.button('Provisional')).toHaveAttribute('aria-pressed', 'true');
      await hand.button('Circle');
      await expect(app.button('red')).toHaveAttribute('aria-pressed', 'true');
      await expect(app.button('#123456')).toBeVisible();
      await expect(page.getByRole('switch', { name: 'Clear easy steps' })).toBeChecked();
    });

    test('lines are drawn, retyped, reversed, removed, undone and cancelled', async ({ app, page }) => {
      const hand = handOf(app, page);
      await hand.open('Chain');
      await hand.line('2r1c1', '7r9c3', 'Strong');
      await hand.expect('r1c1', '2 strong link to 7r9c3');
      await hand.button('Construction');
      await hand.line('7r9c3', '2r1c1', 'Weak');
      await hand.expect('r9c3', '7 weak construction to 2r1c1');
      await hand.expect('r1c1', '');

      await hand.add('4r1c3');
      await hand.button('Cancel start');
      await hand.add('4r1c4');
      await hand.button('Mini-region');
      await expect(app.button('Cancel start')).toBeDisabled();
      await hand.line('2r1c1', '7r9c3', 'Green');
      await hand.line('2r1c1', '7r9c3', 'Blue');
      await hand.expect('r1c1', '2 blue mini-region to 7r9c3');
      await hand.button('Undo line');
      await hand.expect('r1c1', '');
      await hand.expect('r9c3', '7 weak construction to 2r1c1');
      await hand.button('Construction');
      await hand.line('2r1c1', '7r9c3', 'Weak');
      await hand.expect('r9c3', '');
    });

    test('a faulty link is pointed out, a block mends it, and the chain gives its elimination', async ({
      app,
      page,
    }) => {
      const hand = handOf(app, page);
      const main = page.getByRole('main');
      await hand.open('Chain');
      await hand.line('1r3c4', '1r5c4', 'Strong');
      await hand.line('1r5c4', '1r5c2', 'Weak');
      await hand.line('1r5c2', '1r2c2', 'Strong');
      await expect(main).toContainText('1r5c2 = 1r2c2 is not a strong link: 1r3c2 could be true instead.');

      await hand.button('Block');
      await hand.add('1r2c2');
      await hand.button('green');
      for (const member of ['1r3c2', '4r3c2', '5r3c2']) await hand.add(member);
      await hand.button('Undo block');
      await hand.button('Finish block');
      await hand.erase('4r3c2');
      await hand.expect('r3c2', '1 in blue block');

      const notation = '1r3c4 = r5c4 - r5c2 = r23c2 => r3c1<>1';
      await expect(main).toContainText(notation);
      await hand.button('Copy notation');
      await expect.poll(() => page.evaluate(() => window.clipboardText)).toBe(notation);
      await hand.button('Mark for elimination');
      await hand.expect('r3c1', '1 formal elimination');
    });

    test('the explorer spreads, flips, adds a net and finds a contradiction', async ({ app, page }) => {
      const hand = handOf(app, page);
      const main = page.getByRole('main');
      await hand.open('Explore');
      await hand.add('1r4c1');
      await hand.expect('r4c1', /1 ON.*2 OFF/);
      await hand.press(page.getByRole('switch', { name: 'Links in cells' }));
      await hand.expect('r4c1', '1 ON');
      await hand.add('1r4c1');
      await hand.expect('r4c1', '1 OFF');
      await hand.expect('r4c5', '1 ON');

      await hand.addNet('7r1c1');
      await hand.expect('r1c3', '7 OFF');
      await hand.expect('r4c1', '1 OFF');
      await hand.add('1r5c2');
      await hand.expect('r1c3', '');
      await expect(main).toContainText('Contradiction: 1 in r3c4 is both ON and OFF. So 1r5c2 is false.');
      await hand.button('Mark for elimination');
      await hand.button('Clear nets');
      await hand.expect('r5c2', '1 formal elimination');
    });

    if (name === 'mouse') {
      test('keys mark the selected cell in Analyse, and with no tool the board plays', async ({ app, page }) => {
        const hand = handOf(app, page);
        await hand.open();
        await hand.button('Analyse');
        for (const key of ['k', 'ArrowRight', '2', '7', 'Shift+Digit2']) await page.keyboard.press(key);
        await expect(page.getByRole('tab', { name: 'Marks' })).toHaveAttribute('aria-selected', 'true');
        await hand.expect('r1c1', '7 blue');
        await page.keyboard.press('Delete');
        await hand.expect('r1c1', '');
        await page.keyboard.press('Control+z');
        await hand.expect('r1c1', '7 blue');
        await hand.press(page.getByRole('tab', { name: 'TLG' }));
        for (const marks of ['', '7 blue']) {
          await hand.press(page.getByRole('switch', { name: 'Edit truths and links' }));
          await hand.expect('r1c1', marks);
        }
        await page.keyboard.press('k');
        await hand.button('Candidate');
        await hand.add('7r1c1');
        await expect.poll(async () => (await app.digits())[0]).toBe('7');
      });
    } else {
      test('the tools lie below the board, and erase by button or by a hold on the candidate', async ({
        app,
        page,
      }) => {
        const hand = handOf(app, page);
        const board = await app.board.boundingBox();
        await hand.open();
        expect(await app.board.boundingBox()).toEqual(board);
        expect((await app.button('Cell').boundingBox()).y).toBeGreaterThan(board.y + board.height);
        for (const slot of ['5r2c2', '8r2c2']) await hand.add(slot);
        await hand.hold(app.cell(cellOf('r2c2')));
        await hand.expect('r2c2', '8 blue');
        await page.getByRole('region', { name: 'Marks' }).getByRole('button', { name: 'Erase' }).tap();
        await app.key(8).tap();
        await hand.expect('r2c2', '');
        expect(await app.candidates(cellOf('r2c2'))).toEqual(['1', '4', '5', '8']);

        // The solution has a 4 there, and the warning comes above tools that have been scrolled.
        await hand.button('Formal');
        await hand.add('4r3c3');
        await page.getByRole('switch', { name: 'Clear easy steps' }).scrollIntoViewIfNeeded();
        await hand.press(page.getByRole('button', { name: 'Apply all eliminations' }));
        await expect(page.getByRole('heading', { name: 'There is a mistake' })).toBeInViewport();
      });
    }
  });
}
