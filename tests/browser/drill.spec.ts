import { expect, test } from './app';

test.use({ viewport: { width: 1440, height: 900 } });

async function openDrills(app, page) {
  await page.keyboard.press('c');
  await expect(app.sheet.getByRole('heading', { name: 'Fish' })).toBeVisible();
}

/** Asks the service for a hint behind the page's back, as a player who sees the step would know it. */
async function knownStep(page) {
  return page.evaluate(async () => {
    const deliver = window.deliver;
    const found = new Promise((resolve) => {
      window.deliver = (event) => (event.job === 9999 && event.outcome ? resolve(event.outcome) : deliver(event));
    });
    await window.callService({ command: 'find_hint', job: 9999 });
    const { result } = await found;
    window.deliver = deliver;
    return result.step;
  });
}

async function strike(app, { cell, digit }, button = 'left') {
  const { width } = await app.cell(cell).boundingBox();
  const [x, y] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)].map((third) => width * (0.2 + 0.3 * third));
  await app.cell(cell).click({ position: { x, y }, button });
}

test('a drill is finished across a restart, recorded, and followed by another', async ({ app, page }) => {
  await openDrills(app, page);
  await expect(app.sheet).toContainText('Next to learn');
  await app.button('Start').click();
  await expect(app.card).toContainText('Drill: Locked Candidates');
  await app.button('Check').click();
  await expect(app.card).toContainText('not marked anything');

  const { eliminations } = await knownStep(page);
  for (const candidate of eliminations) await strike(app, candidate);
  await expect(app.board.locator('.elimination')).toHaveCount(eliminations.length);
  await expect(app.button('Saved')).toBeVisible();
  await app.killAndRestart();
  await expect(app.board.locator('.elimination')).toHaveCount(eliminations.length);
  await page.keyboard.press('Enter');
  await expect(app.card).toContainText('Solved unaided');

  const solved = await app.digits();
  await app.button('Next drill').click();
  await expect(app.card).toContainText('Drill: Locked Candidates');
  expect(await app.digits()).not.toBe(solved);
  await app.button('Show pattern').click();
  await expect(app.card).toContainText('=>');
  await openDrills(app, page);
  await expect(app.sheet.getByRole('button', { name: /Locked Candidates/ })).toContainText('1 of 2 unaided');
  await expect(app.sheet).toContainText('Your weakest');
});

test('a target that is off is switched on only when the user agrees', async ({ app, page }) => {
  await page.keyboard.press('m');
  await app.button('Techniques').click();
  await app.button('Extreme Speed').click();
  await page.keyboard.press('Escape');
  await openDrills(app, page);
  await app.button('Any AHS').click();
  await expect(app.sheet.getByRole('alert')).toContainText('AHS-XZ, AHS-XY-Wing and AHS-W-Wing are switched off');
  await app.button('Cancel').click();
  await expect(app.sheet.getByRole('button', { name: /AHS-XZ/ })).toContainText('Switched off');
  await app.button('Any AHS').click();
  await app.button('Switch on and start').click();
  await expect(app.card).toContainText('Drill: Any AHS');
  await app.card.getByRole('button', { name: 'Close' }).click();
  await expect(app.card).toContainText('cells to go');
});

test('a one-trick search obeys its filter, and says so when it finds none', async ({ app, page }) => {
  await openDrills(app, page);
  await app.button('One trick').click();
  await app.sheet.getByRole('textbox').fill('<b>nothing');
  await app.button('SK Loop').click();
  await expect(app.sheet.getByRole('alert')).toContainText('No such puzzle was found');
  await app.sheet.getByRole('textbox').fill('xy-wing');
  await app.button('Any technique').click();
  await expect(app.card).toContainText('One trick: Any technique');
  await app.button('Show pattern').click();
  await expect(app.card.getByRole('heading', { level: 2 })).toContainText('XY-Wing');
});

test('a drill keeps to its difficulty, and one that cannot be is refused', async ({ app, page }) => {
  const difficulty = app.sheet.getByRole('combobox', { name: 'Difficulty' });
  await openDrills(app, page);
  await difficulty.selectOption('Easy');
  await app.button('X-Wing').click();
  await expect(app.sheet.getByRole('alert')).toContainText('Easy puzzles never need X-Wing');
  await difficulty.selectOption('Extreme');
  await app.button('Naked Pair').click();
  await expect(app.card).toContainText('Drill: Naked Pair');
  const first = await app.digits();
  await app.button('Skip').click();
  await expect.poll(() => app.digits()).not.toBe(first);
  await app.card.getByRole('button', { name: 'Close' }).click();
  await expect(app.card).toContainText('Extreme');
});

test('the path or a hint counts as help, and the next drill starts without it', async ({ app, page }) => {
  await openDrills(app, page);
  await app.button('Naked Pair').click();
  await expect(app.card).toContainText('Drill: Naked Pair');
  const { eliminations } = await knownStep(page);
  await app.button('Analyse').click();
  for (const candidate of eliminations) await strike(app, candidate, 'right');
  await app.button('Check').click();
  await expect(app.card).toContainText('with help');

  await app.button('Next drill').click();
  await expect(page.getByRole('tabpanel')).toBeHidden();
  await expect(app.card).toContainText('Drill: Naked Pair');
  for (const candidate of (await knownStep(page)).eliminations) await strike(app, candidate);
  await app.button('Check').click();
  await expect(app.card).toContainText('Solved unaided');

  await app.button('Next drill').click();
  await expect(app.card).toContainText('Drill: Naked Pair');
  await app.action('Hint').click();
  await expect(app.card).toContainText('1 of 3');
  await openDrills(app, page);
  await expect(app.sheet.getByRole('button', { name: /Naked Pair/ })).toContainText('1 of 3 unaided');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a wrong digit is named, and the right one finishes the drill', async ({ app, page }) => {
    await app.action('More').tap();
    await app.sheet.getByRole('button', { name: 'Create' }).tap();
    await app.button('Hidden Single').tap();
    await expect(app.card).toContainText('enter its digit');
    const [{ cell, digit }] = (await knownStep(page)).placements;
    const wrong = (await app.candidates(cell)).find((other) => other !== String(digit)) ?? (digit % 9) + 1;
    await app.cell(cell).tap();
    await app.key(wrong).tap();
    await app.button('Check').tap();
    await expect(app.card.getByRole('alert')).toContainText(`disagrees with you on ${wrong} in`);
    await app.button('Clear my marks').tap();
    await app.key(digit).tap();
    await app.button('Check').tap();
    await expect(app.card).toContainText('Right: Hidden Single');
  });
});
