<!-- @component The board's digits and candidates, with the marks of a step on them. -->
<script lang="ts">
  import type { CandidateView } from '../host/bindings/CandidateView';
  import { MARK, candidateCentre, cellCentre } from './geometry';
  import { type Scene, emphasis } from './scene';

  let { scene }: { scene: Scene } = $props();

  const key = ({ cell, digit }: CandidateView): number => 9 * cell + digit;

  /** The tone of each marked candidate. Conclusions come last, so they win. */
  const tones = $derived.by(() => {
    const { drawing, placements = [], eliminations = [] } = scene.overlay ?? {};
    const layers = [
      ...(drawing?.candidates ?? []),
      { tone: 'elimination', items: eliminations },
      { tone: 'placement', items: placements },
      { tone: 'lost', items: scene.lost ?? [] },
    ];
    return new Map(layers.flatMap(({ tone, items }) => items.map((item) => [key(item), tone])));
  });

  function shownCandidates(cell: number, live: number[]): number[] {
    const lost = (scene.lost ?? []).filter((candidate) => candidate.cell === cell).map(({ digit }) => digit);
    return [...(scene.showCandidates ? live : []), ...lost];
  }
</script>

{#each scene.cells as { digit: value, given, colour, candidates }, cell (cell)}
  {#if value}
    {const [x, y] = $derived(cellCentre(cell))}
    <text
      class={['value', colour, { given, wrong: scene.wrong?.includes(cell) }]}
      style:fill={scene.inks?.[cell]}
      {x}
      {y}
      dy="0.36em"
    >
      {value}
    </text>
    {#if scene.wrong?.includes(cell)}<path class="underline" d="M{x - 18} {y + 33}h36" />{/if}
  {:else}
    {#each shownCandidates(cell, candidates) as digit (digit)}
      {const [x, y] = $derived(candidateCentre({ cell, digit }))}
      {const tone = $derived(tones.get(key({ cell, digit })))}
      {#if tone}
        <g class="mark {tone}" style:--tone="var(--{tone === 'lost' ? 'elimination' : tone})">
          {#if tone === 'fin'}
            <rect x={x - MARK} y={y - MARK} width={2 * MARK} height={2 * MARK} rx="5" />
          {:else}
            <circle cx={x} cy={y} r={MARK} />
          {/if}
          <text {x} {y} dy="0.36em">{digit}</text>
          {#if tone === 'elimination'}<path d="M{x - 10} {y + 10}l20 -20" />{/if}
        </g>
      {:else}
        <text class={['candidate', emphasis(scene, digit)]} {x} {y} dy="0.36em">
          {digit}
        </text>
      {/if}
    {/each}
  {/if}
{/each}

<style>
  .value {
    fill: var(--accent);
    font-size: var(--digit-size, 58px);
    font-weight: 380;
  }

  .given {
    fill: var(--ink);
    font-weight: 620;
  }

  .wrong {
    fill: var(--elimination);
  }

  .black {
    fill: var(--on-black);
  }

  .black.wrong {
    fill: var(--wrong-on-black);
  }

  .underline {
    stroke: var(--elimination);
    stroke-linecap: round;
    stroke-width: 4;
  }

  .candidate {
    fill: var(--ink-soft);
    font-size: var(--candidate-size, 21px);
    font-weight: var(--candidate-weight, 440);
  }

  .lit {
    fill: var(--accent);
    font-weight: 800;
  }

  .dim {
    opacity: 0.45;
  }

  .mark {
    fill: var(--tone);
  }

  .mark text {
    fill: var(--surface);
    font-size: var(--candidate-size, 21px);
    font-weight: 650;
  }

  /* What is false is hollow, and what is true is solid, so that neither depends on colour alone. */
  :is(.off, .elimination, .lost) circle {
    fill: color-mix(in srgb, var(--tone) 14%, var(--surface));
    stroke: var(--tone);
    stroke-width: 2;
  }

  :is(.off, .elimination, .lost) text {
    fill: var(--tone);
  }

  .lost circle {
    stroke-dasharray: 4 3;
  }

  .elimination path {
    stroke: var(--tone);
    stroke-width: 2;
  }

  .placement circle {
    stroke: var(--tone);
    stroke-opacity: 0.3;
    stroke-width: 9;
  }
</style>
