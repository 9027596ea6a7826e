import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from '../support';
import { expect, test, withDigit } from './app';
import { HANDS } from './hands';

/** Made by the project's generator. */
const OTHERS = [
  '5.1...792..8....61...1.9...38.2.5...............8.4.25...9.6...65....3..829...4.6',
  '..2..3...5..29..7..1.4.5...3..16.8..1.6...5.9..8.49..3...9.4.5..9..21..8...3..2..',
];

/** Opens the hub's pages with a pointer alone. */
function hubOf(app, page, press) {
  return async (tab) => {
    if (!(await page.getByRole('dialog', { name: 'Help & Workspaces' }).count())) {
      await press(app.action('More'));
      await press(app.sheet.getByRole('button', { name: 'Help & Workspaces' }));
    }
    await press(app.sheet.getByRole('tab', { name: tab }));
  };
}

const section = (page, name) => page.getByRole('region', { name, exact: true });

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    test('puzzles are restored from their previews, and the saved state is cleared', async ({ app, page }) => {
      const { press } = handOf(app, page);
      const hub = hubOf(app, page, press);
      const recent = section(page, 'Recent puzzles').getByRole('button');
      const starter = await app.digits();
      await hub('Restore');
      await expect(section(page, 'Recent puzzles')).toContainText('When you open another puzzle');
      await press(page.getByRole('button', { name: /^Autosave/ }));
      await expect(app.sheet).toBeHidden();

      await press(app.cell(1));
      await press(app.key(3));
      const played = withDigit(starter, 1, 3);
      await app.expectDigits(played);
      for (const puzzle of [OTHERS[0], '.'.repeat(81), OTHERS[1], OTHERS[0], OTHERS[1]]) {
        await app.paste(puzzle);
        await app.expectDigits(puzzle);
      }
      await hub('Restore');
      await expect(recent).toHaveText([/28\sgivens · 0\sfilled$/, /32\sgivens · 1\sfilled$/]);
      await expect(recent.last().locator('svg .value')).toHaveText([...played.replaceAll('.', '')]);
      await press(recent.last());
      await app.expectDigits(played);
      await expect(app.action('Undo')).toBeEnabled();

      await hub('Restore');
      await press(app.button('Clear saved state'));
      await expect(recent).toHaveCount(0);
      await press(app.button('Undo clearing'));
      await expect(recent).toHaveCount(2);
      await press(app.button('Clear saved state'));
      await expect(section(page, 'Saved state')).toContainText('Cleared.');
      await press(app.button('Close'));
      await app.expectDigits(played);
      await app.killAndRestart();
      await app.expectDigits(starter);
      await hub('Restore');
      await expect(page.getByRole('button', { name: /^Autosave/ })).toBeVisible();
      await expect(recent).toHaveCount(0);
    });

    test('the manual loads late, and its links, search and place work in both languages', async ({ app, page }) => {
      const { press } = handOf(app, page);
      const hub = hubOf(app, page, press);
      const fetched = [];
      page.on('request', (request) => fetched.push(...(/\/(en|zh)-[^/]*\.js$/.exec(request.url())?.slice(1) ?? [])));
      const text = app.sheet.getByRole('document');
      const heading = (name) => text.getByRole('heading', { name, exact: true });
      const follow = (name) => press(text.getByRole('link', { name, exact: true }).first());

      await hub('Learn');
      expect(fetched).toEqual([]);
      await press(page.getByRole('button', { name: /^Manual/ }));
      await follow('Puzzles');
      await expect(heading('Backup')).toBeAttached();
      await expect(heading('Speed')).toHaveCount(0);
      await follow('procedure');
      await expect(heading('Level')).toBeInViewport();
      await expect(heading('Level')).toBeFocused();
      await press(app.button('Previous page'));
      await expect(heading('The list')).toBeInViewport();
      expect(fetched).toEqual(['en']);

      const search = page.getByRole('searchbox');
      await search.fill('<b>nowhere');
      await expect(app.sheet).toContainText('No section has all of these words');
      await search.fill('REWIND mistake');
      await expect(app.sheet.locator('mark')).toHaveText(['rewind']);
      await press(page.getByRole('button', { name: /^Using the app › Hints/ }));
      await follow('technique');
      await expect(app.sheet).toHaveAccessibleName('Technique guide');
      await press(app.button('Close'));
      await expect(heading('Hints')).toBeInViewport();

      await press(app.button('Close'));
      await press(page.getByRole('button', { name: /^Technique guide/ }));
      await press(page.getByRole('button', { name: /^Skyscraper/ }));
      await expect(app.sheet).toContainText('Why it is true');
      await press(app.button('Close'));
      await hub('Settings');
      await press(app.button('简体中文'));
      await press(page.getByRole('tab', { name: '学习' }));
      await press(page.getByRole('button', { name: /^使用手册/ }));
      await expect(heading('提示')).toBeInViewport();
      await search.fill('备份');
      await press(page.getByRole('button', { name: /^题库 › 备份/ }));
      await expect(heading('备份')).toBeInViewport();
      expect(await text.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    });
  });
}

test('tasks show progress, time and failures and are cancelled, and diagnostics name none of it', async ({
  app,
  page,
}) => {
  const hub = hubOf(app, page, (target) => target.click());
  const [running, finished] = ['Running', 'Finished'].map((name) => section(page, name).getByRole('listitem'));
  await app.paste(OTHERS[0]);
  await app.expectDigits(OTHERS[0]);
  await page.keyboard.press('l');
  await page.getByRole('tab', { name: 'Backup' }).click();
  app.files.choose('private.ninebackup', OTHERS[0]);
  await page.getByRole('button', { name: /^Choose a backup/ }).click();
  const cause = 'That file is not a Ninefold backup.';
  await expect(app.sheet).toContainText(cause);
  await app.button('Close').click();

  await page.keyboard.press('c');
  await page.getByRole('tab', { name: 'Batch' }).click();
  await page.getByRole('spinbutton', { name: 'How many' }).fill('1000000000');
  app.files.choose('private.txt');
  await app.button('Start and save as…').click();
  await expect.poll(() => app.files.text('private.txt')).toMatch(/^1\t/);
  await app.button('Close').click();

  await page.keyboard.press('F1');
  await hub('Tasks');
  const batch = running.filter({ hasText: 'Running a batch' });
  await expect(batch.getByRole('progressbar')).toHaveAccessibleName(/^Running a batch · \d+:(?!00)\d\d$/);
  await batch.getByRole('button', { name: 'Cancel' }).click();
  await expect(finished.filter({ hasText: 'Running a batch' })).toContainText('Cancelled');
  await expect(finished.filter({ hasText: 'Checking a backup' })).toContainText(`Failed`);
  await expect(finished.filter({ hasText: 'Checking a backup' })).toContainText(cause);
  await expect(section(page, 'Saving')).toContainText('saved on this device');

  await hub('Settings');
  await app.button('Copy diagnostics').click();
  await expect(section(page, 'Diagnostics')).toContainText('Copied.');
  const report = await page.evaluate(() => window.clipboardText);
  expect(report).toMatch(/^Ninefold \d+\.\d+\.\d+\n/);
  expect(report).toContain('Task: read_backup, failed (backup.not-a-backup)');
  expect(report).not.toMatch(/private|test-results|[\d.]{18}|r\dc\d/);

  await hub('Tasks');
  await app.button('Clear the list').click();
  await expect(finished).toHaveCount(0);
  await app.button('Close').click();
  await page.keyboard.press('c');
  await expect(app.sheet).toContainText('Stopped. Saved in private.txt');
});

test('an unfinished scan waits in the hub, through a tour and a restart', async ({ app, page }) => {
  const hub = hubOf(app, page, (target) => target.click());
  const starter = await app.digits();
  await page.keyboard.press('p');
  app.files.choose('board.png');
  await app.button('Save PNG').click();
  await expect(app.sheet).toHaveCount(0);
  await app.button('Scan').click();
  app.files.choose('board.png');
  await app.button('Choose a picture').click();
  const cell = app.sheet.getByRole('gridcell').nth(0);
  await cell.click({ timeout: 60_000 });
  await page.keyboard.type('g5');
  await expect(cell).toHaveAccessibleName(/given 5$/);
  await app.button('Close').click();

  await hub('Learn');
  await page.getByRole('button', { name: /^Scan correction/ }).click();
  await app.button('End the tour').click();
  for (const before of [() => expect(app.sheet).toHaveCount(0), () => app.killAndRestart()]) {
    await before();
    await hub('Restore');
    await page.getByRole('button', { name: /^Unfinished scan \d+\sgivens/ }).click();
    await expect(cell).toHaveAccessibleName(/given 5$/);
    await app.button('Close').click();
  }
  await app.expectDigits(starter);
});

test('each appearance applies at once, and About has the licences of this build', async ({ app, page }) => {
  const hub = hubOf(app, page, (target) => target.click());
  const [LIGHT, DARK, WHITE, BLACK] = ['244, 242, 238', '18, 20, 26', '255, 255, 255', '0, 0, 0'];
  const expectPage = (colour) => expect(page.locator('body')).toHaveCSS('background-color', `rgb(${colour})`);
  await hub('Settings');
  for (const [choice, colorScheme, contrast, colour] of [
    ['Auto', 'dark', 'no-preference', DARK],
    ['Auto', 'light', 'no-preference', LIGHT],
    ['Auto', 'light', 'more', WHITE],
    ['Light', 'dark', 'more', LIGHT],
    ['Dark', 'light', 'no-preference', DARK],
    ['High Contrast', 'light', 'no-preference', WHITE],
    ['High Contrast', 'dark', 'no-preference', BLACK],
  ]) {
    await app.button(choice).click();
    await page.emulateMedia({ colorScheme, contrast });
    await expectPage(colour);
  }

  await hub('About');
  await expect(app.sheet).toContainText(/Version \d+\.\d+\.\d+/);
  // Whoever is credited for the models' data in the repository is credited in the app.
  const data = readFileSync(join(ROOT, 'models/README.md'), 'utf8').match(/[^|\n]+; (CC BY[^|]*|MIT )\|/g);
  expect(data.length).toBeGreaterThan(2);
  for (const part of data.flatMap((credit) => credit.slice(0, -1).split(';'))) {
    await expect(section(page, 'What Scan learned from')).toContainText(part.trim());
  }
  for (const [list, item, words] of [
    ['Ninefold’s licences', 'Apache-2.0', 'TERMS AND CONDITIONS'],
    ['Fonts', 'Noto Sans CJK SC', 'SIL OPEN FONT LICENSE'],
    ['Interface libraries and icons', '@lucide/svelte', 'ISC License'],
    ['Rust libraries', /^\s*rusqlite \d/, 'The rusqlite developers'],
  ]) {
    await app.sheet.getByText(list, { exact: true }).click();
    const row = app.sheet.getByRole('listitem').filter({ hasText: item }).first();
    await row.locator('summary').click();
    await expect(row).toContainText(words);
  }
  // Neither is in the app: one tests it and one builds it.
  await expect(app.sheet.getByText(/^(proptest|vite) \d/)).toHaveCount(0);
  await app.killAndRestart();
  await expectPage(BLACK);
});

test('the hub is a dialog, a bottom sheet or a side sheet, as the viewport suits', async ({ app, page }) => {
  await page.keyboard.press('F1');
  const touchedEdges = () =>
    app.sheet.evaluate((sheet) => {
      const { left, top, right, bottom } = sheet.getBoundingClientRect();
      const gaps = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
      return Object.keys(gaps).filter((edge) => Math.abs(gaps[edge]) < 1);
    });
  for (const [width, height, edges] of [
    [1440, 900, []],
    [390, 844, ['left', 'right', 'bottom']],
    [844, 390, ['top', 'right', 'bottom']],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(touchedEdges).toEqual(edges);
  }

  // It opened on Learn. The tabs stay in view, and the next page starts at its top.
  await page.getByRole('button', { name: /^Truths and links/ }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('tablist')).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('tab', { name: 'Settings' }).click();
  await expect(page.getByRole('heading', { name: 'Language' })).toBeInViewport();
});
