<!-- @component Puzzles on paper: which ones, how they are laid out, and the page as it will be. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import { untrack } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Sheet from '../design/Sheet.svelte';
  import { phone } from '../host/platform';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import BookletForm from './BookletForm.svelte';
  import LayoutForm from './LayoutForm.svelte';
  import PagePreview from './PagePreview.svelte';
  import type { Source } from './printing.svelte';
  import Queue from './Queue.svelte';

  const { session, printing } = useStudio();
  const { source, order, preview, failure } = $derived(printing);
  const sources: Source[] = $derived([printing.chosen ? 'chosen' : 'board', 'queue', 'booklet']);
  const counts: Partial<Record<Source, number>> = $derived({
    queue: printing.queue.length,
    chosen: printing.chosen?.length,
  });

  // The order is made afresh whenever anything in it, or the queue, changes.
  $effect(() => {
    void [order, printing.queue];
    untrack(() => void printing.showPage(printing.preview?.page ?? 0));
  });
</script>

<Sheet title={t('print.title')} tall onclose={() => (session.sheet = null)}>
  <Segmented
    label={t('print.source.label')}
    values={sources}
    value={source}
    name={(one) => t(`print.source.${one}`) + (counts[one] ? ` · ${counts[one]}` : '')}
    onchange={(one) => ([printing.source, printing.preview, printing.failure] = [one, null, null])}
  />
  {#if source === 'queue'}<Queue />{:else if source === 'booklet'}<BookletForm />{/if}
  {#if order}
    <div class="layout">
      <LayoutForm options={order.options} />
      <PagePreview />
    </div>
  {/if}
  <footer class="stack">
    {#if failure}<p role="alert">{failureWords(failure)}</p>{/if}
    {#if printing.savedAs}<p class="soft" role="status">{t('print.saved', { name: printing.savedAs })}</p>{/if}
    {#if printing.work.running}
      <Busy label={t('print.working')} task={printing.work} />
    {:else if order}
      <div class="row">
        <button class="button primary" disabled={!preview} onclick={() => printing.save('pdf')}>
          <Download size={18} />{t('print.savePdf')}
        </button>
        {#if phone === 'android'}
          <button class="button" disabled={!preview} onclick={() => printing.save('pdf', 'share-sheet')}>
            <Share size={18} />{t('files.share')}
          </button>
        {/if}
        {#each ['png', 'svg'] as const as kind (kind)}
          <button class="button" disabled={!preview} title={t('print.pictureHelp')} onclick={() => printing.save(kind)}>
            {kind.toUpperCase()}
          </button>
        {/each}
        {#if source === 'board'}
          <button class="button later" onclick={() => printing.addBoard()}>{t('print.source.queue')}</button>
        {/if}
      </div>
    {/if}
  </footer>
</Sheet>

<style>
  .layout {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
    align-items: start;
    gap: var(--space-4) var(--space-5);
  }

  footer {
    position: sticky;
    bottom: calc(-1 * var(--space-5));
    margin-bottom: calc(-1 * var(--space-4));
    padding: var(--space-2) 0 var(--space-5);
    background: var(--surface);
  }

  [role='alert'] {
    color: var(--elimination);
  }

  .later {
    margin-left: auto;
  }

  @media (max-width: 599px) {
    .button {
      flex: 1 1 auto;
      padding: 0 var(--space-3);
    }
  }
</style>
