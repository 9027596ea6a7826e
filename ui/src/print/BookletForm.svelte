<!-- @component So many new puzzles of each band, under one name. -->
<script lang="ts">
  import { BANDS, STRAIGHTS_BANDS, bandName } from '../grade/bands';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { session, printing } = useStudio();
  /** A booklet is of the kind of puzzle that is on the board. */
  const bands = session.isStraights ? STRAIGHTS_BANDS : BANDS;
  const MOST = 500;
  let name = $state(t(session.isStraights ? 'straights.kind.straights' : 'print.booklet.defaultName'));
  /** An empty field gives null. */
  const counts = $state<Record<string, number | null>>(Object.fromEntries(bands.slice(0, 3).map((band) => [band, 4])));

  function make(event: SubmitEvent): void {
    event.preventDefault();
    void printing.makeBooklet(name, Object.fromEntries(bands.map((band) => [band, counts[band] ?? 0])));
  }
</script>

{#if printing.booklet}
  <div class="row">
    <p>{t('print.booklet.made', { count: printing.booklet.length })}</p>
    <button class="button small" onclick={() => (printing.booklet = null)}>{t('print.booklet.another')}</button>
  </div>
{:else}
  <form class="stack" onsubmit={make}>
    <p class="soft">{t('print.booklet.help')}</p>
    <label><span class="soft">{t('print.booklet.name')}</span><input class="input" required bind:value={name} /></label>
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
    <div><button class="button primary" disabled={printing.work.running}>{t('print.booklet.make')}</button></div>
  </form>
{/if}

<style>
  .row p {
    flex: 1;
  }

  .counts {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-2);
    padding-bottom: var(--space-2);
  }
</style>
