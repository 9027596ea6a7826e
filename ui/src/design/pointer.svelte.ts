import { on } from 'svelte/events';

/** Which kind of pointer is in use. A tablet changes between the two at any time. */
class Pointer {
  isMouse = $state(matchMedia('(pointer: fine)').matches);

  /** Gives the function that stops it. */
  follow(): () => void {
    let pressedWithMouse = this.isMouse;
    const notePress = (event: PointerEvent): void => void (pressedWithMouse = event.pointerType === 'mouse');
    // The change waits for the click, since a layout that changed under a press would take its target away.
    const change = (): void => void (this.isMouse = pressedWithMouse);
    const stops = [
      on(window, 'pointerdown', notePress, { capture: true }),
      on(window, 'click', change),
      on(window, 'contextmenu', change),
    ];
    return () => stops.forEach((stop) => stop());
  }
}

export const pointer = new Pointer();
