<script lang="ts">
  import icon from '../../../icons/icon.svg';
  import Segmented from '../design/Segmented.svelte';
  import { t } from '../i18n/index.svelte';
  import BackIndicator from './BackIndicator.svelte';
  import { HELP, type MenuEntry, PLACES, SOURCES } from './menu';
  import SaveIndicator from './SaveIndicator.svelte';
  import { useStudio } from './studio';
  import TaskIndicator from './TaskIndicator.svelte';

  const studio = useStudio();
  const { session } = studio;
</script>

{#snippet buttons(entries: MenuEntry[])}
  {#each entries as entry (entry)}
    <button class="entry hoverable" onclick={() => entry.open(studio)}><entry.Icon size={18} />{t(entry.words)}</button>
  {/each}
{/snippet}

<header>
  <h1><img src={icon} alt="" /><span>Ninefold</span></h1>
  <div class="mode">
    <Segmented
      label={t('mode.label')}
      values={['play', 'analyse']}
      value={session.preferences.mode}
      name={(mode) => t(`mode.${mode}`)}
      onchange={(mode) => session.prefer({ mode })}
    />
  </div>
  <div class="signs"><SaveIndicator /><TaskIndicator /><BackIndicator /></div>
  <div class="sources">{@render buttons(SOURCES)}</div>
  <div class="places">
    {@render buttons(PLACES)}
    <button class="entry hoverable" title={t(HELP.words)} onclick={() => HELP.open(studio)}>
      <HELP.Icon size={18} />{t('signs.help')}
    </button>
  </div>
</header>

<style>
  header {
    --segment-padding: var(--space-2);

    display: grid;
    grid-area: title;
    grid-template: 'mode signs sources places' / auto minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-2) 0;
    container-type: inline-size;
  }

  h1 {
    display: none;
    grid-area: name;
    align-items: center;
    gap: var(--space-2);
    font-size: 1.25rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }

  img {
    width: 30px;
    height: 30px;
  }

  .mode {
    grid-area: mode;
  }

  .signs {
    display: flex;
    grid-area: signs;
    container: signs / inline-size;
  }

  /* With room for two signs, that all is saved is the least news. */
  @container signs (max-width: 95px) {
    .signs > :global(:nth-last-child(3):not(.failed)) {
      display: none;
    }
  }

  /* With room for one sign only, it is the last, unless saving has failed. */
  @container signs (max-width: 63px) {
    .signs > :global(:not(:last-child, .failed)),
    .signs:has(:global(.failed)) > :global(:not(.failed)) {
      display: none;
    }
  }

  .sources {
    display: flex;
    grid-area: sources;
  }

  .places {
    display: flex;
    grid-area: places;
    justify-self: end;
  }

  .entry {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 1px;
    min-width: var(--touch);
    height: var(--touch);
    padding: 0 3px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 560;
    white-space: nowrap;
  }

  @container (max-width: 299px) {
    .entry {
      min-width: 36px;
    }
  }

  @container (max-width: 359px) {
    .places {
      display: none;
    }
  }

  @media (max-aspect-ratio: 1/1), (max-height: 599px) {
    @container (max-width: 539px) {
      .places .entry:not(:first-child) {
        display: none;
      }
    }
  }

  :global(.split) header {
    grid-template: 'mode' 'sources' 'signs' / minmax(0, 1fr);
    align-content: start;
    gap: 0;
  }

  :global(.split) :is(.sources, .signs) {
    justify-content: space-evenly;
  }

  :global(.split) .places {
    display: none;
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 600px) {
    header {
      --segment-padding: var(--space-3);

      grid-template: 'name name places places' 'mode signs signs sources' / auto 0 minmax(0, 1fr) auto;
    }

    h1 {
      display: flex;
    }

    .signs {
      margin-left: var(--space-1);
    }

    .entry {
      padding: 0 var(--space-2);
    }

    @container (min-width: 430px) {
      .sources .entry {
        grid-auto-flow: column;
        align-items: center;
        gap: var(--space-1);
        font-size: var(--text-m);
      }
    }
  }
</style>
