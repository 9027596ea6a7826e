<!-- @component The searches to choose from, over the working of those that have run. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import SearchButtons from './SearchButtons.svelte';
  import Working from './Working.svelte';

  const { watcher } = useStudio();
  let panel: HTMLElement;
  /** Until then a phone shows no card. */
  const hasNews = $derived(!!watcher.frame?.playedInSearch || !!watcher.frame?.ending);

  $effect(() => () => watcher.stop());

  // On a phone the card scrolls with the working, and a search must not run with its explanation out of view.
  $effect(() => {
    void watcher.running;
    if (hasNews) panel.closest('main')?.querySelector('article')?.scrollIntoView({ block: 'nearest' });
  });
</script>

<section class="panel" aria-label={t('watch.title')} bind:this={panel}>
  {#if !(watcher.isCramped && watcher.frame?.known)}<SearchButtons />{/if}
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
</style>
