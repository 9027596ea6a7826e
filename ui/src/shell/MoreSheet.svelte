<!-- @component The other places, and what is used seldom. The entries are in `menu.ts`. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import { GROUPS, type MenuEntry, PLACES } from './menu';
  import { useStudio } from './studio';

  const studio = useStudio();
  const close = (): void => void (studio.session.sheet = null);

  function choose({ open }: MenuEntry): void {
    close();
    open(studio);
  }
</script>

{#snippet buttons(entries: MenuEntry[], size: number)}
  {#each entries.filter(({ needsSudoku }) => !(needsSudoku && studio.session.isStraights)) as entry (entry)}
    <button class="hoverable" title={entry.help && t(entry.help)} onclick={() => choose(entry)}>
      <entry.Icon {size} />{t(entry.words)}
    </button>
  {/each}
{/snippet}

<Sheet title={t('controls.more')} onclose={close}>
  <nav aria-label={t('more.places')}>{@render buttons(PLACES, 22)}</nav>
  <div>
    {#each Object.entries(GROUPS) as [name, entries] (name)}
      <section aria-label={t(`more.${name}`)}>{@render buttons(entries, 18)}</section>
    {/each}
  </div>
</Sheet>

<style>
  nav {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  button {
    border-radius: var(--radius);
    font-size: var(--text-s);
    font-weight: 560;
    line-height: 1.2;
  }

  nav button {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 6px;
    min-height: 68px;
    padding: var(--space-1) 2px;
    background: var(--accent-soft);
    color: var(--accent);
  }

  div {
    margin-block: calc(-1 * var(--space-2));
  }

  section {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding-block: var(--space-1);
  }

  section + section {
    border-top: 1px solid var(--border);
  }

  section button {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--touch);
    padding-left: var(--space-2);
    text-align: start;
  }

  section :global(svg) {
    color: var(--ink-soft);
  }

  @media (max-height: 499px) and (min-width: 500px) {
    nav button {
      min-height: 52px;
      gap: 2px;
    }

    section {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  @media (min-width: 375px) and (min-height: 500px) {
    section button {
      font-size: var(--text-m);
      font-weight: 480;
    }
  }
</style>
