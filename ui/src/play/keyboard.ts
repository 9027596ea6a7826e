import { digitOf, isAltGraph, isShiftedDigit } from '../design/keys';
import { layers } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import { setCheckpoint } from './aids';

/** What the keys sheet lists: the name of each action's words, and its keys. "Mod" is Ctrl, or ⌘ on a Mac. */
export const KEY_HELP: [action: string, keys: string[]][] = [
  ['move', ['← ↑ → ↓']],
  ['extend', ['Shift+← ↑ → ↓']],
  ['digit', ['1–9']],
  ['single', ['Enter']],
  ['candidate', ['Mod+1–9', 'Shift+1–9']],
  ['erase', ['0', 'Delete', 'Backspace']],
  ['notes', ['N']],
  ['centre', ['Mod+1–9']],
  ['corner', ['Shift+1–9']],
  ['noteKind', ['Shift+N']],
  ['filter', ['F']],
  ['filterDigit', ['Alt+1–9', 'Alt+0']],
  ['checkpoint', ['B']],
  ['tools', ['T']],
  ['undo', ['Mod+Z']],
  ['redo', ['Mod+Y', 'Mod+Shift+Z']],
  ['hint', ['H']],
  ['explain', ['E']],
  ['passage', ['← →']],
  ['marks', ['K']],
  ['mode', ['A']],
  ['path', ['[', ']']],
  ['watch', ['W']],
  ['watching', ['Space', '← →', 'Home', 'End']],
  ['auto', ['S']],
  ['colour', ['X']],
  ['new', ['Mod+N']],
  ['import', ['Mod+O']],
  ['scan', ['O']],
  ['swapRole', ['R']],
  ['export', ['Mod+E']],
  ['print', ['Mod+P']],
  ['save', ['Mod+S']],
  ['shelf', ['L']],
  ['paste', ['Mod+V']],
  ['create', ['C']],
  ['guide', ['G']],
  ['capture', ['P']],
  ['more', ['M']],
  ['hub', ['F1']],
  ['back', ['Esc']],
  ['help', ['?']],
];

export function handleKey(event: KeyboardEvent, studio: Studio): void {
  if (studio.session.sheet) return;
  if (studio.tools.some((tool) => tool.key?.(event))) return event.preventDefault();
  const action = event.altKey && !isAltGraph(event) ? filterActionFor(event, studio) : actionFor(event, studio);
  if (action) {
    event.preventDefault();
    action();
  }
}

function filterActionFor(event: KeyboardEvent, { input }: Studio): (() => void) | undefined {
  const digit = digitOf(event);
  if (digit === undefined) return undefined;
  return () => (digit ? input.filter.toggleDigit(digit) : input.filter.togglePairs());
}

function actionFor(event: KeyboardEvent, studio: Studio): (() => void) | undefined {
  const { session, input, hints, path, steps } = studio;
  const withModifier = (event.ctrlKey || event.metaKey) && !isAltGraph(event);
  const digit = digitOf(event);
  const shifted = isShiftedDigit(event);
  if (digit) return () => input.type(digit, withModifier ? 'centre' : shifted ? 'corner' : undefined);
  // On a button, Enter presses the button.
  if (event.key === 'Enter')
    return event.target instanceof HTMLElement && event.target !== document.body ? undefined : () => input.fillSingle();

  const key = digit === 0 ? '0' : event.key.toLowerCase();
  if (withModifier) {
    const shortcuts: Record<string, () => void> = {
      z: () => (event.shiftKey ? input.redo() : input.undo()),
      y: () => input.redo(),
      n: () => (session.sheet = 'new'),
      s: () => (session.sheet = 'save'),
      o: () => void studio.opener.startImport(),
      e: () => (session.sheet = 'export'),
      p: () => void studio.printing.open(),
    };
    return shortcuts[key];
  }

  const blank = (): void => {
    input.erase();
    if (input.editingPuzzle) input.step(1);
  };
  const walkPath = (offset: number): void => {
    if (session.openTab === 'path') void path.showNeighbour(offset);
    if (session.openTab === 'steps') void steps.showNeighbour(offset);
  };
  // The tools that take these keys are put away on a Straights board.
  if (session.isStraights && (key === 'w' || key === 's'))
    return () => toaster.show({ text: t('play.failure.sudoku-only') });
  const keys: Record<string, () => void> = {
    arrowleft: () => input.move(0, -1, event.shiftKey),
    arrowright: () => input.move(0, 1, event.shiftKey),
    arrowup: () => input.move(-1, 0, event.shiftKey),
    arrowdown: () => input.move(1, 0, event.shiftKey),
    '0': blank,
    '.': blank,
    delete: () => input.erase(),
    backspace: () => {
      // While typing a puzzle in, it takes back the digit just typed, as in any text.
      if (input.editingPuzzle && !session.game.cells[input.selected ?? 0]?.digit) input.step(-1);
      input.erase();
    },
    n: () => (event.shiftKey ? input.nextNoteKind() : (input.notes = !input.notes && !input.editingPuzzle)),
    f: () => input.filter.toggleOpen(),
    b: () => void setCheckpoint(studio),
    t: () => (session.sheet = 'tools'),
    h: () => void hints.advance(),
    a: () => session.prefer({ mode: session.preferences.mode === 'play' ? 'analyse' : 'play' }),
    m: () => (session.sheet = 'more'),
    f1: () => studio.hub.open(),
    c: () => (session.sheet = 'create'),
    l: () => (session.sheet = 'shelf'),
    g: () => (session.sheet = 'guide'),
    p: () => (session.sheet = 'capture'),
    o: () => studio.scan.open(),
    r: () => input.swapRole(),
    '[': () => walkPath(-1),
    ']': () => walkPath(1),
    '?': () => (session.sheet = 'keys'),
    escape: () => backOut(studio),
  };
  return keys[key];
}

/** Closes one layer, and with none open lets go of the cell. */
function backOut({ input, tlg }: Studio): void {
  if (layers.top) layers.top.close();
  else input.selected = tlg.cursor = null;
}
