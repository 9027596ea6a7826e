import { expect, test, withDigit } from './app';
import { HANDS } from './hands';

/** Made by the project's generator. No search here finishes it without a guess. */
const CHAINS = '.43....968..9.3...25..7....682..5......6.4......2..685....6..59...8.2..112....84.';
const filled = (line) => line.replaceAll('.', '').length;

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    let hand;
    test.beforeEach(async ({ app, page }) => {
      hand = handOf(app, page);
      await app.paste(CHAINS);
      await app.expectDigits(CHAINS);
    });

    test('a search is watched, rewound, undone and kept', async ({ app, page }) => {
      const heading = app.card.getByRole('heading');
      const working = page.getByRole('region', { name: 'Working' });
      const cursor = page.getByRole('slider', { name: 'Move' });
      for (const button of ['Analyse', 'Watch', 'Box Search']) await hand.button(button);
      await expect(working).toContainText(/In box \d, \d fits only in r\dc\d/);
      await hand.button('Fast');
      await expect(heading).toHaveText('Search finished');
      const afterBoxes = await app.digits();
      const moves = filled(afterBoxes) - filled(CHAINS);
      await expect(working.getByRole('listitem')).toHaveCount(moves);
      await expect(app.board.locator('text.value[style*="--placement"]')).toHaveCount(moves);

      const [, digit, row, column] = /(\d) fits only in r(\d)c(\d)/.exec(await working.textContent());
      const cell = 9 * (row - 1) + (column - 1);
      expect(afterBoxes[cell]).toBe(digit);
      await expect(app.card).toContainText(`${digit} fits only in r${row}c${column}`);
      await expect(app.cell(cell)).toHaveText('Box Search');
      await hand.button('Step back');
      await app.expectDigits(withDigit(afterBoxes, cell, '.'));
      await page.keyboard.press('Home');
      await app.expectDigits(CHAINS);
      await hand.button('Step forward');
      await expect.poll(async () => filled(await app.digits())).toBe(filled(CHAINS) + 1);
      await hand.button('Go on');
      await expect(heading).toHaveText('Search finished');
      await app.expectDigits(afterBoxes);

      await hand.button('Slow');
      if (device.isMobile) await hand.button('Searches');
      for (const search of ['Not Search', 'Complete']) await expect(app.button(search)).toBeInViewport({ ratio: 1 });
      await hand.button('Tree Search');
      await expect(working).toContainText('Tree Search');
      if (!device.isMobile) await expect(app.button('Solve')).toBeDisabled();
      await hand.button('Stop');
      for (const button of ['Go on', 'Ultra']) await hand.button(button);
      await expect(heading).toHaveText('Solved');
      expect(filled(await app.digits())).toBe(81);

      await hand.press(working.getByRole('button', { name: /Dead end/ }).first());
      await expect(app.board.locator('.dead-end')).toBeVisible();
      await expect(app.button('Keep')).toBeDisabled();
      const [atDeadEnd, guesses] = [await app.digits(), await app.board.locator('.guess').count()];
      await hand.button('Step forward');
      await expect(app.card).toContainText('Rub out everything since that guess');
      await expect(app.board.locator('.guess')).toHaveCount(guesses - 1);
      expect(filled(await app.digits())).toBeLessThan(filled(atDeadEnd));

      await hand.button('Undo search');
      await expect(cursor).toHaveValue(String(moves));
      await hand.button('Keep');
      await expect(app.action('Undo')).toBeEnabled();
      await app.expectDigits(afterBoxes);
      await hand.press(app.action('Undo'));
      await app.expectDigits(CHAINS);

      await page.keyboard.press('w');
      await hand.button('Complete');
      await expect(app.card).toContainText('in the only way there is');
      await expect(heading).toBeInViewport();
      await hand.button('Close');
      await app.expectDigits(CHAINS);
    });

    test('the solvers leave a player their filter, their notes and their place', async ({ app, page }) => {
      const more = async (button) => {
        await hand.press(app.action('More'));
        await hand.button(button);
      };
      await more('Watch it solve');
      await hand.button('Close');
      await expect(app.button('Play')).toHaveAttribute('aria-pressed', 'true');
      await more('Watch it solve');
      for (const button of ['Ultra', 'Box Search', 'Keep']) await hand.button(button);
      await expect(app.button('Play')).toHaveAttribute('aria-pressed', 'true');
      await hand.press(app.action('Undo'));
      await app.expectDigits(CHAINS);

      await more('Auto-solve');
      await hand.press(page.getByRole('switch', { name: 'Solve as I type' }));
      await expect(app.card).toContainText('Cells filled:');
      await page.keyboard.press('f');
      await hand.button('Two');
      const pairs = page.getByRole('gridcell', { name: /candidates . .$/ });
      const passing = page.getByRole('gridcell').filter({ hasText: 'passes the filter' });
      await expect(passing).toHaveCount(await pairs.count());
      await expect(passing.and(pairs)).toHaveCount(await pairs.count());
      await hand.button('Close the filter');

      await hand.press(app.action('More'));
      await hand.button('Board settings');
      await hand.press(page.getByRole('switch', { name: 'What the cell can be' }));
      await hand.button('My own notes');
      await page.keyboard.press('Escape');
      await hand.press(app.action('Notes'));
      await hand.button('Corner');
      await hand.press(app.cell(3));
      await hand.press(app.key(5));
      await expect(app.cell(3)).toHaveAccessibleName(/corner 5$/);
      await hand.press(app.cell(0));
      await expect(page.getByRole('note')).toHaveText(/^r1c1 (?!can be).*7/);
    });

    test('the board is solved as it is typed, a round at a time, and permuted', async ({ app, page }) => {
      const asIType = page.getByRole('switch', { name: 'Solve as I type' });
      await hand.press(app.action('More'));
      for (const button of ['Auto-solve', 'One round']) await hand.button(button);
      await expect(app.card).toContainText(`Cells filled:`);
      expect(filled(await app.digits())).toBeGreaterThan(filled(CHAINS));
      await hand.press(app.action('Undo'));
      await app.expectDigits(CHAINS);

      await hand.button('Complete');
      await hand.press(asIType);
      await expect(app.card).toContainText(`Cells filled: ${81 - filled(CHAINS)}`);
      const solution = await app.digits();
      expect(filled(solution)).toBe(81);

      // With a row of givens gone there are several solutions, and the digits that rested on them go too.
      await hand.press(app.action('More'));
      await hand.button('Edit the puzzle');
      await hand.press(app.cell(0));
      await page.keyboard.type('000000000');
      await expect(app.card).toContainText('several solutions');
      await expect.poll(async () => filled(await app.digits())).toBeLessThan(81);
      await hand.press(app.cell(0));
      await page.keyboard.type(CHAINS.slice(0, 9));
      await app.expectDigits(solution);
      await hand.button('Done');
      await hand.press(asIType);
      await app.expectDigits(CHAINS);

      await hand.press(asIType);
      await app.expectDigits(solution);
      await hand.press(app.action('More'));
      await hand.button('Permute');
      await expect(asIType).toHaveCount(0);
      await expect.poll(app.digits).not.toBe(CHAINS);
      expect(filled(await app.digits())).toBe(filled(CHAINS));
      await hand.button('Go back');
      await app.expectDigits(CHAINS);
    });
  });
}
