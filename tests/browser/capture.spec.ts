import { expect, test } from './app';
import { HANDS } from './hands';

const [mouse, touch] = HANDS;

/** The size of a picture, and its colour at the corner of r1c1 and in the middle of r1c2's 9, without the app's styles. */
const inspect = (page, bytes, type) =>
  page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(930, 930).getContext('2d');
      context.drawImage(image, -12, -12, 954, 954);
      const red = context.getImageData(145, 45, 60, 60).data.filter((_, index) => index % 4 === 0);
      const corner = [...context.getImageData(35, 35, 1, 1).data];
      return { width: image.width, corner, hasDigit: Math.max(...red) - Math.min(...red) > 150 };
    },
    `data:${type};base64,${bytes.toString('base64')}`,
  );

test.describe('mouse', () => {
  test.use({ ...mouse.device, colorScheme: 'dark' });

  test('the board goes to the clipboard and to files with its marks, its theme and its font', async ({ app, page }) => {
    const hand = mouse.handOf(app, page);
    await hand.open('Cell');
    await hand.button('red');
    await hand.add('r1c1');
    await page.keyboard.press('p');
    await hand.button('Copy picture');
    await expect.poll(app.clipboardImage).not.toBeNull();
    const png = await app.clipboardImage();
    const { width, corner, hasDigit } = await inspect(page, png, 'image/png');
    expect([width, hasDigit]).toEqual([2048, true]);
    // The red wash over the dark paper.
    [86, 43, 51, 255].forEach((channel, at) => expect(Math.abs(corner[at] - channel)).toBeLessThan(3));

    for (const format of ['PNG', 'SVG']) {
      app.files.choose(`board.${format}`);
      await hand.button('Capture');
      await hand.button(`Save ${format}`);
      await expect(app.sheet).toHaveCount(0);
    }
    expect(app.files.bytes('board.PNG').equals(png)).toBe(true);
    const svg = app.files.text('board.SVG');
    expect(svg).toMatch(/@font-face\{font-family:Inter;.*base64,/);
    expect(svg).not.toMatch(/var\(|class=|color\(/);
    expect(await inspect(page, Buffer.from(svg), 'image/svg+xml')).toMatchObject({ corner, hasDigit });
  });
});

test.describe('touch', () => {
  test.use({ ...touch.device, phone: 'android' });

  test('the picture goes to the share sheet, or to a file if that fails', async ({ app, page }) => {
    const hand = touch.handOf(app, page);
    await hand.open();
    await hand.button('Capture');
    await expect(app.button('Copy picture')).toHaveCount(0);
    await hand.button('Share');
    await expect(app.sheet).toHaveCount(0);
    const [{ name, mimeType, bytes }] = app.files.shared;
    expect([name, mimeType]).toEqual(['ninefold.png', 'image/png']);
    expect(await inspect(page, bytes, mimeType)).toMatchObject({ width: 2048, hasDigit: true });

    app.files.failSharing('no activity');
    app.files.choose('board.png');
    await hand.button('Capture');
    await hand.button('Share');
    await expect(app.sheet).toHaveCount(0);
    expect(await inspect(page, app.files.bytes('board.png'), 'image/png')).toMatchObject({ hasDigit: true });
  });
});
