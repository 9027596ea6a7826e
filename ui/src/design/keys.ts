/** Many layouts type brackets with AltGr and a digit key, and Windows reports that as Ctrl+Alt. */
export const isAltGraph = (event: KeyboardEvent): boolean => event.getModifierState('AltGraph');

/** Goes by the physical key, since Shift+3 arrives as "#". The number pad without Num Lock moves instead. */
export function digitOf(event: KeyboardEvent): number | undefined {
  if (isAltGraph(event)) return undefined;
  const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether Shift is held with a digit's key. Some layouts need Shift to type a digit at all; there it is no modifier. */
export const isShiftedDigit = (event: KeyboardEvent): boolean => event.shiftKey && event.key !== String(digitOf(event));
