<!-- @component Pattern design: draw where the clues go, choose how hard, and have the digits found. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import { untrack } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import Field from '../design/Field.svelte';
  import { BANDS, bandName } from '../grade/bands';
  import type { TargetChoice } from '../host/bindings/TargetChoice';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import PatternBoard from './PatternBoard.svelte';
  import SymmetryField from './SymmetryField.svelte';
  import { generationFailureWords, madeWords } from './words';

  const { creator } = useStudio();
  const { designer } = creator;
  /** Under this many clues a shape is possible, but seldom fills. */
  const SPARSE = 20;
  const CLUE_COUNTS = [20, 21, 22, 23, 24, 25, 26, 28, 30, 32, 36, 40];
  const LEVELS = [1, 2, 3, 4, 5];
  const hasForm = $derived(designer.form !== null);
  const problem = $derived(designer.failure ?? designer.advice);

  const keyOf = (target: TargetChoice): string => (target.kind === 'any' ? '' : String(target.value));

  function targetOf(key: string): TargetChoice {
    if (BANDS.includes(key)) return { kind: 'band', value: key };
    return key ? { kind: 'level', value: Number(key) } : { kind: 'any' };
  }

  function outlook(cells: number[], target: TargetChoice): string {
    if (cells.length < SPARSE) return 'sparse';
    return keyOf(target) === 'insane' ? 'insane' : 'help';
  }

  function rearrange(changes: Parameters<typeof designer.change>[0]): void {
    designer.change(changes);
    designer.arrange();
  }

  $effect(() => {
    if (hasForm) untrack(() => designer.enter());
  });
</script>

{#if designer.form}
  {const { symmetry, clues, target, cells } = $derived(designer.form)}
  <section>
    <div class="board"><PatternBoard /></div>
    <div class="stack outcome">
      {#if designer.task.running}
        <Busy
          label={t(designer.glimpse?.isProper ? 'create.pattern.tuning' : 'create.pattern.searching', {
            tried: (designer.glimpse?.tried ?? 0).toLocaleString('en'),
          })}
          task={designer.task}
        />
      {:else}
        {const { made } = $derived(designer)}
        <p role="status" class={['soft', { problem: problem && !made, made }]}>
          {#if made}{madeWords(made)}
          {:else if problem}{generationFailureWords(problem)}
          {:else}{t(`create.pattern.${outlook(cells, target)}`, { clues: cells.length })}
          {/if}
        </p>
        <div class="row">
          <button class={['button', { primary: !made }]} disabled={!!designer.advice} onclick={() => designer.fill()}>
            {t(made ? 'create.pattern.again' : 'create.pattern.fill')}
          </button>
          {#if made}
            <button class="button primary" onclick={() => creator.open(made)}>{t('create.pattern.play')}</button>
          {/if}
        </div>
      {/if}
    </div>
    <div class="stack">
      <Field>
        <select aria-label={t('create.pattern.size')} bind:value={() => clues, (clues) => rearrange({ clues })}>
          {#each CLUE_COUNTS as count (count)}
            <option value={count}>{t('create.pattern.cells', { clues: count })}</option>
          {/each}
        </select>
        <button class="button" onclick={() => designer.arrange()}>{t('create.pattern.arrange')}</button>
        <button
          class="button icon"
          aria-label={t('create.pattern.clear')}
          title={t('create.pattern.clear')}
          disabled={!cells.length}
          onclick={() => designer.clear()}
        >
          <Eraser size={18} />
        </button>
      </Field>
      <Field label={t('grade.difficulty')}>
        <select
          aria-label={t('grade.difficulty')}
          bind:value={() => keyOf(target), (key) => designer.change({ target: targetOf(key) })}
        >
          <option value="">{t('create.pattern.any')}</option>
          <optgroup label={t('create.pattern.levels')}>
            {#each LEVELS as level (level)}
              <option value={String(level)}>
                {t('grade.level.number', { level })} · {t(`grade.level.solver.${level}`)}
              </option>
            {/each}
          </optgroup>
          <optgroup label={t('create.pattern.bands')}>
            {#each BANDS as band (band)}<option value={band}>{bandName(band)}</option>{/each}
          </optgroup>
        </select>
      </Field>
      <SymmetryField bind:symmetry={() => symmetry, (symmetry) => designer.change({ symmetry })} />
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    /* In a short sheet, a row would otherwise shrink and push long advice out of its top. */
    grid-auto-rows: max-content;
    align-content: start;
    gap: var(--space-3);
    padding-top: var(--space-2);
  }

  .board {
    justify-self: center;
    width: min(100%, 360px, 42dvh);
  }

  /* Tall enough for whatever it says, so that the form below stays put. */
  .outcome {
    align-content: end;
    min-height: 90px;
  }

  .outcome .button {
    flex: 1 1 0;
  }

  .icon {
    padding: 0;
  }

  p {
    text-align: center;
  }

  .problem {
    color: var(--elimination);
  }

  .made {
    color: var(--ink);
    font-size: var(--text-m);
    font-weight: 600;
  }

  @media (min-width: 600px) and (max-height: 599px) {
    section {
      grid-template-columns: auto minmax(0, 1fr);
      column-gap: var(--space-4);
    }

    .outcome {
      min-height: 0;
    }

    /* The buttons wrap before they squeeze it. */
    section :global(.inputs select) {
      flex-basis: 6rem;
    }

    .board {
      position: sticky;
      top: calc(var(--touch) + var(--space-1));
      grid-row: span 2;
      align-self: start;
      width: min(260px, 100dvh - 160px);
    }
  }
</style>
