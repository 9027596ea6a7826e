<!-- @component The marks that lie over the digits, and what the check of the chain has to show. -->
<script lang="ts">
  import { MARK, candidateCentre } from '../board/geometry';
  import type { Slot } from '../host/bindings/Slot';
  import { slotName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { includes, sameEnds } from './edits';
  import MarkedArrow from './MarkedArrow.svelte';

  const { marks } = useStudio();
  const drawn = $derived(marks.sketch.marks);
  const verdict = $derived(marks.isOpen ? marks.sketch.verdict : null);
  const open = (slots: Slot[]): Slot[] => slots.filter((slot) => marks.isInOpenCell(slot));

  /** A mark needs its digit even where the board shows none. */
  const labelled = $derived.by(() => {
    const marked = [
      ...[...drawn.candidates, ...drawn.circles].map(({ slot }) => slot),
      ...drawn.provisional,
      ...drawn.formal,
      ...[...drawn.links, ...drawn.regions].flatMap(({ from, to }) => [from, to]),
      ...drawn.blocks.flatMap(({ members }) => members),
      ...(drawn.draftBlock?.members ?? []),
    ];
    const unseen = marked.filter((slot) => !marks.showsCandidates || !marks.isLive(slot));
    return open(unseen).filter((slot, at, all) => !includes(all.slice(0, at), slot));
  });
</script>

{#snippet ring(slot: Slot, kind: string, r = MARK, stroke?: string)}
  {const [cx, cy] = $derived(candidateCentre(slot))}
  <circle class={kind} {cx} {cy} {r} {stroke} />
{/snippet}

{#each drawn.links as link (link)}
  <MarkedArrow {link} broken={!link.construction && !!verdict?.faults.some((fault) => sameEnds(fault, link))} />
{/each}
{#each labelled as slot (slotName(slot))}
  {const [x, y] = $derived(candidateCentre(slot))}
  <text class={{ removed: !marks.isLive(slot) }} {x} {y} dy="0.36em">{slot.digit}</text>
{/each}
{#each drawn.circles.filter(({ slot }) => marks.isInOpenCell(slot)) as mark (mark)}
  {@render ring(mark.slot, 'circle', MARK + 1, mark.colour)}
{/each}
{#each open(drawn.provisional) as slot (slot)}
  {const [x, y] = $derived(candidateCentre(slot))}
  <path class="provisional" d="M{x - 11} {y - 11}l22 22" />
{/each}
{#each open(drawn.formal) as slot (slot)}
  {const [x, y] = $derived(candidateCentre(slot))}
  {@render ring(slot, 'formal')}
  <path class="formal" d="M{x - 10} {y + 10}l20 -20" />
{/each}
{#each verdict?.eliminations.filter((slot) => !includes(drawn.formal, slot)) ?? [] as slot (slot)}
  {@render ring(slot, 'offered')}
{/each}
{#if marks.inHand && marks.start}{@render ring(marks.start, 'start', MARK + 2)}{/if}

<style>
  text {
    fill: var(--ink-soft);
    font-size: var(--candidate-size, 21px);
    font-weight: 440;
  }

  .removed {
    fill-opacity: 0.45;
  }

  circle,
  path {
    stroke-linecap: round;
    stroke-width: 2;
  }

  .circle {
    fill: none;
    stroke-width: 3;
  }

  .provisional {
    stroke: var(--off);
    stroke-width: 3;
  }

  .formal,
  .offered {
    fill: var(--elimination);
    fill-opacity: 0.14;
    stroke: var(--elimination);
  }

  .offered {
    stroke-dasharray: 2 5;
  }

  .start {
    fill: var(--cover);
    fill-opacity: 0.3;
    stroke: var(--cover);
    stroke-width: 4;
    animation: pulse 600ms ease-in-out infinite alternate;
  }

  @keyframes pulse {
    to {
      opacity: 0.45;
    }
  }
</style>
