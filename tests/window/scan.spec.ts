import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';

import { expect, test } from '@playwright/test';

import { PUZZLE, digitsOf } from '../support';
import { CONTROL, launch } from './driver';

const button = (name) => `//dialog//button[normalize-space()='${name}' and not(@disabled)]`;
const copy = (input, ...options) =>
  execFileSync('xclip', ['-selection', 'clipboard', ...options], { input, stdio: ['pipe', 'ignore', 'ignore'] });

let app;
test.afterEach(() => app?.kill());

const words = () => app.evaluate(() => document.body.innerText);

async function digitsIn(place) {
  const script = `() => [...document.querySelectorAll('${place} [role=gridcell]')].map((cell) => cell.ariaLabel)`;
  return digitsOf(await app.evaluate(script));
}

test('a screenshot goes through review to a hint, from the system and from the clipboard', async () => {
  app = await launch(test.info().outputPath('first'));
  await expect.poll(() => digitsIn('main')).toHaveLength(81);
  const starter = await digitsIn('main');
  copy(PUZZLE);
  await app.press(CONTROL, 'v');
  await expect.poll(() => digitsIn('main')).toBe(PUZZLE);
  const [picture, path] = [await app.screenshot(), test.info().outputPath('window.png')];
  writeFileSync(path, picture);
  await app.kill();

  app = await launch(test.info().outputPath('second'), [path]);
  await expect.poll(() => digitsIn('dialog'), { timeout: 60_000 }).toBe(PUZZLE);
  expect(await digitsIn('main')).toBe(starter);
  for (const name of ['New scan', 'Discard']) await app.click(button(name));

  copy(picture, '-t', 'image/png');
  await app.press(CONTROL, 'v');
  await expect.poll(() => digitsIn('dialog'), { timeout: 60_000 }).toBe(PUZZLE);
  expect(await words()).toContain('exactly one solution');
  writeFileSync(test.info().outputPath('review.png'), await app.screenshot());
  for (const name of ['Import', 'Hint']) await app.click(button(name));
  await expect.poll(words).toContain('Which technique?');
  expect(await digitsIn('main')).toBe(PUZZLE);
});

test('a computer with no camera says so', async () => {
  test.skip(
    readdirSync('/dev').some((name) => name.startsWith('video')),
    'This one has a camera, which a test must not switch on.',
  );
  app = await launch(test.info().outputPath('data'));
  await app.click(`//button[normalize-space()='Scan']`);
  await app.click(button('Camera'));
  await expect.poll(words).toContain('No camera was found');
});
