<!-- @component So many new puzzles of each band, under one name. -->
<script lang="ts">
  import Segmented from '../design/Segmented.svelte';
  import { BANDS, STRAIGHTS_BANDS, bandName } from '../grade/bands';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { printing } = useStudio();
  const isStraights = $derived(printing.bookletKind === 'straights');
  const bands = $derived(isStraights ? STRAIGHTS_BANDS : BANDS);
  const MOST = 500;
  let typedName = $state<string>();
  const name = $derived(typedName ?? t(isStraights ? 'straights.kind.straights' : 'print.booklet.defaultName'));
  const easiest = [BANDS, STRAIGHTS_BANDS].flatMap((all) => all.slice(0, 3));
  /** An empty field gives null. */
  const counts = $state<Record<string, number | null>>(Object.fromEntries(easiest.map((band) => [band, 4])));
  const total = $derived(bands.reduce((sum, band) => sum + (counts[band] ?? 0), 0));

  function make(event: SubmitEvent): void {
    event.preventDefault();
    void printing.makeBooklet(name, Object.fromEntries(bands.map((band) => [band, counts[band] ?? 0])));
  }
</script>

{#if printing.booklet}
  <div class="row">
    <p>{t('print.booklet.made', { count: printing.booklet.ids.length, name: printing.booklet.name })}</p>
    <button class="button small" onclick={() => (printing.booklet = null)}>{t('print.booklet.another')}</button>
  </div>
{:else}
  <form class="stack" onsubmit={make}>
    <p class="soft">{t('print.booklet.help')}</p>
    <label>
      <span class="soft">{t('print.booklet.name')}</span><input
        class="input"
        required
        bind:value={() => name, (typed) => (typedName = typed)}
      />
    </label>
    <Segmented
      label={t('straights.kind.label')}
      values={['sudoku', 'straights']}
      value={printing.bookletKind}
      name={(kind) => t(`straights.kind.${kind}`)}
      onchange={(kind) => (printing.bookletKind = kind)}
    />
    <div class="counts">
      {#each bands as band (band)}
        <label>
          <span class="soft">{bandName(band)}</span>
          <input
            class="input"
            type="number"
            inputmode="numeric"
            min="0"
            max={MOST}
            placeholder="0"
            bind:value={counts[band]}
          />
        </label>
      {/each}
    </div>
    <div class="row">
      <button class="button primary" disabled={printing.work.running}>{t('print.booklet.make')}</button>
      <p class="soft">{t('print.booklet.total', { count: total })}</p>
    </div>
  </form>
{/if}

<style>
  .row p {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .counts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
    padding-bottom: var(--space-2);
  }
</style>
