/** What holds on every screen of the table in `screens.ts`, and the rest of accessibility. */

import { AxeBuilder } from '@axe-core/playwright';

import { PUZZLE } from '../support';
import { expect, test } from './app';
import { visitScreens } from './screens';

test.use({ actionTimeout: 60_000, hasTouch: true, reducedMotion: 'reduce' });
test.describe.configure({ timeout: 900_000 });

const THEMES = ['dark', 'light'].flatMap((theme) => ['high', 'usual'].map((contrast) => ({ theme, contrast })));

/** A theme changes only colours, so each is tried on the screen as it stands, and only the first for all rules. */
async function axeFaults(page) {
  const faults = [];
  // Axe measures every element, and most are drawings of boards, which it has no rule for.
  const content = `svg > g[aria-hidden], svg.thumbnail > *, main:has(~ dialog[open]):not(:has(dialog)) { display: none !important }`;
  const shortcut = await page.addStyleTag({ content });
  for (const tokens of THEMES) {
    await page.evaluate((tokens) => Object.assign(document.documentElement.dataset, tokens), tokens);
    const options = { resultTypes: ['violations'], ...(tokens !== THEMES[0] && { runOnly: 'color-contrast' }) };
    // The builder sends all of axe to the page at each run, so it is used once and the page's copy thereafter.
    const { violations } =
      (await page.evaluate(
        (options) => window.axe?.run(options).then(({ violations }) => ({ violations })),
        options,
      )) ?? (await new AxeBuilder({ page }).setLegacyMode().options(options).analyze());
    for (const { id, impact, nodes } of violations) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      faults.push(`${tokens.theme}, ${tokens.contrast}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
  }
  await shortcut.evaluate((style) => style.remove());
  return faults;
}

/** Runs in the page. Names the fields on which iOS would zoom the page in, since their text is under 16 px. */
function zoomingFields() {
  return [...document.querySelectorAll('input, select, textarea')]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
    .map((field) => `makes iOS zoom: ${field.outerHTML.slice(0, 120)}`);
}

/** Runs in the page. Scrolls the sheet in front to its end, and names its tabs if they have left the view. */
function lostTabs() {
  const tabs = [...document.querySelectorAll('dialog[open]')].at(-1)?.querySelector('[role=tablist]');
  const body = tabs?.closest('.body');
  if (!body) return [];
  const { scrollTop } = body;
  body.scrollTop = body.scrollHeight;
  const isLost = tabs.getBoundingClientRect().top < body.getBoundingClientRect().top - 0.5;
  body.scrollTop = scrollTop;
  return isLost ? [`scrolls away: ${tabs.ariaLabel}`] : [];
}

/** Runs in the page. Names the controls that reach past the side of the screen, or whose words spill out of them. */
function misfits() {
  const front = [...document.querySelectorAll('main, dialog[open]')].at(-1);
  return [...front.querySelectorAll('button, input, select, textarea')]
    .filter((control) => {
      const { left, right, width } = control.getBoundingClientRect();
      const spills = control.matches('button') && control.scrollWidth > control.clientWidth + 1;
      return width > 1 && (left < 0 || right > document.documentElement.clientWidth + 0.5 || spills);
    })
    .map((control) => `does not fit: ${control.ariaLabel ?? control.textContent}`);
}

const layoutFaults = async (page) =>
  (await Promise.all([misfits, zoomingFields, lostTabs].map((check) => page.evaluate(check)))).flat();

test.describe('on the smallest phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, isMobile: true });

  test('every screen fits, and axe finds no serious fault in any theme', async ({ app, page }) => {
    await visitScreens(app, page, 'en', async (name) => {
      expect.soft([...(await layoutFaults(page)), ...(await axeFaults(page))], name).toEqual([]);
    });
  });
});

test.describe('on its side, in Chinese', () => {
  test.use({ viewport: { width: 568, height: 320 }, isMobile: true, locale: 'zh-CN' });

  test('every screen fits', async ({ app, page }) => {
    await visitScreens(app, page, 'zh', async (name) => expect.soft(await layoutFaults(page), name).toEqual([]));
  });
});

test('focus shows and returns, hints are announced, and the system has its way with motion and colour', async ({
  app,
  page,
}) => {
  await app.paste(PUZZLE);
  await app.expectDigits(PUZZLE);
  await app.board.focus();
  await page.keyboard.press('Escape');
  await expect(app.board).toHaveCSS('outline-style', 'solid');
  for (const key of ['ArrowDown', 'ArrowRight', 'h']) await page.keyboard.press(key);
  await expect(app.board).toHaveAttribute('aria-activedescendant', await app.cell(1).getAttribute('id'));
  await expect(page.locator('[aria-live=polite]', { has: app.card })).toContainText('Where to look');

  await app.action('More').press('Enter');
  await app.button('Board settings').press('Enter');
  await expect(app.sheet).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ forcedColors: 'active' });
  await expect(app.button('Automatic')).toHaveCSS('outline-style', 'solid');
  await expect(app.button('My own notes')).toHaveCSS('outline-style', 'none');
  await page.keyboard.press('Escape');
  await expect(app.action('More')).toBeFocused();
  await expect(app.card).toContainText('Where to look');
});
