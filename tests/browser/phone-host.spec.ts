/** What the UI does differently on Android and iOS, against stand-ins for their hosts. */

import { PUZZLE, SOLUTION } from '../support';
import { expect, test, withDigit } from './app';
import { HANDS } from './hands';

const [, touch] = HANDS;
const OTHER = withDigit(PUZZLE, PUZZLE.indexOf('.'), SOLUTION[PUZZLE.indexOf('.')]);

async function openPlace(app, name) {
  await app.action('More').tap();
  await app.sheet.getByRole('button', { name, exact: true }).tap();
}

const arrive = (page, arrival) => page.evaluate((arrival) => window.arrive(arrival), arrival);

test.describe('Android', () => {
  test.use({ ...touch.device, phone: 'android' });

  test('files come and go by addresses that hold no name, and text and files are shared', async ({ app, page }) => {
    await arrive(page, { kind: 'text', text: PUZZLE.replaceAll(/.{9}/g, '$&\n') });
    await app.expectDigits(PUZZLE);
    await arrive(page, { kind: 'file', path: app.files.handOver('today.sdk', OTHER) });
    await app.expectDigits(OTHER);

    await openPlace(app, 'Export');
    await expect(app.button('Append…')).toHaveCount(0);
    await app.button('Ninefold link').tap();
    await app.button('Share').tap();
    await expect.poll(() => app.files.shared).toEqual([{ text: expect.stringMatching(/^ninefold:\/\/open\/s1\./) }]);
    app.files.choose('mine.txt');
    await app.button('Save…').tap();
    await expect(page.getByText('Saved as mine.txt')).toBeVisible();
    expect(app.files.text('mine.txt')).toBe(`${app.files.shared[0].text}\n`);

    await openPlace(app, 'Print');
    await app.button('Share').tap();
    await expect.poll(() => app.files.shared[1]?.mimeType).toBe('application/pdf');
    expect(app.files.shared[1].bytes.toString('latin1')).toMatch(/^%PDF/);
    app.files.failSharing('no activity');
    await app.button('Share').tap();
    await expect(app.sheet.getByRole('alert')).toHaveText('“ninefold.pdf” could not be shared: no activity');

    // These two are known by their names alone.
    await arrive(page, { kind: 'file', path: app.files.handOver('cut.ninebackup', 'PK') });
    await expect(app.sheet.getByRole('tab', { name: 'Backup' })).toHaveAttribute('aria-selected', 'true');
    await arrive(page, { kind: 'file', path: app.files.handOver('cut.tlgdb', 'YZFTLGDB') });
    await expect(app.sheet.getByRole('alert')).toContainText('header is damaged');
    app.files.cancel();
    await app.sheet.getByRole('button', { name: 'Import…' }).tap();
    await expect.poll(() => app.files.dialogs.at(-1)).toEqual({ kind: 'open', filters: [] });
  });

  test('Back closes what opened before any tap and then leaves, and the host keeps the screen', async ({
    app,
    page,
  }) => {
    const pressBack = () => page.evaluate(() => window.pressBack({ canGoBack: false }));
    await arrive(page, { kind: 'text', text: `${PUZZLE}\n${OTHER}` });
    await expect(app.sheet).toContainText('2 puzzles found');
    await pressBack();
    await expect(app.sheet).toHaveCount(0);
    expect(app.device).toEqual({ isAwake: true, isFullscreen: false, isInBackground: false, isClosed: false });
    await pressBack();
    await expect.poll(() => app.device.isInBackground).toBe(true);

    await openPlace(app, 'Board settings');
    await page.getByRole('switch', { name: /awake/ }).tap();
    await page.getByRole('switch', { name: /Full screen/ }).tap();
    await expect.poll(() => app.device).toMatchObject({ isAwake: false, isFullscreen: true });
    await page.reload();
    await openPlace(app, 'Board settings');
    await page.getByRole('switch', { name: /Full screen/, checked: true }).tap();
    await expect.poll(() => app.device.isFullscreen).toBe(false);
  });
});

test.describe('iOS', () => {
  test.use({ ...touch.device, phone: 'ios' });

  test('a file is saved through the share sheet, a batch’s too', async ({ app, page }) => {
    await app.paste(PUZZLE);
    await app.expectDigits(PUZZLE);
    await openPlace(app, 'Export');
    await app.button('Save…').tap();
    await expect.poll(() => app.files.shared[0]?.name).toBe('puzzle.txt');
    expect(app.files.shared[0].bytes.toString()).toBe(`${PUZZLE}\n`);
    await app.button('Close').tap();

    app.files.choose('本周 1.txt', `${PUZZLE}\n`.repeat(300));
    await app.button('Import').tap();
    await app.button('Open a file').tap();
    await expect(app.sheet).toContainText(/本周 1\.txt.*300 puzzles found/s);
    await app.button('Close').tap();

    await openPlace(app, 'Create');
    await app.sheet.getByRole('tab', { name: 'Batch' }).tap();
    await page.getByRole('spinbutton', { name: 'How many' }).fill('2');
    await app.button('Start').tap();
    await expect(app.sheet).toContainText('Share the file to keep it');
    await app.button('Share').tap();
    await expect.poll(() => app.files.shared[1]?.bytes.toString().match(/[\d.]{81}/g)).toHaveLength(2);
    expect(app.files.dialogs.map(({ kind }) => kind)).toEqual(['open']);
    await app.button('Close').tap();

    await openPlace(app, 'Board settings');
    await expect(page.getByRole('switch', { name: /awake/ })).toBeChecked();
    await expect(page.getByRole('switch', { name: /Full screen/ })).toHaveCount(0);
    expect(app.device.isAwake).toBe(true);
  });
});
