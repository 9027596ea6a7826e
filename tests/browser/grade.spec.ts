import { expect, test, withDigit } from './app';

test.use({ viewport: { width: 1440, height: 900 } });

/** Made by the project's generator. It needs chains. */
const CHAINS = '.43....968..9.3...25..7....682..5......6.4......2..685....6..59...8.2..112....84.';
/** A generated Sukaku that needs the deepest nested chains, so its rating reports on the way. */
const ENDLESS = [
  '.23.5.78.1234567.9.23..67..1..4...89.2345..89123456789.2...6.89......78912345678.',
  '1.3..6.8...3.5.789.2...67...2.....8..2345.7..1..456...123.567.91.34...89...4567.9',
  '12..5....12..5.78..23.5..8912.....89.23..678..2.4.67...23.5..89..345.789.2....789',
  '1234..7.9.2.4.6.89123..67..123.5..89...45678.1.3......1..4.6789.2.456..91..456..9',
  '123.5678912345...912345.7..1..456.89123.56789..3456.891..456....2..5.7.9123..6789',
  '1....6789.234567..12.45678.12345..8.12.4.6.8.1....678912.45..891..4....9123....89',
  '1.345..8912..5.789123..6.8..23...7..12345.7891.345....12345..8.123456789.2.45..8.',
  '1.....78..23....891.34.678912...67......56..9.2..567...23456789.2.456.8.1.3456.89',
  '...456...1234.67.91.34567...23.56.891...5.789.2...67891....6.89123..67.9..34567..',
].join('');

async function openGrade(app, page, puzzle) {
  await app.paste(puzzle);
  await app.expectDigits(puzzle.length === 81 ? puzzle : '.'.repeat(81));
  await app.button('Analyse').click();
  await page.getByRole('tab', { name: 'Grade' }).click();
  return (name) => page.getByRole('tabpanel').getByRole('region', { name, exact: true });
}

test('Play shows the band of the puzzle, and a new puzzle gets its own', async ({ app }) => {
  const band = app.card.getByRole('note', { name: 'Difficulty' });
  await expect(band).toHaveText('Easy');
  await app.paste(CHAINS);
  await expect(band).toHaveText('Unfair');
});

test('the Grade tab shows every measure, and follows the board', async ({ app, page }) => {
  const section = await openGrade(app, page, CHAINS);
  await expect(section('Sudoku Explainer rating')).toContainText(/Unfair.*ER [67]\.\d.*EP \d\.\d.*ED \d\.\d/s);
  await expect(section('Effort').getByRole('rowheader')).toHaveCount(6);
  await expect(section('Effort')).toContainText('at least Tough');
  await expect(section('Level')).toContainText(/Beyond level 5.*Procedure\s*[1-5]+9/s);
  await expect(section('Facts')).toContainText(/Clues\s*30.*Half turn/s);

  await expect(section('Path score').getByRole('progressbar')).toHaveCount(0);
  const chart = page.getByRole('slider', { name: 'Difficulty of each step' });
  const [, number, hardest] = /Step (\d+): (.*), score/.exec(await chart.getAttribute('aria-valuetext'));
  await chart.press('Enter');
  await expect(app.card.getByRole('heading')).toHaveText(hardest);
  await chart.press('ArrowRight');
  await expect(chart).toHaveAttribute('aria-valuenow', String(Number(number) + 1));
  await page.keyboard.press('Escape');

  await section('Facts').getByText('Show the backdoors').click();
  const [, digit, row, column] = /(\d)r(\d)c(\d)/.exec(
    await section('Facts').getByRole('listitem').first().innerText(),
  );
  const cell = 9 * (row - 1) + (column - 1);
  // In Analyse, a click on a candidate places it.
  const { width, height } = await app.cell(cell).boundingBox();
  const position = {
    x: (((digit - 1) % 3) + 0.5) * (width / 3),
    y: (Math.floor((digit - 1) / 3) + 0.5) * (height / 3),
  };
  await app.cell(cell).click({ position });
  await app.expectDigits(withDigit(CHAINS, cell, digit));
  await expect(section('Facts')).toContainText('singles finish it');
  await expect(section('Sudoku Explainer rating')).toContainText(/ER [12]\.\d/);
  await expect(section('Grade').getByRole('note', { name: 'Difficulty' })).toHaveText('Unfair');
});

test('a grid without exactly one solution says so', async ({ app, page }) => {
  const section = await openGrade(app, page, CHAINS.slice(0, 54).padEnd(81, '.'));
  await expect(section('Grade')).toContainText('more than one solution');
  await expect(section('Facts')).toContainText(/Clues\s*20/);
  await app.paste(withDigit(CHAINS, 0, '1'));
  await expect(section('Grade')).toContainText('no solution');
});

test('a long rating shows how far it has come, and Cancel keeps that', async ({ app, page }) => {
  // However fast the machine, no job is heard to end before Cancel is pressed.
  await page.evaluate(() => {
    const { deliver } = window;
    window.hearEndings = () => (window.deliver = deliver);
    window.deliver = (message) => message.event === 'finished' || deliver(message);
  });
  const section = await openGrade(app, page, ENDLESS);
  const rating = section('Sudoku Explainer rating');
  await expect(rating).toContainText(/at least.*ER ≥ \d+\.\d/s);
  await expect(section('Facts')).toContainText(/0, and \d+ candidates/);

  await section('Grade').getByRole('button', { name: 'Cancel' }).first().click();
  await expect(app.button('Grade again')).toBeVisible();
  await expect(rating).toContainText(/ER ≥ \d+\.\d/);

  await page.evaluate(() => window.hearEndings());
  await app.paste(CHAINS);
  await expect(rating).toContainText('ER 7.2');
});
