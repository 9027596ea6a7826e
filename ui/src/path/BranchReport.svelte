<!-- @component What a replaced step, or shortening, did to the path, and the way back. -->
<script lang="ts">
  import type { PathMeasures } from '../host/bindings/PathMeasures';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  let { before, after }: { before: PathMeasures; after: PathMeasures } = $props();
  const { path } = useStudio();
</script>

<div class="branch row" role="group" aria-label={t('path.branch.title')}>
  <dl>
    {#each ['steps', 'nonBasic', 'score'] as const as measure (measure)}
      {const change = $derived(after[measure] - before[measure])}
      <div>
        <dt class="soft">{t(`path.branch.${measure}`)}</dt>
        <dd>
          <span class="before">{before[measure]} →</span>
          {after[measure]}
          {#if change}<b class={change < 0 ? 'less' : 'more'}>{change < 0 ? '−' : '+'}{Math.abs(change)}</b>{/if}
        </dd>
      </div>
    {/each}
  </dl>
  <button class="button small" onclick={() => path.undoBranch()}>{t('path.branch.undo')}</button>
</div>

<style>
  .branch {
    flex-wrap: nowrap;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    font-size: var(--text-s);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }

  dd {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  /* The change says as much, and the report then keeps to one row. */
  @container (max-width: 419px) {
    .before {
      display: none;
    }
  }

  .less {
    color: var(--placement);
  }

  .more {
    color: var(--elimination);
  }
</style>
