<!-- @component How far the batch is, or how it ended, and what it skipped. -->
<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';

  import ProgressBar from '../design/ProgressBar.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import type { Run } from './batch.svelte';

  let { run }: { run: Run } = $props();
  const { batch, opener } = useStudio();
  const { running, fraction } = $derived(batch.task);
  const { done, skipped, problems } = $derived(run.tally);
  const { staged, openable } = $derived(run);
  const phase = $derived(running ? (run.stopped ? 'stopping' : 'running') : run.stopped ? 'stopped' : 'finished');
</script>

<section class="run stack" aria-label={t('tabs.batch')}>
  <div class="head">
    <div>
      <h3 class="selectable" role="status">{t(`batch.state.${phase}`, { file: run.file })}</h3>
      <b>{t(run.solves ? 'batch.solved' : 'batch.made', { count: done })}</b>
    </div>
    {#if running}
      <button
        class="button primary"
        disabled={run.stopped}
        onclick={() => batch.stop()}
        {@attach (stop) => stop.focus()}
      >
        {t('batch.stop')}
      </button>
    {:else if staged}
      <button class="button primary" onclick={() => batch.share(staged)}><Share size={18} />{t('files.share')}</button>
    {:else if openable && done}
      <button class="button primary" onclick={() => opener.receiveFile(openable)}>{t('batch.open')}</button>
    {/if}
  </div>
  {#if running}
    <ProgressBar label={t('tabs.batch')} {fraction} />
    <p class="soft">{t('batch.goesOn')}</p>
  {:else if staged}
    <p class="soft">{t('batch.staged')}</p>
  {/if}
  {#if skipped}
    <p>{t('batch.skipped', { count: skipped })}</p>
    <ul class="soft selectable">
      {#each problems as problem, index (index)}<li>{failureWords(problem)}</li>{/each}
      {#if skipped > problems.length}<li>{t('batch.andMore', { count: skipped - problems.length })}</li>{/if}
    </ul>
  {/if}
</section>

<style>
  .run {
    --bar-height: 6px;
    --bar-track: var(--surface);

    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-l);
    background: var(--accent-soft);
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }

  b {
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
  }
</style>
