import { expect, test, vi } from 'vitest';

import { toaster } from './toast.svelte';

vi.hoisted(() => vi.stubGlobal('navigator', { language: 'en' }));

test('a message stays where it came, and moves only when its own sheet closes', () => {
  const screen = toaster.addOutlet();
  toaster.show({ text: 'about the board' });
  const [first, second] = [toaster.addOutlet(), toaster.addOutlet()];
  toaster.removeOutlet(first);
  expect(toaster.outlet).toBe(screen);

  toaster.show({ text: 'about the sheet' });
  expect(toaster.outlet).toBe(second);
  toaster.removeOutlet(second);
  expect(toaster.outlet).toBe(screen);
  toaster.show(null);
});
