/** The ways into places and sheets. A new one takes a line in one of these tables. */

import BookOpen from '@lucide/svelte/icons/book-open';
import Bookmark from '@lucide/svelte/icons/bookmark-plus';
import Play from '@lucide/svelte/icons/circle-play';
import Help from '@lucide/svelte/icons/circle-question-mark';
import Grid from '@lucide/svelte/icons/grid-2x2';
import ImageDown from '@lucide/svelte/icons/image-down';
import Import from '@lucide/svelte/icons/import';
import Library from '@lucide/svelte/icons/library-big';
import Plus from '@lucide/svelte/icons/plus';
import Printer from '@lucide/svelte/icons/printer';
import ScanLine from '@lucide/svelte/icons/scan-line';
import Settings from '@lucide/svelte/icons/settings';
import Share from '@lucide/svelte/icons/share';
import Shuffle from '@lucide/svelte/icons/shuffle';
import Sliders from '@lucide/svelte/icons/sliders-horizontal';
import Sparkles from '@lucide/svelte/icons/sparkles';
import SquarePen from '@lucide/svelte/icons/square-pen';
import Wand from '@lucide/svelte/icons/wand';
import Wrench from '@lucide/svelte/icons/wrench';
import type { Component } from 'svelte';

import { permute } from '../auto/permute';
import type { SheetName } from './session.svelte';
import type { Studio } from './studio';

export interface MenuEntry {
  Icon: Component<{ size: number }>;
  /** The key of its name. */
  words: string;
  /** The key of a tooltip. */
  help?: string;
  /** It is left out while the board holds a Straights puzzle. */
  needsSudoku?: boolean;
  open: (studio: Studio) => unknown;
}

function sheet(name: SheetName): MenuEntry['open'] {
  return ({ session }) => (session.sheet = name);
}

/** Ways to a puzzle, always in the title bar. The narrowest has room for three. */
export const SOURCES: MenuEntry[] = [
  { Icon: Plus, words: 'new.button', open: sheet('new') },
  { Icon: Import, words: 'import.button', open: ({ opener }) => opener.startImport() },
  { Icon: ScanLine, words: 'scan.button', open: ({ scan }) => scan.open() },
];

/** They head More. The title bar shows them on a desktop, and the first of them on a phone with the room. */
export const PLACES: MenuEntry[] = [
  { Icon: Library, words: 'places.shelf', open: sheet('shelf') },
  { Icon: Sparkles, words: 'places.create', open: sheet('create') },
  { Icon: Grid, words: 'straights.kind.straights', open: sheet('straights') },
];

export const HELP: MenuEntry = { Icon: Help, words: 'hub.title', open: ({ hub }) => hub.open() };

/** The rest of More, each group under `more.<name>`. */
export const GROUPS: Record<string, MenuEntry[]> = {
  puzzle: [
    { Icon: Wrench, words: 'play.tools', open: sheet('tools') },
    { Icon: SquarePen, words: 'status.edit', open: ({ input }) => input.editPuzzle() },
    { Icon: Bookmark, words: 'shelf.saveTitle', open: sheet('save') },
    { Icon: Share, words: 'export.title', open: sheet('export') },
    { Icon: ImageDown, words: 'places.capture', open: sheet('capture') },
    { Icon: Printer, words: 'print.title', open: ({ printing }) => printing.open() },
    { Icon: Shuffle, words: 'permute.title', help: 'permute.help', needsSudoku: true, open: permute },
  ],
  solving: [
    { Icon: Play, words: 'watch.title', needsSudoku: true, open: ({ watcher }) => watcher.open() },
    { Icon: Wand, words: 'auto.title', needsSudoku: true, open: ({ autoSolver }) => autoSolver.open() },
    { Icon: Sliders, words: 'techniques.title', needsSudoku: true, open: sheet('techniques') },
    { Icon: BookOpen, words: 'places.guide', open: sheet('guide') },
  ],
  app: [{ Icon: Settings, words: 'settings.title', open: sheet('settings') }, HELP],
};
