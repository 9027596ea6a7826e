<script lang="ts">
  import Switch from '../design/Switch.svelte';
  import { BANDS, STRAIGHTS_BANDS, bandName } from '../grade/bands';
  import { figure } from '../grade/figures';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { session, shelf } = useStudio();
  const ORDERS = ['newest', 'oldest', 'easiest', 'hardest'];
  const { search, collection, band, order, hideSolved } = $derived(shelf.query);
  const collections = $derived.by(() => {
    const listed = shelf.page?.collections ?? [];
    const isEmptied = collection !== null && !listed.some(({ name }) => name === collection);
    return isEmptied ? [...listed, { name: collection, count: 0 }] : listed;
  });
</script>

<div class="search">
  <input
    class="input"
    type="search"
    aria-label={t('shelf.search')}
    placeholder={t('shelf.searchShort')}
    value={search}
    oninput={(event) => shelf.filter({ search: event.currentTarget.value })}
  />
  <button class="button small primary" onclick={() => (session.sheet = 'save')}>
    {t('shelf.saveBoard')}
  </button>
</div>
<div class="choices">
  <select
    class="input"
    aria-label={t('shelf.label.collection')}
    bind:value={() => collection, (collection) => shelf.filter({ collection })}
  >
    <option value={null}>{t('shelf.allCollections')}</option>
    {#each collections as { name, count } (name)}
      <option value={name}>{name || t('shelf.noCollection')} ({figure(count)})</option>
    {/each}
  </select>
  <select class="input" aria-label={t('grade.difficulty')} bind:value={() => band, (band) => shelf.filter({ band })}>
    <option value={null}>{t('shelf.allBands')}</option>
    {#each [...BANDS, ...STRAIGHTS_BANDS] as id (id)}<option value={id}>{bandName(id)}</option>{/each}
  </select>
  <select
    class="input"
    aria-label={t('shelf.order.label')}
    bind:value={() => order, (order) => shelf.filter({ order })}
  >
    {#each ORDERS as id (id)}<option value={id}>{t(`shelf.order.${id}`)}</option>{/each}
  </select>
  <div>
    <Switch
      label={t('shelf.hideSolved')}
      checked={hideSolved}
      onchange={(hideSolved) => shelf.filter({ hideSolved })}
    />
  </div>
</div>

<style>
  .search {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding-top: var(--space-1);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    font-size: var(--text-s);
  }

  .choices div {
    padding-left: var(--space-2);
  }

  @media (min-width: 700px) {
    .choices {
      grid-template-columns: 2fr 1fr 1fr auto;
    }
  }
</style>
