/** Touch and pen gestures that Playwright lacks. Touches carry their own times, so a busy machine cannot part them. */

const STEP_MS = 40;
/** A finger that lifts while it moves starts a fling, and Chromium then spends the next tap on stopping that. */
const REST_MS = 200;

async function touch(page, steps) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  const send = ([after, type, ...touchPoints]) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (start + after) / 1000 });
  await Promise.all(steps.map(send));
}

export const doubleTap = (page, point) =>
  touch(page, [
    [0, 'touchStart', point],
    [STEP_MS, 'touchEnd'],
    [2 * STEP_MS, 'touchStart', point],
    [3 * STEP_MS, 'touchEnd'],
  ]);

export const dragFinger = (page, from, ...through) =>
  touch(page, [
    [0, 'touchStart', from],
    ...through.map((point, index) => [(index + 1) * STEP_MS, 'touchMove', point]),
    [through.length * STEP_MS + REST_MS, 'touchEnd'],
  ]);

export async function tapWithPen(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  const input = await page.context().newCDPSession(page);
  const nib = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1, pointerType: 'pen' };
  for (const type of ['mousePressed', 'mouseReleased']) await input.send('Input.dispatchMouseEvent', { type, ...nib });
}
