<!-- @component Stays in view under the list: the latest news, and what can be done with the selection. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';

  import { figure } from '../grade/figures';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { shelf, printing } = useStudio();
  const count = $derived(shelf.selected.size);
</script>

<div role="status">
  {#if shelf.notice}
    {const { text, failed, undo } = $derived(shelf.notice)}
    <div class={['bar', 'notice', { failed }]}>
      <p>{text}</p>
      {#if undo}<button class="button small" onclick={undo}>{t('shelf.undo')}</button>{/if}
    </div>
  {/if}
</div>
{#if shelf.isSelecting}
  <div class="bar row" role="group" aria-label={t('shelf.selection')}>
    <p>{t('shelf.selected', { total: figure(count) })}</p>
    <div class="row">
      <button class="button small" onclick={() => shelf.selectAll()}>
        {t('shelf.selectAll', { total: figure(shelf.page?.matched ?? 0) })}
      </button>
      <button
        class="button small"
        disabled={!count}
        onclick={() => printing.openChosen([...shelf.selected], shelf.query.collection)}
      >
        <Printer size={16} />{t('print.title')}
      </button>
      <button class="button small" disabled={!count} onclick={() => shelf.delete([...shelf.selected])}>
        <Trash size={16} />{t('shelf.delete')}
      </button>
      <button class="button small plain" onclick={() => shelf.stopSelecting()}>{t('editing.done')}</button>
    </div>
  </div>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2) var(--space-4);
    border-top: 1px solid var(--border);
  }

  .notice {
    min-height: var(--touch);
    background: var(--accent-soft);
  }

  .failed {
    background: color-mix(in srgb, var(--elimination) 10%, transparent);
    color: var(--elimination);
  }

  p {
    flex: 1 1 auto;
    font-size: var(--text-s);
    font-weight: 560;
    overflow-wrap: anywhere;
  }
</style>
