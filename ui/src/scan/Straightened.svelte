<!-- @component The grid's picture at the board's size. Where it cannot all be seen, it follows the selection. -->
<script lang="ts">
  import { CELL, cellBox, columnOf, rowOf, slotAt } from '../board/geometry';
  import { keyboardScrolls } from '../design/scroller';
  import { t } from '../i18n/index.svelte';
  import { jpegAddress } from './pictures';
  import type { Review } from './review.svelte';

  let { review, jpeg }: { review: Review; jpeg: string } = $props();

  const SIZE = 9 * CELL;
  let [width, height] = $state([0, 0]);
  let pane: HTMLElement;

  $effect(() => {
    const side = pane.scrollWidth / 9;
    const [x, y] = [side * (columnOf(review.selected) + 0.5), side * (rowOf(review.selected) + 0.5)];
    // A cell that is already in view stays put, so that the picture does not move under a finger.
    const isSeen = (centre: number, start: number, length: number): boolean =>
      Math.abs(centre - start - length / 2) <= (length - side) / 2;
    if (!isSeen(x, pane.scrollLeft, width)) pane.scrollLeft = x - width / 2;
    if (!isSeen(y, pane.scrollTop, height)) pane.scrollTop = y - height / 2;
  });

  function select({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const slot = slotAt([((clientX - left) * SIZE) / width, ((clientY - top) * SIZE) / width]);
    if (slot) review.select(slot.cell);
  }
</script>

<div bind:this={pane} bind:clientWidth={width} bind:clientHeight={height} {@attach keyboardScrolls}>
  <!-- The keys that move the selection on the board move it here too. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <svg viewBox="0 0 {SIZE} {SIZE}" role="img" aria-label={t('scan.picture')} onclick={select}>
    <image href={jpegAddress(jpeg)} width={SIZE} height={SIZE} />
    {#each review.doubtful as cell (cell)}<rect class="doubt" {...cellBox(cell)} />{/each}
    <rect class="halo" {...cellBox(review.selected)} rx="4" />
    <rect class="cursor" {...cellBox(review.selected)} rx="4" />
  </svg>
</div>

<style>
  div {
    max-width: 100%;
    max-height: 100%;
    overflow: auto;
    border-radius: 4px;
    outline: 1px solid var(--border);
    scrollbar-width: none;
  }

  svg {
    display: block;
    width: var(--side);
    height: var(--side);
    cursor: pointer;
  }

  rect {
    fill: none;
  }

  .doubt {
    stroke: var(--unsure);
    stroke-width: 5;
  }

  .halo {
    stroke: var(--surface);
    stroke-width: 12;
  }

  .cursor {
    stroke: var(--accent);
    stroke-width: 7;
  }
</style>
