/** Attachments that give a control in a sheet the focus. They wait a frame, for the sheet to open. */

export function focusOnOpen(control: HTMLElement): void {
  requestAnimationFrame(() => control.focus());
}

/** For a text field: on a touch screen the keyboard would cover what is below it. */
export function focusUnlessTouch(field: HTMLElement): void {
  if (matchMedia('(pointer: fine)').matches) focusOnOpen(field);
}
