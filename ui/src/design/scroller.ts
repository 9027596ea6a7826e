import type { Attachment } from 'svelte/attachments';

/** Lets Tab reach a box while it overflows, so that keys can scroll it. Safari does not do so by itself. */
export const keyboardScrolls: Attachment<HTMLElement> = (box) => {
  const sizes = new ResizeObserver(() => {
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute('tabindex');
  });
  for (const element of [box, ...box.children]) sizes.observe(element);
  return () => sizes.disconnect();
};
