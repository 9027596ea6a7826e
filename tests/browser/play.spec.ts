import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';
import { doubleTap, dragFinger } from './finger';
import { HANDS, cellOf } from './hands';

const SMALLEST_PHONE = { width: 320, height: 568 };
const SINGLE = cellOf('r3c2');

const middleOf = async (target) => {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

const GESTURES = {
  mouse: (page) => ({
    double: (cell) => cell.dblclick(),
    async drag(from, to) {
      await from.hover();
      await page.mouse.down();
      await to.hover();
      await page.mouse.up();
    },
  }),
  touch: (page) => ({
    double: async (cell) => doubleTap(page, await middleOf(cell)),
    drag: async (from, to) => dragFinger(page, await middleOf(from), await middleOf(to)),
  }),
};

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(name === 'touch' ? { ...device, viewport: SMALLEST_PHONE } : device);

    async function begin(app, page) {
      await app.paste(PUZZLE);
      await app.expectDigits(PUZZLE);
      const hand = handOf(app, page);
      const at = (cell) => app.cell(cellOf(cell));
      return {
        ...hand,
        ...GESTURES[name](page),
        at,
        says: (cell, words) => expect(at(cell)).toHaveAccessibleName(`Row ${cell[1]}, column ${cell[3]}: ${words}`),
        async prefer(control) {
          await hand.press(app.action('More'));
          await hand.button('Board settings');
          await hand.press(control);
          await hand.button('Close');
        },
        async tool(label) {
          await hand.press(app.action('More'));
          await hand.button('Playing tools');
          await hand.press(app.sheet.getByRole('button', { name: new RegExp(`^${label}`) }));
          await expect(app.sheet).toBeHidden();
        },
      };
    }

    test('own notes of three kinds go into several cells, and hints reason without them', async ({ app, page }) => {
      const { press, button, prefer, tool, drag, double, at, says } = await begin(app, page);
      const place = await app.board.boundingBox();
      await prefer(app.button('My own notes'));
      await says('r1c2', 'empty');

      await press(app.action('Notes'));
      await expect(app.button('Fill all')).toBeInViewport({ ratio: 0.99 });
      await drag(at('r1c5'), at('r1c8'));
      await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(4);
      await button('Corner');
      await press(app.key(8));
      for (const cell of ['r1c5', 'r1c6']) await says(cell, 'corner 8');
      await says('r1c7', 'empty');

      await press(at('r1c2'));
      await tool('Select several cells');
      await press(at('r2c3'));
      await button('Cannot be');
      await press(app.key(3));
      await button('Done');
      for (const cell of ['r1c2', 'r2c3']) await says(cell, 'cannot be 3');
      await press(app.action('Erase'));
      await says('r2c3', 'empty');
      await button('Could be');
      await press(app.key(5));
      await double(at('r2c3'));
      await says('r2c3', '5');
      expect(await app.board.boundingBox()).toEqual(place);

      // The note in r1c2 is wrong, and it is neither a mistake nor in the way of a hint.
      for (const stage of [/1 of 3/, /Single/, /=>/]) {
        await press(app.action('Hint'));
        await expect(app.card).toContainText(stage);
      }
      await says('r1c2', 'candidates 3 8');
      await page.keyboard.press('Escape');
      await press(app.action('Undo'));
      await button('Fill all');
      await says('r1c5', 'could be 2 3 8; corner 8');
      await expect(app.button('Saved')).toBeVisible();
      await app.killAndRestart();
      await says('r1c2', 'could be 8; cannot be 3');
    });

    test('filters, singles, checkpoints, reveal, reset and the two stages of Clear', async ({ app, page }) => {
      const { press, button, prefer, tool, double, at, says } = await begin(app, page);
      await prefer(page.getByRole('switch', { name: 'What the cell can be' }));
      await press(at('r1c5'));
      await expect(page.getByText('r1c5 can be 2 3 8')).toBeInViewport();

      await tool('Filter');
      const filter = page.getByRole('group', { name: 'Filter' });
      const passing = page.getByRole('gridcell').filter({ hasText: 'passes the filter' });
      const cellsWith = (candidates) => page.getByRole('gridcell', { name: new RegExp(`candidates ${candidates}$`) });
      for (const name of ['1', '9']) await press(filter.getByRole('button', { name }));
      await expect(passing).toHaveCount(await cellsWith('.*[19].*').count());
      await button('Two');
      await expect(passing).toHaveCount(await cellsWith('(1 .|. 9)').count());
      await button('Close the filter');
      await expect(passing).toHaveCount(0);

      await expect(app.key(8)).toHaveAccessibleDescription('5 left to place');
      await double(at('r3c2'));
      const kept = withDigit(PUZZLE, SINGLE, '8');
      await app.expectDigits(kept);
      await expect(app.key(8)).toHaveAccessibleDescription('4 left to place');
      await tool('Set a checkpoint');
      await press(at('r1c5'));
      await tool('Reveal the cell');
      await says('r1c5', SOLUTION[4]);
      await tool('Reveal the solution');
      await expect(app.card).toContainText('Solved!');
      await press(app.action('Undo'));
      await app.expectDigits(withDigit(kept, 4, SOLUTION[4]));

      await tool('Reset');
      await app.expectDigits(PUZZLE);
      await tool('Checkpoint 1');
      await app.expectDigits(kept);
      await tool('Clear my work');
      await app.expectDigits(PUZZLE);
      await tool('Clear the givens too');
      await app.expectDigits('.'.repeat(81));
      await expect(app.card).toContainText('Editing the puzzle');
    });
  });
}

test('the keyboard reaches notes, selections, singles and filters, in each way to show candidates', async ({
  app,
  page,
}) => {
  const keys = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const prefer = async (name) => {
    await keys('m');
    await app.button('Board settings').click();
    await app.button(name).click();
    await keys('Escape');
  };
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  const candidates = (await Promise.all([...PUZZLE].map((_, cell) => app.candidates(cell)))).flat().length;
  const givens = PUZZLE.replaceAll('.', '').length;
  const digitsDrawn = app.board.locator('text:not(.label)');
  await prefer('List');
  await expect(digitsDrawn).toHaveCount(givens + candidates);
  await prefer('Squares');
  await expect(app.board.locator('.square')).toHaveCount(candidates);
  await expect(digitsDrawn).toHaveCount(givens);

  // Hidden candidates give nothing away, not even a single.
  await prefer('Hidden');
  await app.cell(SINGLE).click();
  await keys('Enter');
  await prefer('In place');
  await expect.poll(() => app.candidates(SINGLE)).toEqual(['8']);
  await keys('Enter');
  await app.expectDigits(withDigit(PUZZLE, SINGLE, '8'));

  await prefer('My own notes');
  await app.cell(4).click();
  await keys('Shift+ArrowRight', 'Shift+Digit8', 'Control+Digit2', 'Shift+N', 'Shift+N', 'ArrowRight', '9');
  for (const cell of [4, 5]) await expect(app.cell(cell)).toHaveAccessibleName(/could be 2; corner 8$/);
  await expect(app.cell(6)).toHaveAccessibleName(/cannot be 9$/);
  await keys('Alt+Digit8');
  await expect(page.getByRole('gridcell').filter({ hasText: 'passes the filter' })).toHaveCount(2);
  await keys('a');
  await expect.poll(() => app.candidates(4)).toEqual(['2', '3', '8']);
});
