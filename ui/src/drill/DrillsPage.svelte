<!-- @component Chooses what to drill: the suggestion, or any technique, each with its record. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import { generationFailureWords } from '../create/words';
  import Busy from '../design/Busy.svelte';
  import Field from '../design/Field.svelte';
  import Segmented from '../design/Segmented.svelte';
  import { BANDS, bandName } from '../grade/bands';
  import { t } from '../i18n/index.svelte';
  import { techniqueName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { familiesOf } from './families';
  import FilterField from './FilterField.svelte';
  import SwitchOnQuestion from './SwitchOnQuestion.svelte';
  import TargetButton from './TargetButton.svelte';
  import { ANY } from './words';

  const { session, drill } = useStudio();
  const kind = $derived(drill.oneTrick ? 'trick' : 'drill');
  // The basics finish every puzzle below Hard, so those have no trick.
  const bands = $derived(drill.oneTrick ? BANDS.slice(BANDS.indexOf('hard')) : BANDS);
  const suggested = $derived(drill.book?.records.find(({ technique }) => technique === drill.book?.suggested));
  const off = $derived(session.techniques.techniques.filter(({ on }) => !on).map(({ id }) => id));

  onMount(() => {
    void drill.loadBook();
    // A drill that arrived after the page had closed would take the board from under the player.
    return () => {
      drill.search.cancel();
      drill.failure = drill.question = null;
    };
  });

  function find(target: string): void {
    const { oneTrick, filter, band } = drill;
    void drill.find({ target, oneTrick, filter: oneTrick ? filter : '', band: band[kind] });
  }
</script>

<section class="page stack">
  <Segmented
    label={t('drill.kind.label')}
    values={['drill', 'trick']}
    value={kind}
    name={(kind) => t(`drill.kind.${kind}`)}
    onchange={(kind) => (drill.oneTrick = kind === 'trick')}
  />
  <p class="soft">{t(`drill.about.${kind}`)}</p>
  <Field label={t('grade.difficulty')}>
    <select aria-label={t('grade.difficulty')} bind:value={drill.band[kind]}>
      <option value={null}>{t('create.band.random')}</option>
      {#each bands as band (band)}<option value={band}>{bandName(band)}</option>{/each}
    </select>
  </Field>

  {#if drill.oneTrick}
    <div class="trick">
      <FilterField bind:value={drill.filter} />
      <button class="button primary" onclick={() => find(ANY)}>{t('drill.target.any')}</button>
    </div>
  {:else if suggested}
    <div class="suggestion">
      <div>
        <h3>{t(suggested.tried ? 'drill.suggestion.weakest' : 'drill.suggestion.untried')}</h3>
        <b>{techniqueName(suggested.technique)}</b>
      </div>
      <button class="button primary" onclick={() => find(suggested.technique)}>{t('drill.suggestion.start')}</button>
    </div>
  {/if}

  {#each familiesOf(drill.book, drill.oneTrick) as { id: family, targets } (family)}
    <section class="stack">
      <h3>{t(`family.${family}`)}</h3>
      <div class="targets">
        {#each targets as { id, record } (id)}
          <TargetButton target={id} {record} off={off.includes(id)} onclick={() => find(id)} />
        {/each}
      </div>
    </section>
  {/each}

  {#if drill.question}
    <div class="notice panel">
      <SwitchOnQuestion
        off={drill.question.off}
        onconfirm={() => drill.switchOnAndFind()}
        oncancel={() => (drill.question = null)}
      />
    </div>
  {:else if drill.failure}
    <p class="notice panel" role="alert">{generationFailureWords(drill.failure)}</p>
  {:else if drill.search.running}
    <div class="notice panel late"><Busy label={t('drill.searching')} task={drill.search} /></div>
  {/if}
</section>

<style>
  .page {
    gap: var(--space-3);
    padding-top: var(--space-2);
  }

  .suggestion,
  .trick {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-3);
  }

  .suggestion {
    align-items: center;
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-l);
    background: var(--accent-soft);
  }

  .trick {
    align-items: end;
  }

  b {
    font-size: var(--text-l);
    font-weight: 650;
  }

  .targets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(160px, 45%), 1fr));
    gap: var(--space-2);
  }

  /* It stays in view wherever the list has been scrolled to. */
  .notice {
    position: sticky;
    bottom: 0;
    padding: var(--space-3) var(--space-4);
    border-color: var(--accent);
    box-shadow: 0 4px 24px var(--scrim);
  }

  .late {
    animation: appear 100ms 150ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
