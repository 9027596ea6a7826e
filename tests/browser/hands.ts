/** The two ways to work the marking tools, behind one face, so that each test runs with both. Slots read `1r2c5`. */

import { expect } from './app';

/** From the bank. It has a skyscraper on 1 in rows 2 and 4. */
export const POSITION =
  ':0000:x:.9..5..163..6.7+9.2....9...7.7+38.+9..44.+9...8.+3.....3.9+19..7..26+8..1+9....5.....5+1.+9:394::';

export const cellOf = (name) => 9 * (name.at(-3) - 1) + (name.at(-1) - 1);

function common(app, page, press) {
  return {
    press,
    button: (name) => press(app.button(name)),
    /** What a screen reader is told of the marks in a cell. */
    expect: (name, words) => expect(app.cell(cellOf(name))).toHaveText(words),
    async open(tool) {
      await app.paste(POSITION);
      await expect.poll(() => app.candidates(0)).toEqual(['2', '7', '8']);
      await press(app.action('Marks'));
      if (tool) await press(app.button(tool));
    },
  };
}

function mouse(app, page) {
  async function click(name, options = {}) {
    const cell = app.cell(cellOf(name));
    const { width } = await cell.boundingBox();
    const place = name.length === 5 ? name[0] - 1 : 4;
    const [x, y] = [place % 3, Math.floor(place / 3)].map((third) => width * (0.21 + 0.29 * third));
    await cell.click({ position: { x, y }, ...options });
  }
  return {
    ...common(app, page, (target) => target.click()),
    add: click,
    erase: (name) => click(name, { button: 'right' }),
    addNet: (name) => click(name, { modifiers: ['Shift'] }),
    async line(from, to, type) {
      await click(from);
      await click(to, { button: ['Weak', 'Blue'].includes(type) ? 'right' : 'left' });
    },
  };
}

export function touch(app, page) {
  async function hold(target) {
    const { x, y, width, height } = await target.boundingBox();
    const input = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    // Timed in the page, so that it cannot end before the app's own timer does.
    await page.evaluate(() => new Promise((held) => setTimeout(held, 550)));
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function add(name) {
    await app.cell(cellOf(name)).tap();
    if (name.length === 5) await app.key(name[0]).tap();
  }
  return {
    ...common(app, page, (target) => target.tap()),
    add,
    hold,
    async erase(name) {
      if (name.length === 4) return hold(app.cell(cellOf(name)));
      await app.cell(cellOf(name)).tap();
      await hold(app.key(name[0]));
    },
    async addNet(name) {
      await app.button('Add net').tap();
      await add(name);
    },
    async line(from, to, type) {
      await app.button(type).tap();
      await add(from);
      await add(to);
    },
  };
}

export const PHONES = { upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } };

export const HANDS = [
  { name: 'mouse', device: { viewport: { width: 1280, height: 800 } }, handOf: mouse },
  { name: 'touch', device: { viewport: PHONES.upright, hasTouch: true, isMobile: true }, handOf: touch },
];
