<!-- @component Generates or solves many puzzles into a file. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onMount } from 'svelte';

  import BandPicker from '../create/BandPicker.svelte';
  import RecipeFields from '../create/RecipeFields.svelte';
  import { generationFailureWords } from '../create/words';
  import Field from '../design/Field.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import { familiesOf } from '../drill/families';
  import FilterField from '../drill/FilterField.svelte';
  import SwitchOnQuestion from '../drill/SwitchOnQuestion.svelte';
  import { ANY, targetName } from '../drill/words';
  import { savesByShare } from '../host/files';
  import { t } from '../i18n/index.svelte';
  import BookletButton from '../print/BookletButton.svelte';
  import { useStudio } from '../shell/studio';
  import { KINDS } from './batch.svelte';
  import RunPanel from './RunPanel.svelte';

  const { batch, drill } = useStudio();
  const kind = $derived(batch.kind);
  const MOST_PUZZLES = 1_000_000_000;
  const isReady = $derived(
    kind === 'solve'
      ? batch.input !== null
      : batch.count === null || (Number.isInteger(batch.count) && batch.count >= 1 && batch.count <= MOST_PUZZLES),
  );

  onMount(() => void drill.loadBook());
</script>

<section class="page stack">
  {#if batch.run}<RunPanel run={batch.run} />{/if}
  {#if !batch.task.running}
    <Segmented
      label={t('batch.kind.label')}
      values={KINDS}
      value={kind}
      name={(kind) => t(`batch.kind.${kind}`)}
      onchange={(kind) => {
        batch.kind = kind;
        batch.failure = batch.question = null;
      }}
    />
    <div class="row">
      <p class="about soft">{t(`batch.about.${kind}`)}</p>
      {#if kind === 'plain'}<BookletButton />{/if}
    </div>

    {#if kind === 'solve'}
      <div class="row">
        <button class="button" onclick={() => batch.chooseInput()}><FileUp size={18} />{t('batch.chooseInput')}</button>
        <span class={['selectable', { soft: !batch.input }]}>{batch.input?.name ?? t('batch.noInput')}</span>
      </div>
    {:else}
      {#if kind !== 'plain'}
        <Field label={t('batch.technique')}>
          <select aria-label={t('batch.technique')} bind:value={batch.target[kind]}>
            {#if kind === 'trick'}<option value={ANY}>{targetName(ANY)}</option>{/if}
            {#each familiesOf(drill.book, kind === 'trick') as { id: family, targets } (family)}
              <optgroup label={t(`family.${family}`)}>
                {#each targets as { id } (id)}<option value={id}>{targetName(id)}</option>{/each}
              </optgroup>
            {/each}
          </select>
        </Field>
        {#if kind === 'trick'}<FilterField bind:value={batch.filter} />{/if}
        <Switch
          label={t('batch.newOnly.label')}
          detail={t('batch.newOnly.help')}
          checked={batch.newOnly}
          onchange={(on) => (batch.newOnly = on)}
        />
      {/if}
      <Field label={t('batch.count.label')}>
        <input
          type="number"
          inputmode="numeric"
          min="1"
          max={MOST_PUZZLES}
          aria-label={t('batch.count.label')}
          placeholder="∞"
          bind:value={batch.count}
        />
        <span class="help soft">{t('batch.count.help')}</span>
      </Field>
      <BandPicker chosen={batch.recipe.band} onpick={(band) => (batch.recipe = { ...batch.recipe, band })} />
      <details>
        <summary>{t('batch.moreOptions')}</summary>
        <RecipeFields bind:recipe={batch.recipe} />
      </details>
    {/if}

    <footer class="stack">
      {#if batch.question}
        <SwitchOnQuestion
          off={batch.question}
          onconfirm={() => batch.switchOnAndStart()}
          oncancel={() => (batch.question = null)}
        />
      {:else}
        {#if batch.failure}<p class="failure selectable" role="alert">{generationFailureWords(batch.failure)}</p>{/if}
        {#if !isReady && kind !== 'solve'}<p class="failure" role="alert">{t('batch.count.wrong')}</p>{/if}
        <button class="button primary" disabled={!isReady} onclick={() => batch.start()}>
          {t(savesByShare ? 'batch.startStaged' : 'batch.start')}
        </button>
      {/if}
    </footer>
  {/if}
</section>

<style>
  .page {
    --segment-padding: var(--space-2);

    gap: var(--space-4);
    padding-top: var(--space-2);
  }

  .about {
    flex: 1 1 10em;
  }

  .help {
    flex: 2 1 0;
    line-height: 1.2;
  }

  summary {
    align-content: center;
    min-height: var(--touch);
    color: var(--accent);
    font-weight: 560;
    cursor: pointer;
  }

  /* Start stays in view while the form scrolls. */
  footer {
    position: sticky;
    bottom: 0;
    padding-top: var(--space-2);
    background: var(--surface);
    box-shadow: 0 var(--space-4) 0 var(--space-2) var(--surface);
  }

  /* Here it would cover a third of what little of the form shows. */
  @media (max-height: 480px) {
    footer {
      position: static;
    }
  }

  .failure {
    color: var(--elimination);
  }
</style>
