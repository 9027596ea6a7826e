/** What a phone adds: Back, turning, notches, small screens, the screen's switches, and a pointer that changes. */

import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';
import { dragFinger, tapWithPen } from './finger';
import { PHONES, cellOf, touch } from './hands';

test.use({ viewport: PHONES.upright, hasTouch: true, isMobile: true, reducedMotion: 'reduce' });

const CELL = PUZZLE.indexOf('.');
const backSign = (page) => page.getByRole('button', { name: /^Back closes/ });
/** How many presses of the system's Back stay within the app. */
const entriesBehind = (page) => page.evaluate(() => window.navigation.currentEntry.index);

/** Presses the system's Back, which must close `layer` and leave `left` layers open. */
async function back(page, layer, left) {
  await expect(backSign(page)).toHaveAccessibleName(`Back closes: ${layer}`);
  await expect(backSign(page)).toHaveText(String(left + 1));
  await expect.poll(() => entriesBehind(page)).toBe(left + 1);
  await page.evaluate(() => history.back());
  await expect.poll(() => entriesBehind(page)).toBe(left);
}

async function swipe(page, target, down) {
  const { x, y, width, height } = await target.boundingBox();
  const at = (part) => ({ x: x + width / 2, y: y + height / 2 + part * down });
  await dragFinger(page, at(0), at(0.5), at(1));
}

for (const [name, viewport] of Object.entries(PHONES)) {
  test(`${name}, a chain is drawn, survives turning, and Back closes one layer at a time`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const hand = touch(app, page);
    await hand.open('Chain');
    await hand.line('1r3c4', '1r5c4', 'Strong');
    await hand.line('1r5c4', '1r5c2', 'Weak');
    await hand.add('1r5c2');
    await page.setViewportSize({ width: viewport.height, height: viewport.width });
    await expect(app.button('Cancel start')).toBeEnabled();
    await page.setViewportSize(viewport);

    await app.action('More').tap();
    await hand.button('Technique guide');
    await app.sheet.getByRole('button', { name: /^Skyscraper/ }).tap();
    await back(page, 'This page', 3);
    await expect(app.sheet).toHaveAccessibleName('Technique guide');
    await back(page, 'Technique guide', 2);
    await expect(app.sheet).toHaveCount(0);
    await back(page, 'The start of the line', 1);
    await expect(app.button('Cancel start')).toBeDisabled();
    await back(page, 'Marks', 0);
    await expect(app.button('Chain')).toHaveCount(0);
    await hand.expect('r3c4', '1 strong link to 1r5c4');
    await hand.expect('r5c4', '1 weak link to 1r5c2');

    // What is closed in any other way takes its entry with it.
    await app.action('Hint').tap();
    await hand.button('Which technique?');
    await hand.button('Show the step');
    await hand.button('Explain');
    await hand.button('New');
    await expect(app.sheet.getByRole('note')).toContainText('replaces the puzzle you are solving');
    await app.sheet.getByRole('button', { name: 'Close' }).tap();
    await backSign(page).tap();
    await back(page, 'Hint', 0);
    await expect(app.card).toContainText('cells to go');
    await expect(backSign(page)).toHaveCount(0);
  });
}

test('Back adds no entry of its own, which Chromium would make it skip', async ({ app, page }) => {
  await app.action('More').tap();
  await app.button('Techniques').tap();
  await app.button('About Skyscraper').tap();
  await back(page, 'This page', 1);
  await page.evaluate(() => {
    history.pushState = () => reportError(new Error('pushed an entry with no tap'));
    history.back();
  });
  await back(page, 'Techniques', 0);
  await expect(app.sheet).toHaveCount(0);
});

test('on any screen the board and controls are in view, apart, and clear of notches', async ({ app, page }) => {
  const input = await page.context().newCDPSession(page);
  for (const [width, height, notches] of [
    [320, 568],
    [568, 320],
    [412, 440],
    [412, 390],
    [820, 1180],
    [390, 844, { top: 47, bottom: 34 }],
    [844, 390, { left: 47, right: 47, bottom: 21 }],
  ]) {
    const insets = { top: 0, right: 0, bottom: 0, left: 0, ...notches };
    const expectClear = (box) => {
      const margins = [box.y, width - box.x - box.width, height - box.y - box.height, box.x];
      Object.values(insets).forEach((inset, edge) => expect(margins[edge]).toBeGreaterThanOrEqual(inset));
    };
    await test.step(`${width}x${height}`, async () => {
      await page.setViewportSize({ width, height });
      await input.send('Emulation.setSafeAreaInsetsOverride', { insets });
      const parts = [app.board, app.button('Play'), app.button('Import'), app.key(1), app.key(9), app.action('More')];
      const [board, ...controls] = await Promise.all(parts.map((part) => part.boundingBox()));
      [board, ...controls].forEach(expectClear);
      const isSplit = Math.abs(width - height) < 100;
      expect(board.width).toBeGreaterThan((isSplit ? 0.55 : 0.85) * Math.min(width, height));
      for (const { x, y, height } of controls) {
        expect(height).toBeGreaterThanOrEqual(44);
        expect(x >= board.x + board.width || y >= board.y + board.height || y + height <= board.y).toBe(true);
      }
      await app.action('More').tap();
      await app.button('Print').tap();
      for (const name of ['Close', 'Save PDF']) expectClear(await app.button(name).boundingBox());
      await app.button('Close').tap();
    });
  }
});

test('on the smallest phone the panel can be raised, and a toast covers no card', async ({ app, page }) => {
  await app.paste(withDigit(PUZZLE, CELL, PUZZLE[0]));
  const toast = page.getByRole('status');
  await expect(toast).toContainText('Puzzle opened');
  for (const viewport of [PHONES.upright, { width: 320, height: 568 }]) {
    await page.setViewportSize(viewport);
    await app.cell(0).tap();
    await app.key(1).tap();
    const [message, card] = [await toast.boundingBox(), await app.card.boundingBox()];
    expect(message.y >= card.y + card.height || message.y + message.height <= card.y).toBe(true);
  }
  await app.paste(PUZZLE);
  await toast.getByText('Puzzle opened').tap();

  const panelHeight = async () => (await page.locator('.info').boundingBox()).height;
  const grip = app.button('More room for the panel');
  await app.button('Analyse').tap();
  expect(await panelHeight()).toBeGreaterThan(150);
  await swipe(page, grip, -60);
  await expect.poll(panelHeight).toBeGreaterThan(270);
  await back(page, 'The enlarged panel', 0);
  await grip.tap();
  await app.cell(CELL).tap();
  await expect(grip).toHaveAttribute('aria-expanded', 'false');
  await app.cell(CELL).tap();
  await app.key(SOLUTION[CELL]).tap();
  await app.expectDigits(withDigit(PUZZLE, CELL, SOLUTION[CELL]));

  await app.action('More').tap();
  await swipe(page, app.sheet.getByRole('heading'), 120);
  await expect(app.sheet).toHaveCount(0);
});

test('the screen stays awake, also after the background, and can be filled', async ({ app, page }) => {
  // A browser with no screen grants no lock.
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  await app.killAndRestart();
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);
  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  async function flip(name) {
    await app.action('More').tap();
    await app.button('Board settings').tap();
    await page.getByRole('switch', { name }).tap();
  }

  await expectLocks(1);
  await app.action('Hint').tap();
  await hide(true);
  await expectLocks(0);
  await hide(false);
  await expectLocks(1);
  await expect(app.card).toContainText('Where to look');

  for (const isOn of [true, false]) {
    await flip('Full screen');
    await expect.poll(() => app.device.isFullscreen).toBe(isOn);
    await app.sheet.getByRole('button', { name: 'Close' }).tap();
  }
  await flip('Keep the screen awake');
  await expectLocks(0);
});

test('a tablet follows the pointer from touch to mouse and back', async ({ app, page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await app.paste(withDigit(SOLUTION, 40, '.').replace(/^../, '..'));
  await app.button('Analyse').tap();
  // The middle of a cell is the place of its 5, which is the only candidate here.
  const middle = app.cell(cellOf('r5c5'));
  await middle.tap();
  await expect(middle).toHaveAttribute('aria-label', /candidates 5$/);
  await expect(app.key(5)).toBeVisible();
  await middle.click();
  await expect(middle).toHaveAttribute('aria-label', /: 5$/);
  await expect(app.key(5)).toBeHidden();
  await app.cell(0).tap();
  await app.key(SOLUTION[0]).tap();
  await app.expectDigits(withDigit(SOLUTION, 1, '.'));
});

test('a pen has the rules of touch, and brings back the pad that a mouse hid', async ({ app, page }) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await app.paste(withDigit(SOLUTION, 40, '.').replace(/^../, '..'));
  await app.button('Analyse').click();
  await expect(app.key(5)).toBeHidden();
  const middle = app.cell(cellOf('r5c5'));
  await tapWithPen(page, middle);
  await expect(app.key(5)).toBeVisible();
  await expect(middle).toHaveAttribute('aria-label', /candidates 5$/);
  await tapWithPen(page, app.key(5));
  await expect(middle).toHaveAttribute('aria-label', /: 5$/);
});
