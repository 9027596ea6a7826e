<!-- @component What a search of the manual has found. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import type { Page } from './pages';
  import { search } from './search';

  let { pages }: { pages: Page[] } = $props();

  const { manual } = useStudio();
  const matches = $derived(search(pages, manual.query));
</script>

<div>
  <p class="soft" role="status">{t(matches.length ? 'manual.found' : 'manual.none', { count: matches.length })}</p>
  <ul>
    {#each matches as match (`${match.page}/${match.section}`)}
      {const [before, word, after] = $derived(match.excerpt)}
      <li>
        <button class="hoverable" onclick={() => manual.goTo(match)}>
          <b>{match.headings.join(' › ')}</b>
          <span class="soft">{before}<mark>{word}</mark>{after}</span>
        </button>
      </li>
    {/each}
  </ul>
</div>

<style>
  div {
    grid-area: text;
    padding: 0 3px var(--space-4);
    overflow-y: auto;
  }

  p,
  button {
    padding: var(--space-2);
  }

  button {
    display: grid;
    width: 100%;
    border-radius: var(--radius);
    text-align: start;
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 600;
  }

  mark {
    background: var(--filtered);
    color: var(--ink);
    font-weight: 600;
  }
</style>
