<!-- @component A step's counts and rank. If it has links, they open into the lists of its nodes and links. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  import type { CandidateView } from '../host/bindings/CandidateView';
  import type { StepView } from '../host/bindings/StepView';
  import { t } from '../i18n/index.svelte';
  import { slotName } from '../i18n/words';

  let { step }: { step: StepView } = $props();

  function nodeName(node: CandidateView[]): string {
    const names = node.map(slotName);
    return names.length > 1 ? `(${names.join(' ')})` : names.join();
  }

  const links = $derived(
    step.drawing.links.map(({ from, to, strong }) => ({ ends: [from, to].map(nodeName), strong })),
  );
  /** Branches may share a link, which is listed once. */
  const linksOf = (isStrong: boolean, sign: string): string[] => [
    ...new Set(links.filter(({ strong }) => strong === isStrong).map(({ ends }) => ends.join(sign))),
  ];
  const lists = $derived({
    nodes: [...new Set(links.flatMap(({ ends }) => ends))],
    strong: linksOf(true, ' = '),
    weak: linksOf(false, ' - '),
  });
  const measures = $derived(
    [
      t('explain.truths', { count: step.truths }),
      ...(links.length
        ? [
            t('explain.nodes', { count: lists.nodes.length }),
            t('explain.links', { count: lists.strong.length + lists.weak.length }),
          ]
        : []),
      ...(step.rank === null ? [] : [t('explain.rank', { rank: step.rank })]),
    ].join(' · '),
  );
</script>

{#if links.length}
  <details ontoggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: 'nearest' })}>
    <summary class="soft"><ChevronRight size={16} />{measures}</summary>
    <dl>
      {#each Object.entries(lists).filter(([, items]) => items.length) as [part, items] (part)}
        <dt class="soft">{t(`explain.parts.${part}`)}</dt>
        <dd class="selectable" lang="en">
          {#each items as item (item)}<span>{item}</span>{/each}
        </dd>
      {/each}
    </dl>
  </details>
{:else}
  <p class="soft">{measures}</p>
{/if}

<style>
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    outline-offset: -2px;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary :global(svg) {
    rotate: 90deg;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin: var(--space-1) 0 var(--space-2);
    font-size: var(--text-s);
  }

  span {
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--page);
  }
</style>
