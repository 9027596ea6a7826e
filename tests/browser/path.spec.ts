import { expect, test } from './app';
import { HANDS, cellOf } from './hands';

/** Made by the project's generator. It needs several chains. */
const CHAINS = '.43....968..9.3...25..7....682..5......6.4......2..685....6..59...8.2..112....84.';

for (const { name, device, handOf } of HANDS) {
  test.describe(name, () => {
    test.use(device);

    let hand, path, steps;
    const clipboard = (page) => page.evaluate(() => window.clipboardText);
    const hardRow = () => path.getByRole('button', { name: /AIC|Chain/ }).first();
    const measures = async () => (await path.getByText(/beyond the basics ·/).textContent()).match(/\d+/g).map(Number);

    async function usePreset(app, preset) {
      for (const button of ['Techniques', preset]) await hand.button(button);
      // Until then the path on the screen is that of the techniques before.
      await expect(app.button(preset)).toHaveAttribute('aria-pressed', 'true');
      await hand.button('Close');
      await expect(app.sheet).toHaveCount(0);
    }

    test.beforeEach(async ({ app, page }) => {
      hand = handOf(app, page);
      [path, steps] = ['Path', 'Steps'].map((name) => page.getByRole('region', { name, exact: true }));
      await app.paste(CHAINS);
      await app.expectDigits(CHAINS);
      await hand.button('Analyse');
      await usePreset(app, 'Extreme Speed');
      await expect(path).toContainText('beyond the basics');
    });

    test('a step is previewed, replaced and put back without changing the board', async ({ app, page }) => {
      const before = await measures();
      await hand.press(hardRow());
      await expect(app.board.locator('.arrow').first()).toBeVisible();
      const previewed = await app.digits();
      expect(previewed).not.toBe(CHAINS);

      await hand.button('Replace…');
      await expect(steps).toContainText(/\d+ choices for step \d+ of the path/);
      await hand.press(app.cell(0));
      await app.expectDigits(previewed);
      await hand.press(steps.getByRole('button', { name: /^Grouped AIC/ }));
      const other = steps.getByRole('button', { name: /<>/ }).filter({ hasNotText: 'in the path' }).first();
      await other.scrollIntoViewIfNeeded();
      await (hand.hold ? hand.hold(other) : other.click({ button: 'right' }));
      const change = page.getByRole('group', { name: 'Change to the path' });
      await expect(change).toContainText(new RegExp(`Steps\\s*${before[0]} → \\d+.*Score\\s*${before[2]} → \\d+`, 's'));
      await expect(app.card.getByRole('heading')).toContainText('Grouped');
      await expect(page.getByText(new RegExp(`^Steps ${before[0]} → \\d+ · Non-basic`))).toBeInViewport();

      await hand.button('Undo branch');
      await expect(change).toHaveCount(0);
      expect(await measures()).toEqual(before);
      await app.expectDigits(CHAINS);
    });

    if (name === 'mouse') {
      test('a replacement that ends late, or is undone, leaves the tabs in step', async ({ app, page }) => {
        const tab = (name) => page.getByRole('tab', { name }).click();
        const change = page.getByRole('group', { name: 'Change to the path' });
        /** The service replaces a step, but the page hears of that only after `meanwhile`. */
        async function replaceLate(meanwhile) {
          await steps.getByRole('button', { name: /^Grouped AIC/ }).click();
          await expect(steps.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
          await page.evaluate(() => {
            const [deliver, held] = [window.deliver, (window.held = [])];
            window.deliver = (event) => held.push(event);
            window.release = () => held.forEach((event) => (window.deliver = deliver)(event));
          });
          const other = steps.getByRole('button', { name: /<>/ }).filter({ hasNotText: 'in the path' }).first();
          await other.click({ button: 'right' });
          await page.waitForFunction(() => window.held.some(({ outcome }) => outcome?.kind === 'done'));
          await meanwhile();
          await page.evaluate(() => window.release());
        }
        async function listRivalsOf(row) {
          await row.click();
          await hand.button('Replace…');
          await expect(steps).toContainText(/choices? for step/);
        }

        await listRivalsOf(hardRow());
        await replaceLate(() => hand.button('Cancel'));
        await expect(change).toBeVisible();

        const replaced = path.getByRole('button', { name: /^\d+ Grouped/ }).first();
        await replaced.click();
        await hand.button('Next step');
        await expect(replaced).toHaveAttribute('aria-current', 'false');
        await listRivalsOf(path.locator('[aria-current=true]'));
        await tab('Path');
        await hand.button('Undo branch');
        await expect(change).toHaveCount(0);
        await tab('Steps');
        await expect(steps).toContainText('on your board');

        await tab('Path');
        await listRivalsOf(hardRow());
        await replaceLate(() => tab('Marks'));
        await hand.add('7r1c1');
        await hand.expect('r1c1', '7 blue');
        await app.expectDigits(CHAINS);
      });
    }

    test('the board jumps to a step as one move', async ({ app }) => {
      await hand.press(hardRow());
      await expect(app.card).toContainText('=>');
      const previewed = await app.digits();
      await hand.button('Jump here');
      await expect(path.getByRole('listitem').first()).toContainText(/^\s*1.*(AIC|Chain)/s);
      await app.expectDigits(previewed);
      await hand.press(app.action('Undo'));
      await app.expectDigits(CHAINS);
    });

    test('a shortened path folds its basics, is pictured, and is copied as forum text that opens again', async ({
      app,
      page,
    }) => {
      const [, nonBasic] = await measures();
      await hand.button('Shorten');
      await expect(page.getByRole('group', { name: 'Change to the path' })).toContainText(`${nonBasic} →`);
      await expect(app.button('Shorten')).toBeEnabled({ timeout: 60_000 });
      expect((await measures())[1]).toBeLessThan(nonBasic);
      await expect(path.getByText(/^\d+ basic steps$/).first()).toBeVisible();
      await expect(path.getByRole('button', { name: /Pointing|Claiming/ })).toHaveCount(0);

      await hand.press(hardRow());
      await expect(app.card).toContainText('=>');
      const [title, notation] = await app.card.locator('h2, .notation').allTextContents();
      async function pictured(withCaption) {
        await hand.button('Capture');
        if (!withCaption) await hand.press(app.sheet.getByRole('switch', { name: 'Caption' }));
        app.files.choose('step.svg');
        await hand.button('Save SVG');
        await expect(app.sheet).toHaveCount(0);
        return page.evaluate((svg) => {
          const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
          const lines = Array.from(root.querySelectorAll(':scope > text'), (line) => line.textContent);
          return { caption: lines.join(' '), isSquare: root.getAttribute('width') === root.getAttribute('height') };
        }, app.files.text('step.svg'));
      }
      expect(await pictured(true)).toEqual({ caption: `${title} ${notation}`, isSquare: false });
      expect(await pictured(false)).toEqual({ caption: '', isSquare: true });

      await hand.button('Copy');
      await expect.poll(() => clipboard(page)).toMatch(/^\[code]\n.*\n\[\/code]\n1\. .*=>.*Singles to the end\n$/s);
      await app.paste(CHAINS.replace('43', '..'));
      await app.expectDigits(CHAINS.replace('43', '..'));
      await app.paste(await clipboard(page));
      await app.expectDigits(CHAINS);
    });

    test('a stuck path names the techniques that would help', async ({ app, page }) => {
      await usePreset(app, 'Whip Rating');
      await hand.button('Techniques');
      await app.sheet.getByRole('searchbox').fill('WHIP');
      await expect(app.sheet.getByRole('listitem')).toHaveText([/Whip/, /g-Whip/]);
      for (const whip of [/^Whip/, /^g-Whip/]) await hand.press(page.getByRole('switch', { name: whip }).first());
      await hand.button('Close');
      await expect(path).toContainText('The path ends early');
      const [length] = await measures();
      await hand.press(path.getByRole('group', { name: 'Switch on any' }).getByRole('button').first());
      await expect.poll(async () => (await measures())[0]).toBeGreaterThan(length);
    });

    test('all steps are grouped, filtered, sorted, used in the path and applied', async ({ app, page }) => {
      await hand.press(page.getByRole('tab', { name: 'Steps' }));
      await expect(steps).toContainText(/\d+ steps on your board/);
      await expect(steps.getByRole('progressbar')).toHaveCount(0, { timeout: 60_000 });
      const first = steps.getByRole('listitem').first();
      await expect(first).toContainText('Hidden Single');

      await hand.button('Filter');
      await steps.getByLabel('Order').selectOption('Eliminations first');
      await expect(first).not.toContainText('Single');
      await steps.getByLabel('Technique', { exact: true }).selectOption('Hidden Single');
      await expect(steps.getByRole('button', { expanded: true })).toHaveText([/Filter/, /Hidden Single/]);
      await expect(steps).toContainText('in the path');
      await hand.press(steps.getByRole('switch', { name: 'Replaceable only' }));
      await expect(steps).not.toContainText('in the path');
      await steps.getByLabel('Technique', { exact: true }).selectOption('Singles to the end (STTE)');
      await steps.getByRole('searchbox').fill('<b>r0c0');
      await expect(steps).toContainText('No step passes the filters');
      await hand.button('Clear');
      await expect(steps).not.toContainText('shown');

      await steps.getByLabel('Grouping').selectOption('By conclusion');
      const second = steps.getByRole('listitem').nth(1);
      const [, row, column, digit] = /r(\d)c(\d)=(\d)/.exec(await second.textContent());
      await steps.getByRole('searchbox').fill(`single r${row}c${column}=`);
      await hand.press(second.getByRole('button'));
      await hand.button('Use in path');
      await expect(app.card).toContainText(`Place ${digit} in r${row}c${column}`);
      await expect(app.button('Undo branch')).toBeVisible();

      await hand.press(page.getByRole('tab', { name: 'Steps' }));
      await hand.press(second.getByRole('button'));
      await expect(app.button('Use in path')).toBeDisabled();
      await hand.press(app.card.getByRole('button', { name: 'Apply' }));
      await expect.poll(async () => (await app.digits())[cellOf(`r${row}c${column}`)]).toBe(digit);
    });

    test('asking why a candidate can go shows a step or says why not, and edits nothing', async ({ app, page }) => {
      await hand.press(page.getByRole('tab', { name: 'Steps' }));
      await hand.button('Why can this go?');
      await hand.add('7r1c1');
      await expect(app.card).toContainText('It cannot: 7 is the solution in r1c1');
      await hand.add('8r1c5');
      await expect(app.card).toContainText('Place 8 in r5c5');
      await hand.add('5r1c4');
      await hand.press(page.getByRole('button', { name: /^Show step \d+/ }));
      await expect(app.card).toContainText('=>');
      await hand.button('Close');
      await app.expectDigits(CHAINS);
    });
  });
}
