<!-- @component A button for each search and each solver. -->
<script lang="ts">
  import type { SearchId } from '../host/bindings/SearchId';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import MethodDot from './MethodDot.svelte';
  import { GROUPS } from './searches';
  import { searchName } from './words';

  let { onstart }: { onstart?: () => void } = $props();
  const { watcher } = useStudio();

  function start(search: SearchId): void {
    watcher.start(search);
    onstart?.();
  }
</script>

{#each Object.entries(GROUPS) as [group, searches] (group)}
  <div class={group} role="group" aria-label={t(`watch.${group}`)}>
    {#each searches as search, index (search)}
      {const isRunning = $derived(watcher.runningSearch === search)}
      {const combines = $derived(index === searches.length - 1)}
      <button
        class={['button', { combines, primary: isRunning }]}
        title={t(`watch.search.${search}.idea`)}
        aria-pressed={isRunning}
        disabled={watcher.running && !isRunning}
        onclick={() => (isRunning ? watcher.stop() : start(search))}
      >
        {#if !combines}<MethodDot method={search} />{/if}
        <span>
          {#if group === 'solvers' && !combines}<b>{index + 1}</b>{/if}
          {searchName(search)}
        </span>
      </button>
    {/each}
  </div>
{/each}

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  .searches {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .solvers {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .button {
    justify-content: start;
    gap: 6px;
    padding: 0 var(--space-1) 0 var(--space-2);
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: start;
    white-space: normal;
  }

  @container (max-width: 339px) {
    .button {
      font-size: var(--text-xs);
    }
  }

  .combines {
    justify-content: center;
    padding: 0 var(--space-1);
  }

  .combines:not(.primary) {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
