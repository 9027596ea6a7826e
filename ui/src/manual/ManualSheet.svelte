<!-- @component The user manual, in the app's language. Its pages are fetched when it is first opened. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';

  import Sheet from '../design/Sheet.svelte';
  import { language, t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { loadPages } from './manual.svelte';
  import ManualPage from './ManualPage.svelte';
  import Matches from './Matches.svelte';
  import { CONTENTS } from './pages';

  const { hub, manual } = useStudio();
  const isSearching = $derived(manual.query.trim() !== '');
</script>

<Sheet title={t('manual.title')} tall wide onclose={() => hub.leave('manual')}>
  <div class="manual">
    <div class="bar" role="search">
      <button
        class="button plain"
        aria-label={t('manual.back')}
        disabled={!manual.canGoBack}
        onclick={() => manual.goBack()}
      >
        <ArrowLeft size={20} />
      </button>
      <input
        class="input"
        type="search"
        aria-label={t('manual.search')}
        placeholder={t('manual.searchShort')}
        bind:value={manual.query}
      />
      <button class="button small contents" onclick={() => manual.goTo({ page: CONTENTS, section: 0 })}>
        {t('manual.contents')}
      </button>
    </div>
    {#await loadPages(language()) then pages}
      {const page = $derived(pages.find(({ name }) => name === manual.place.page))}
      <nav aria-label={t('manual.contents')}>
        {#each pages as { name, sections } (name)}
          <button
            class="hoverable"
            aria-current={name === page?.name && !isSearching}
            onclick={() => manual.goTo({ page: name, section: 0 })}
          >
            {name === CONTENTS ? t('manual.contents') : sections[0]?.heading}
          </button>
        {/each}
      </nav>
      {#if isSearching}<Matches {pages} />{:else if page}<ManualPage {page} />{/if}
    {:catch error}
      <p role="alert">{t('failure.internal', { detail: String(error) })}</p>
    {/await}
  </div>
</Sheet>

<style>
  /* The text scrolls by itself, under a search that stays in view. */
  :global(dialog[open] > div):has(> .manual) {
    grid-template-rows: minmax(0, 1fr);
    padding-bottom: env(safe-area-inset-bottom);
  }

  .manual {
    display: grid;
    grid-template: 'bar' auto 'text' minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2) var(--space-5);
  }

  .bar {
    display: flex;
    grid-area: bar;
    gap: var(--space-2);
  }

  .bar button {
    flex: none;
  }

  nav {
    display: none;
  }

  @media (min-width: 900px) and (min-height: 600px) {
    .manual {
      grid-template: 'nav bar' auto 'nav text' minmax(0, 1fr) / 230px minmax(0, 1fr);
    }

    .contents {
      display: none;
    }

    nav {
      display: grid;
      grid-area: nav;
      align-content: start;
      padding: 3px 3px var(--space-4);
      overflow-y: auto;
    }

    nav button {
      padding: var(--space-2) var(--space-3);
      border-radius: var(--radius);
      line-height: 1.3;
      text-align: start;
    }

    nav button[aria-current='true'] {
      background: var(--accent-soft);
      color: var(--accent);
    }

    @media (pointer: coarse) {
      nav button {
        min-height: var(--touch);
      }
    }
  }
</style>
