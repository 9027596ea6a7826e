<!-- @component The one board. It is told what to draw and reports gestures; without `ongesture` it is a picture. -->
<script lang="ts">
  import { longPress } from '../design/long-press';
  import { t } from '../i18n/index.svelte';
  import { isBlack, isStraights } from './cells';
  import Digits from './Digits.svelte';
  import { CELL, NINE, type Point, boxOf, cellBox, columnOf, outline, rowOf, slotAt } from './geometry';
  import Links from './Links.svelte';
  import Pencil from './Pencil.svelte';
  import Regions from './Regions.svelte';
  import type { Gesture, Scene } from './scene';
  import { sweep } from './sweep';

  interface Props {
    scene: Scene;
    ongesture?: (gesture: Gesture) => void;
    /** With this, a drag reports the cells that it crosses, and no longer scrolls. */
    onsweep?: (cell: number, adds: boolean) => void;
  }

  let { scene, ongesture, onsweep }: Props = $props();

  const SIZE = 9 * CELL;
  const EDGE = 3;
  const LABEL_BAND = 24;
  const DOUBLE_MS = 350;
  const id = $props.id();
  const selected = $derived(scene.selected ?? null);
  const selection = $derived(selected === null ? [] : (scene.selection ?? [selected]));
  const pencil = $derived(scene.showCandidates ? undefined : scene.pencil);
  const margin = $derived(EDGE + (scene.showLabels ? LABEL_BAND : 0));
  const straights = $derived(isStraights(scene.cells));
  const houses = $derived(straights ? [rowOf, columnOf] : [rowOf, columnOf, boxOf]);
  let pointerType = 'mouse';
  let lastPress = { cell: -1, at: 0 };

  function tint(cell: number): string | null {
    if (isBlack(scene.cells[cell])) return null;
    if (scene.wrong?.includes(cell)) return 'wrong';
    // Under a hint, colour means logic and nothing else.
    if (scene.overlay || scene.untinted) return null;
    if (selection.includes(cell)) return 'selected';
    const { filtered } = scene;
    if (filtered?.cells.includes(cell)) return 'filtered';
    if (filtered) return filtered.digits.includes(scene.cells[cell]?.digit ?? 0) ? 'same-digit' : null;
    if (scene.highlightedDigit && scene.cells[cell]?.digit === scene.highlightedDigit) return 'same-digit';
    if (selection.length > 1) return null;
    return selected !== null && houses.some((of) => of(cell) === of(selected)) ? 'related' : null;
  }

  function describe(cell: number): string {
    const { digit, given, candidates } = scene.cells[cell] ?? {};
    const place = { row: rowOf(cell) + 1, column: columnOf(cell) + 1, digit };
    if (scene.wrong?.includes(cell)) return t('board.wrong', place);
    if (isBlack(scene.cells[cell])) return t(digit ? 'straights.spoken.clue' : 'straights.spoken.black', place);
    if (digit) return t(given ? 'board.given' : 'board.placed', place);
    if (pencil?.kind === 'notes') {
      const notes = (['centre', 'corner', 'cannotBe'] as const).flatMap((kind) => {
        const digits = pencil.notes[cell]?.[kind].join(' ');
        return digits ? [t(`play.spoken.${kind}`, { digits })] : [];
      });
      return notes.length ? t('play.spoken.notes', { ...place, notes: notes.join('; ') }) : t('board.empty', place);
    }
    if (!(scene.showCandidates || pencil) || !candidates?.length) return t('board.empty', place);
    return t('board.candidates', { ...place, candidates: candidates.join(' ') });
  }

  function describeLayers(cell: number): string {
    return (scene.spoken ?? []).flatMap(([at, words]) => (at === cell ? [words] : [])).join('; ');
  }

  const rules = (lines: number[]): string =>
    lines.map((at) => `M${at * CELL} 0v${SIZE}M0 ${at * CELL}h${SIZE}`).join('');

  function pointOf(board: Element, event: MouseEvent): Point {
    const { left, top, width } = board.getBoundingClientRect();
    const scale = (SIZE + margin + EDGE) / width;
    return [(event.clientX - left) * scale - margin, (event.clientY - top) * scale - margin];
  }

  function report(board: Element, event: MouseEvent, kind: Gesture['kind']): void {
    const slot = slotAt(pointOf(board, event));
    if (!slot) return;
    // Not every browser counts taps as it counts clicks.
    const isQuick = kind === 'tap' && slot.cell === lastPress.cell && event.timeStamp - lastPress.at < DOUBLE_MS;
    const double = isQuick || (kind === 'click' && event.detail === 2);
    lastPress = { cell: slot.cell, at: event.timeStamp };
    ongesture?.({ ...slot, kind, double, shift: event.shiftKey, command: event.ctrlKey || event.metaKey });
  }
</script>

{#snippet picture()}
  <rect class={['paper', { straights }]} width={SIZE} height={SIZE} />
  {#each scene.cells.keys() as cell (cell)}
    {const name = $derived(tint(cell))}
    {#if name}<rect class={name} {...cellBox(cell)} />{/if}
  {/each}
  {#if scene.overlay}<Regions drawing={scene.overlay.drawing} />{/if}
  <!-- Over the washes, so that a black cell never looks white. -->
  {#each scene.cells as content, cell (cell)}
    {#if isBlack(content)}<rect class="black" {...cellBox(cell)} />{/if}
  {/each}
  {#each scene.under ?? [] as Layer (Layer)}<Layer />{/each}
  <path class="lines" d={rules(straights ? NINE.slice(1) : [1, 2, 4, 5, 7, 8])} />
  {#if !straights}<path class="boxes" d={rules([3, 6])} />{/if}
  <rect class="boxes" width={SIZE} height={SIZE} rx="3" />
  {#each scene.broken ?? [] as cells (cells)}<path class="broken" d={outline(cells, 6)} />{/each}
  {#if selection.length > 1}
    <path class="cursor" d={outline(selection, 0)} stroke-linecap="round" />
  {:else if selected !== null}
    <rect class="cursor" {...cellBox(selected)} rx="4" />
  {/if}
  {#if scene.overlay}<Links links={scene.overlay.drawing.links} cells={scene.cells} />{/if}
  {#if pencil}<Pencil {scene} {pencil} />{/if}
  <Digits {scene} />
  {#each scene.over ?? [] as Layer (Layer)}<Layer />{/each}
  {#if scene.showLabels}
    {#each NINE as line (line)}
      <text class="label" x={CELL * (line + 0.5)} y={-9}>{line + 1}</text>
      <text class="label" x={-15} y={CELL * (line + 0.5) + 6}>{line + 1}</text>
    {/each}
  {/if}
{/snippet}

{#if ongesture}
  <svg
    class={['live', { sweeps: onsweep, cursorless: selected === null }]}
    viewBox="{-margin} {-margin} {SIZE + margin + EDGE} {SIZE + margin + EDGE}"
    role="grid"
    aria-multiselectable={onsweep && true}
    tabindex="0"
    aria-label={t(straights ? 'straights.spoken.board' : 'board.label')}
    aria-activedescendant={selected === null ? undefined : `${id}-${selected}`}
    onkeyup={(event) => {
      if (event.key === 'Tab' && selected === null) ongesture({ kind: 'focus', cell: 0, digit: 1 });
    }}
    {@attach longPress((board, event) => report(board, event, 'long-press'))}
    {@attach onsweep && sweep(pointOf, onsweep)}
    onpointerdown={(event) => (pointerType = event.pointerType)}
    onclick={(event) => report(event.currentTarget, event, pointerType === 'mouse' ? 'click' : 'tap')}
    oncontextmenu={(event) => {
      event.preventDefault();
      if (pointerType === 'mouse') report(event.currentTarget, event, 'right-click');
    }}
  >
    <g aria-hidden="true">{@render picture()}</g>
    {#each NINE as row (row)}
      <g role="row">
        {#each NINE.map((column) => 9 * row + column) as cell (cell)}
          <rect
            id="{id}-{cell}"
            role="gridcell"
            aria-label={describe(cell)}
            aria-selected={selection.includes(cell)}
            fill="transparent"
            {...cellBox(cell)}
          >
            <desc>{describeLayers(cell)}</desc>
          </rect>
        {/each}
      </g>
    {/each}
  </svg>
{:else}
  <svg class="thumbnail" viewBox="{-margin} {-margin} {SIZE + margin + EDGE} {SIZE + margin + EDGE}" aria-hidden="true">
    {@render picture()}
  </svg>
{/if}

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    text-anchor: middle;
  }

  .live {
    cursor: pointer;
    touch-action: manipulation;
    /* The cursor shows the focus. */
    outline: none;
  }

  .cursorless:focus-visible {
    outline: 2px solid var(--accent);
  }

  .sweeps {
    touch-action: pinch-zoom;
  }

  .thumbnail {
    --digit-size: 76px;
  }

  .paper {
    fill: var(--surface);
  }

  .straights {
    fill: var(--white-cell);
  }

  /* A dark theme's white cells are lighter than its surface, so what tints them is mixed from their own colour. */
  .straights ~ :global(*) {
    --related: color-mix(in srgb, var(--accent) 7%, var(--white-cell));
    --same-digit: color-mix(in srgb, var(--accent) 17%, var(--white-cell));
    --selected: color-mix(in srgb, var(--accent) 24%, var(--white-cell));
    --line: color-mix(in srgb, var(--line-heavy) 45%, var(--white-cell));
  }

  .black {
    fill: var(--black-cell);
    stroke: var(--black-edge, none);
    stroke-width: 7;
    shape-rendering: crispedges;
  }

  .broken {
    stroke: var(--elimination);
    stroke-dasharray: 10 8;
    stroke-linecap: round;
    stroke-width: 4;
  }

  .selected {
    fill: var(--selected);
  }

  .related {
    fill: var(--related);
  }

  .same-digit {
    fill: var(--same-digit);
  }

  .filtered {
    fill: var(--filtered);
  }

  .wrong {
    fill: var(--elimination);
    fill-opacity: 0.16;
  }

  .lines {
    stroke: var(--line);
    stroke-width: 1;
    vector-effect: non-scaling-stroke;
    shape-rendering: crispedges;
  }

  .boxes {
    fill: none;
    stroke: var(--line-heavy);
    stroke-width: var(--box-line, 3.5);
  }

  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-width: var(--cursor-line, 5);
  }

  .label {
    fill: var(--ink-soft);
    font-size: var(--label-size);
    font-weight: 500;
  }

  /* The board keeps its own colours, which carry meaning, but its labels stand on the system's background. */
  @media (forced-colors: active) {
    .label {
      fill: CanvasText;
    }
  }
</style>
