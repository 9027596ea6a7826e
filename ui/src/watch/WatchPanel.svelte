<!-- @component The searches to choose from, over the working of those that have run. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import MethodDot from './MethodDot.svelte';
  import { GROUPS } from './searches';
  import { searchName } from './words';
  import Working from './Working.svelte';

  const { watcher } = useStudio();
  let panel: HTMLElement;
  /** Until then a phone shows no card. */
  const hasNews = $derived(!!watcher.frame?.playedInSearch || !!watcher.frame?.ending);

  $effect(() => () => watcher.stop());

  // On a phone the card scrolls with the buttons, and a search must not run with its explanation out of view.
  $effect(() => {
    void watcher.running;
    if (hasNews) panel.closest('main')?.querySelector('article')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<section class="panel" aria-label={t('watch.title')} bind:this={panel}>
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
          onclick={() => (isRunning ? watcher.stop() : watcher.start(search))}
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
  <Working />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--space-2);
    overflow-y: auto;
  }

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
