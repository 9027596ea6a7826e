<!-- @component The marks that lie under the digits: colours, mini-regions and blocks. -->
<script lang="ts">
  import { sameSlot } from '../board/cells';
  import { MARK, candidateCentre, cellBox, roundedHull } from '../board/geometry';
  import type { Slot } from '../host/bindings/Slot';
  import { slotName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { PALETTE } from './palette';

  const { marks } = useStudio();
  const drawn = $derived(marks.sketch.marks);
  const blocks = $derived([...drawn.blocks, ...(drawn.draftBlock ? [drawn.draftBlock] : [])]);
  const hull = (slots: Slot[], gap: number): string => roundedHull(slots.map(candidateCentre), MARK + gap);
  /** An arrow stops short of its end, and a hull covers other digits too, so the candidates meant are shaded. */
  const shaded = $derived([
    ...drawn.links.flatMap(({ from, to, construction }) =>
      [from, to].map((slot) => ({ slot, colour: construction ? 'var(--off)' : 'var(--accent)' })),
    ),
    ...blocks.flatMap(({ members, colour }) => members.map((slot) => ({ slot, colour }))),
    ...drawn.regions.flatMap(({ from, to, tint }) => [from, to].map((slot) => ({ slot, colour: PALETTE[tint] }))),
  ]);
</script>

{#each drawn.cells as { cell, colour } (cell)}<rect class="cell" fill={colour} {...cellBox(cell)} />{/each}
{#each drawn.regions as region (region)}
  <path class="region" fill={PALETTE[region.tint]} d={hull([region.from, region.to], 1)} />
{/each}
{#each blocks as block (block)}
  <path
    class={['block', { draft: block === drawn.draftBlock }]}
    fill={block.colour}
    stroke={block.colour}
    d={hull(block.members, 5)}
  />
{/each}
{#each shaded.filter(({ slot }, at) => marks.isInOpenCell(slot) && shaded.findIndex( (one) => sameSlot(one.slot, slot) ) === at) as { slot, colour } (slotName(slot))}
  {const [cx, cy] = $derived(candidateCentre(slot))}
  <circle class="shade" style:fill={colour} {cx} {cy} r={MARK - 1} />
{/each}
{#each drawn.candidates.filter(({ slot }) => marks.isInOpenCell(slot)) as mark (mark)}
  {const [cx, cy] = $derived(candidateCentre(mark.slot))}
  <circle fill={mark.colour} {cx} {cy} r={MARK} />
{/each}

<style>
  .cell,
  .region {
    fill-opacity: 0.28;
  }

  .block {
    fill-opacity: 0.14;
    stroke-width: 2.5;
  }

  .draft {
    stroke-dasharray: 6 5;
  }

  circle {
    fill-opacity: 0.42;
  }

  .shade {
    fill-opacity: 0.18;
  }
</style>
