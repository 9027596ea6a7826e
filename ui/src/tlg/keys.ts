import { digitOf, isShiftedDigit } from '../design/keys';
import type { TlgMode } from '../host/bindings/TlgMode';
import type { TlgEditor } from './editor.svelte';

const MODE_KEYS: Record<string, TlgMode> = { t: 'truths', l: 'links', v: 'virtual-set', u: 'aur', d: 'daur', r: 'gur' };

export const MODES = Object.values(MODE_KEYS);

/** Keys of play, which would change or hint at a board that is out of view. */
const MUTED = ['delete', 'backspace', '.', 'n', 'h', 'e', '[', ']'];

/** What a key does while the editor has the board. */
export function actionFor(event: KeyboardEvent, editor: TlgEditor): (() => void) | undefined {
  if (event.altKey) return undefined;
  const [key, digit, cell] = [event.key.toLowerCase(), digitOf(event), editor.cursor];
  const withModifier = event.ctrlKey || event.metaKey;
  if (digit !== undefined) {
    const selects = withModifier || isShiftedDigit(event);
    if (cell === null) return () => editor.moveCursor(0, 0);
    if (digit === 0) return () => editor.pressCell(cell);
    return () => (selects ? editor.select({ cell, digit }) : editor.press({ cell, digit }));
  }
  if (withModifier) {
    const kind = key === 'z' && !event.shiftKey ? 'undo' : 'redo';
    return key === 'z' || key === 'y' ? () => void editor.edit({ kind }) : undefined;
  }
  const mode = MODE_KEYS[key];
  if (mode) return () => editor.choose({ mode });
  const actions: Record<string, () => void> = {
    arrowleft: () => editor.moveCursor(0, -1),
    arrowright: () => editor.moveCursor(0, 1),
    arrowup: () => editor.moveCursor(-1, 0),
    arrowdown: () => editor.moveCursor(1, 0),
    f: () => void editor.solve('find'),
  };
  return MUTED.includes(key) ? () => {} : actions[key];
}
