import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

interface Listeners {
  onmove?: (down: number) => void;
  onend: (down: number) => void;
}

/** Follows a finger up and down, in pixels from where it landed. The element needs `touch-action: none`. */
export function verticalDrag({ onmove, onend }: Listeners): Attachment<HTMLElement> {
  return (element) => {
    let start: number | null = null;
    const finish = (event: PointerEvent): void => {
      if (start !== null) onend(event.type === 'pointerup' ? event.clientY - start : 0);
      start = null;
    };
    const stops = [
      on(element, 'pointerdown', (event) => (start = event.pointerType === 'mouse' ? null : event.clientY)),
      on(element, 'pointermove', (event) => start !== null && onmove?.(event.clientY - start)),
      on(element, 'pointerup', finish),
      on(element, 'pointercancel', finish),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
