/** A file past its limit is refused unread. Pictures and lists of puzzles are tried where they are opened. */

import { statSync, truncateSync } from 'node:fs';

import { expect, test } from './app';

test('a file one byte past its limit is refused, and the limit is named', async ({ app, page }) => {
  async function expectRefused(button, name, megabytes) {
    const [path, bytes] = [app.files.choose(name, ''), megabytes * 2 ** 20 + 1];
    truncateSync(path, bytes);
    await app.sheet.getByRole('button', { name: button }).click();
    await expect(app.sheet).toContainText(`“${name}” is more than ${megabytes} MB`);
    expect(statSync(path).size).toBe(bytes);
  }

  await app.action('More').click();
  await app.button('Export').click();
  await expectRefused('Append…', 'list.txt', 128);
  await page.keyboard.press('Escape');

  await app.board.press('l');
  await page.getByRole('tab', { name: 'Backup' }).click();
  await expectRefused('Choose a backup', 'all.ninebackup', 128);
  await page.keyboard.press('Escape');

  await app.paste('YZF-TLG');
  await expectRefused('From a file…', 'case.txt', 1);
  await page.getByRole('tab', { name: 'Library' }).click();
  await expectRefused('Import…', 'cases.tlgdb', 64);
});
