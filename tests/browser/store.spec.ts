import { readFileSync, writeFileSync } from 'node:fs';

import { expect, test } from './app';

const LANGUAGES = {
  'en-GB': {
    saved: 'Saved',
    failed: 'Not saved',
    rescued: /could still read.*Backup/,
    cause: '(the file is from a newer',
    stay: 'Keep open',
    close: 'Close anyway',
  },
  'zh-CN': {
    saved: '已保存',
    failed: '未保存',
    rescued: /仍能读出.*备份/,
    cause: '（存档来自更新版本',
    stay: '暂不关闭',
    close: '仍然关闭',
  },
};
/** Where SQLite's header holds the number of free pages, and the format's version. */
const [FREE_PAGES, VERSION] = [36, 60];

for (const [locale, words] of Object.entries(LANGUAGES)) {
  test.describe(locale, () => {
    test.use({ locale });

    test('a damaged file and a save that fails are told of, and closing then asks first', async ({
      app,
      page,
    }, testInfo) => {
      async function restartWith(offset, value) {
        await expect(app.button(words.saved)).toBeVisible();
        const path = testInfo.outputPath('data', 'ninefold.sqlite');
        await app.killAndRestart(() => {
          const bytes = readFileSync(path);
          bytes.writeUInt32BE(value, offset);
          writeFileSync(path, bytes);
        });
      }
      await restartWith(FREE_PAGES, 99);
      await expect(app.sheet).toContainText(words.rescued);
      await expect(app.sheet).toContainText(/ninefold-damaged-\d+\.sqlite/);
      await page.keyboard.press('Escape');

      await restartWith(VERSION, 1000);
      await expect(app.sheet).toContainText('ninefold.sqlite');
      await page.keyboard.press('Escape');
      await app.button(words.failed).click();
      await expect(page.getByText(words.cause)).toBeVisible();

      for (const answer of [words.stay, words.close]) {
        await expect(app.sheet).toHaveCount(0);
        expect(app.device.isClosed).toBe(false);
        await page.evaluate(() => window.deliver({ event: 'close-held' }));
        await expect(app.sheet).toContainText(words.cause);
        await app.button(answer).click();
      }
      await expect.poll(() => app.device.isClosed).toBe(true);
    });
  });
}
