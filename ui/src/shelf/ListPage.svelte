<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import Package from '@lucide/svelte/icons/package';

  import { backLayer } from '../design/layers.svelte';
  import { figure } from '../grade/figures';
  import { t } from '../i18n/index.svelte';
  import Pager from '../puzzles/Pager.svelte';
  import { useStudio } from '../shell/studio';
  import Details from './Details.svelte';
  import Filters from './Filters.svelte';
  import PreviewCard from './PreviewCard.svelte';

  const { session, shelf } = useStudio();
  let top = $state<HTMLElement>();

  backLayer({ name: () => t('back.selection'), isOpen: () => shelf.isSelecting, close: () => shelf.stopSelecting() });
  backLayer({ name: () => t('back.page'), isOpen: () => shelf.shown !== null, close: () => (shelf.shown = null) });

  async function turnTo(first: number): Promise<void> {
    await shelf.turnTo(first);
    top?.scrollIntoView();
  }
</script>

{#if shelf.shown}
  {#key shelf.shown.id}<Details card={shelf.shown} />{/key}
{:else if shelf.page}
  {const { cards, first, pageSize, matched, total, unrated } = $derived(shelf.page)}
  <div class="stack" bind:this={top}>
    <Filters />
    <div class="row summary">
      <p class="soft">
        {t('shelf.count', { count: matched, total: figure(matched) })}
        {#if unrated}· {t('shelf.unrated', { total: figure(unrated) })}{/if}
      </p>
      {#if shelf.isFiltered}
        <button class="button small plain" onclick={() => shelf.resetView()}>{t('shelf.resetView')}</button>
      {/if}
      {#if matched && !shelf.isSelecting}
        <button class="button small plain" onclick={() => (shelf.isSelecting = true)}>{t('shelf.select')}</button>
      {/if}
    </div>
    {#if matched}
      <ul>
        {#each cards as card (card.id)}<PreviewCard {card} />{/each}
      </ul>
    {:else}
      <div class="stack empty">
        <h2>{t(total ? 'shelf.noMatch' : 'shelf.empty')}</h2>
        <p class="soft">{t(total ? 'shelf.noMatchHelp' : 'shelf.emptyHelp')}</p>
      </div>
    {/if}
    <div class="row end">
      <div class="row">
        <button class="button small" onclick={() => (session.sheet = 'import')}>
          <Import size={16} />{t('shelf.importList')}
        </button>
        <button class="button small" onclick={() => shelf.addStarterPacks()}>
          <Package size={16} />{t('shelf.packs.add')}
        </button>
      </div>
      {#if matched > pageSize}<Pager {first} {pageSize} total={matched} onchange={turnTo} />{/if}
    </div>
  </div>
{/if}

<style>
  .summary {
    min-height: var(--touch);
    margin-block: calc(-1 * var(--space-2));
  }

  .summary p {
    flex: 1;
  }

  .summary button {
    color: var(--accent);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 45%), 1fr));
    gap: var(--space-2);
  }

  .empty {
    padding: calc(2 * var(--space-5)) var(--space-4);
    text-align: center;
  }

  .end {
    justify-content: space-between;
    margin-top: var(--space-2);
  }
</style>
