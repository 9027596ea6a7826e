<!-- @component In place of the pad while watching: stepping, the speed, and what to do with the result. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Undo from '@lucide/svelte/icons/undo-2';

  import Segmented from '../design/Segmented.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import SearchesSheet from './SearchesSheet.svelte';
  import { SPEEDS } from './watcher.svelte';

  const { watcher } = useStudio();
  const Toggle = $derived(watcher.running ? Square : Play);
  let isChoosing = $state(false);

  function choose(): void {
    watcher.stop();
    isChoosing = true;
  }
</script>

<div class="controls" role="group" aria-label={t('watch.title')}>
  <div class="transport">
    <button
      class="button"
      aria-label={t('watch.back')}
      disabled={!watcher.frame?.played}
      onclick={() => watcher.step(-1)}
    >
      <ChevronLeft size={20} />
    </button>
    <button
      class="button primary"
      aria-label={t(watcher.running ? 'watch.stop' : watcher.canGoOn ? 'watch.resume' : 'watch.start')}
      disabled={!watcher.running && !watcher.canGoOn && watcher.isFull}
      onclick={() => watcher.toggle()}
    >
      <Toggle size={16} fill="currentColor" />
    </button>
    <button class="button" aria-label={t('watch.forward')} disabled={!watcher.canGoOn} onclick={() => watcher.step(1)}>
      <ChevronRight size={20} />
    </button>
    <Segmented
      label={t('watch.speed.label')}
      values={SPEEDS}
      value={watcher.speed}
      name={(speed) => t(`watch.speed.${speed}`)}
      onchange={(speed) => (watcher.speed = speed)}
    />
  </div>
  <div class="result">
    {#if watcher.isCramped}
      <button class="button small searches" aria-haspopup="dialog" onclick={choose}>{t('watch.searches')}</button>
    {/if}
    <button class="button small" disabled={!watcher.frame?.search} onclick={() => watcher.undoSearch()}>
      {#if !watcher.isCramped}<Undo size={16} />{/if}{t('watch.undo')}
    </button>
    <button class="button small" title={t('watch.keepHelp')} disabled={!watcher.canKeep} onclick={() => watcher.keep()}>
      {#if !watcher.isCramped}<Check size={16} />{/if}{t('watch.keep')}
    </button>
    <button class="button small" onclick={() => watcher.close()}>{t('common.close')}</button>
  </div>
</div>
{#if isChoosing}<SearchesSheet onclose={() => (isChoosing = false)} />{/if}

<style>
  .controls {
    --segment-padding: var(--space-2);

    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .transport,
  .result {
    display: flex;
    gap: var(--space-1);
  }

  .transport .button {
    flex: 1 1 var(--touch);
    min-width: 0;
    padding: 0;
  }

  .transport > :global(div) {
    flex: 2 0 auto;
    margin-left: var(--space-1);
  }

  .result .button {
    flex: 1 1 auto;
    gap: var(--space-1);
    padding: 0 var(--space-1);
  }

  .searches {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
