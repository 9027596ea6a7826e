<!-- @component The top of the New sheet: a tap on a band makes a puzzle, with the options folded away below. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onDestroy } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import Field from '../design/Field.svelte';
  import BandChip from '../grade/BandChip.svelte';
  import { call } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import BandPicker from './BandPicker.svelte';
  import { PLAIN_RECIPE, today } from './creator.svelte';
  import RecipeFields from './RecipeFields.svelte';
  import { generationFailureWords, madeWords, recipeWords } from './words';

  const { creator } = useStudio();
  const recipe = $derived(creator.options?.recipe ?? PLAIN_RECIPE);
  const seedWords = $derived(creator.seed.trim() ? [t('create.seedIs', { seed: creator.seed })] : []);
  const summary = $derived([...recipeWords(recipe), ...seedWords].join(' · '));

  function reset(): void {
    creator.remember({ recipe: PLAIN_RECIPE });
    creator.seed = '';
  }

  onDestroy(() => creator.leave());
</script>

<div class="stack">
  <button class="daily" onclick={() => creator.makeDaily()}>
    <CalendarDays size={20} /><b>{t('create.daily')}</b>
    {#await call('daily_band', { date: today() }) then band}{#if band}<BandChip {band} />{/if}{/await}
  </button>
  <BandPicker onpick={(band) => creator.make(band)} />
  {#if creator.task.running}
    <Busy label={t('create.making')} task={creator.task} />
  {:else if creator.failure}
    <p role="alert" {@attach (alert) => alert.scrollIntoView({ block: 'nearest' })}>
      {generationFailureWords(creator.failure)}
    </p>
  {/if}
  <details>
    <summary>
      <ChevronRight size={18} /><b>{t('create.options')}</b>
      <span class={['soft', { set: summary }]}>{summary || t('create.summary.plain')}</span>
    </summary>
    <div class="stack">
      <RecipeFields bind:recipe={() => recipe, (recipe) => creator.remember({ recipe })} />
      <Field label={t('create.seed')}>
        <input
          inputmode="numeric"
          autocomplete="off"
          aria-label={t('create.seed')}
          placeholder={t('create.anySeed')}
          bind:value={creator.seed}
        />
        <button class="button" disabled={!summary} onclick={reset}>{t('create.reset')}</button>
      </Field>
      <p class="soft">{t('create.optionsHelp')}</p>
    </div>
  </details>
  {#if creator.last}
    <p class="soft selectable">{t('create.last', { made: madeWords(creator.last), seed: creator.last.seed })}</p>
  {/if}
</div>

<style>
  .daily,
  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    border-radius: var(--radius);
  }

  .daily {
    padding: var(--space-3);
    background: var(--accent-soft);
    color: var(--accent);
    text-align: start;
  }

  .daily b {
    flex: 1;
    color: var(--ink);
  }

  b {
    flex: none;
    font-weight: 620;
  }

  summary {
    cursor: pointer;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary :global(svg) {
    rotate: 90deg;
  }

  [open] > summary span {
    display: none;
  }

  .set {
    color: var(--accent);
  }

  [role='alert'] {
    color: var(--elimination);
    font-size: var(--text-s);
  }
</style>
