import { expect, test, withDigit } from './app';
import { HANDS } from './hands';

const [mouse, touch] = HANDS;
const SIDEWAYS = { ...touch, name: 'sideways', device: { ...touch.device, viewport: { width: 844, height: 390 } } };

/** For each step of each tour, the role and name of a control that it must light. */
const TOURS = {
  'Quick start': ['grid', 'group Digits', 'button Undo', 'button Hint', 'button Import', 'group Mode', 'button More'],
  Marks: [
    'group Marking tools',
    'group Colours',
    'grid',
    'button Chain',
    'button Explore',
    'button Apply all eliminations',
  ],
  'Scan correction': [
    'gridcell Row 2, column 5',
    'img The straightened picture',
    'group Role',
    'group Digits',
    'button Looks right',
    'button Adjust corners',
    'button Import',
  ],
  'Truths and links': ['switch', 'group Input mode', 'grid', 'textbox', 'button Find', 'button Examples'],
};

/** How much of the smaller box the two share. */
function shared(a, b) {
  const length = (start, size) =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  return (length('x', 'width') * length('y', 'height')) / Math.min(a.width * a.height, b.width * b.height);
}

async function start(app, page, press, name) {
  await page.keyboard.press('F1');
  await press(page.getByRole('tab', { name: 'Learn' }));
  await press(app.sheet.getByRole('button', { name: new RegExp(`^${name}`) }));
  const tour = page.getByRole('dialog', { name, exact: true });
  await expect(tour).toBeVisible();
  return tour;
}

for (const { name, device, handOf } of [mouse, touch, SIDEWAYS]) {
  test.describe(name, () => {
    test.use(device);

    test('every step lights its real control, and no tour changes anything', async ({ app, page }) => {
      const { press } = handOf(app, page);
      const played = withDigit(await app.digits(), 1, 3);
      await page.evaluate(() => {
        const { callService } = window;
        Object.assign(window, { asked: new Set(), unanswered: 0 });
        window.callService = (request) => {
          window.asked.add(request.command);
          window.unanswered++;
          return callService(request).finally(() => window.unanswered--);
        };
      });
      await press(app.cell(1));
      await press(app.key(3));
      await app.expectDigits(played);
      // The move has calls queued behind it, which are not the tours'.
      await page.waitForFunction(() => window.unanswered === 0);
      await page.evaluate(() => window.asked.clear());

      for (const [title, steps] of Object.entries(TOURS)) {
        const tour = await start(app, page, press, title);
        const [light, card] = [tour.locator('.light'), tour.locator('section')];
        const screen = title === 'Scan correction' ? app.sheet.first() : page.getByRole('main');
        for (const [index, step] of steps.entries()) {
          const [role, ...words] = step.split(' ');
          // On a low screen TLG's modes are a list.
          const shownAs = name === 'sideways' && step === 'group Input mode' ? 'combobox' : role;
          const control = screen.getByRole(shownAs, { name: new RegExp(`^${words.join(' ')}`, 'i') }).first();
          await expect(card).toContainText(`${index + 1} of ${steps.length}`);
          await expect(async () => {
            const [lit, target, placed] = await Promise.all([light, control, card].map((one) => one.boundingBox()));
            expect(shared(lit, target), step).toBeGreaterThan(0.95);
            expect(shared(lit, placed), step).toBe(0);
          }).toPass({ timeout: 20_000 });
          await expect(card).toBeInViewport({ ratio: 1 });
          await expect(card).not.toContainText('tour.');
          await page.keyboard.type('7h');
          await press(role === 'gridcell' ? light : tour.getByRole('button', { name: /^(Next|Done)$/ }));
        }
        await expect(app.sheet).toHaveCount(0);
        await expect(app.button('Play')).toHaveAttribute('aria-pressed', 'true');
        await expect(app.action('Marks')).toHaveAttribute('aria-pressed', 'false');
        await app.expectDigits(played);
      }
      expect(await page.evaluate(() => [...window.asked].sort())).toEqual(['run_clock']);
      await press(app.button('Scan'));
      await expect(app.sheet).not.toContainText('Unfinished scan');
    });
  });
}

test('a tour goes by the keyboard, ends with Escape, Back or a new puzzle, and can be replayed', async ({
  app,
  page,
}) => {
  const click = (target) => target.click();
  await app.button('Analyse').click();
  await page.getByRole('tab', { name: 'Marks' }).click();
  await app.button('Circle').click();
  const another = '5.1...792..8....61...1.9...38.2.5...............8.4.25...9.6...65....3..829...4.6';

  for (const end of [() => page.keyboard.press('Escape'), () => page.goBack(), () => app.paste(another)]) {
    const tour = await start(app, page, click, 'Marks');
    await expect(tour.getByRole('button', { name: 'Next' })).toBeFocused();
    for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    await expect(tour).toHaveAccessibleDescription(/^Draw a chain/);
    await expect(app.button('Chain')).toHaveAttribute('aria-pressed', 'true');
    await end();
    await expect(tour).toBeHidden();
    await expect(page.getByRole('tab', { name: 'Marks' })).toHaveAttribute('aria-selected', 'true');
    await expect(app.button('Circle')).toHaveAttribute('aria-pressed', 'true');
  }
  await app.expectDigits(another);
});

test('a key pressed in the frame that Escape ends a tour in is not lost', async ({ app, page }) => {
  const tour = await start(app, page, (target) => target.click(), 'Quick start');
  await tour.evaluate(async (dialog) => {
    // What Escape does, and then Svelte's update, with no frame between them and the key.
    dialog.requestClose();
    await Promise.resolve();
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'F1', code: 'F1', bubbles: true }));
  });
  await expect(page.getByRole('tab', { name: 'Learn' })).toBeVisible();
});

test('a Straights game is toured but for TLG, and is restored from the recent puzzles', async ({ app, page }) => {
  const [starter, black] = [await app.digits(), page.getByRole('gridcell', { name: /black/ })];
  await app.paste('##.2#..7.#...63.5.#.gi..4..a..........##.#h.....6.7.3#....7##8#.4......#....h2.#c');
  await expect(black.first()).toBeVisible();
  const tour = await start(app, page, (target) => target.click(), 'Quick start');
  await expect(tour.locator('.lit')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(tour).toBeHidden();
  await page.keyboard.press('F1');
  await expect(page.getByRole('button', { name: /^Truths and links Open a Sudoku first/ })).toBeDisabled();
  await app.button('Close').click();

  await app.paste(starter);
  await expect(black).toHaveCount(0);
  await page.keyboard.press('F1');
  await page.getByRole('tab', { name: 'Restore' }).click();
  await page.getByRole('button', { name: /^Recent puzzle 1/ }).click();
  await expect(app.board).toHaveAccessibleName('Straights board');
});
