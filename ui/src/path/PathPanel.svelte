<!-- @component The Path tab: the steps from the board to the solution. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Copy from '@lucide/svelte/icons/copy';
  import Play from '@lucide/svelte/icons/circle-play';
  import Scissors from '@lucide/svelte/icons/scissors';

  import Busy from '../design/Busy.svelte';
  import type { StepSummary } from '../host/bindings/StepSummary';
  import { t } from '../i18n/index.svelte';
  import { stepName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import TechniquesButton from '../techniques/TechniquesButton.svelte';
  import BranchReport from './BranchReport.svelte';
  import { keepPathCurrent, obstacleOf } from './current.svelte';
  import { type Numbered, foldRuns, isSingle } from './rows';
  import StepRow from './StepRow.svelte';
  import StoppedReport from './StoppedReport.svelte';
  import StuckReport from './StuckReport.svelte';

  const studio = useStudio();
  const { session, path, previewer } = studio;
  const basics = $derived(session.techniques.techniques.filter(({ family }) => family === 'basics'));
  const isBasic = (step: StepSummary): boolean => basics.some(({ id }) => id === step.technique);
  /** A shortened path is read for its few hard steps, so there all the basics fold away. */
  const rows = $derived(foldRuns(path.path?.steps ?? path.partial, path.isShortened ? isBasic : isSingle));
  const obstacle = $derived(obstacleOf(studio));
  const shown = $derived(previewer.indexIn('path'));
  const isIdle = $derived(!obstacle && !path.search.running && !path.shortening.running);

  keepPathCurrent(studio);
  $effect(() => () => previewer.leave('path'));
</script>

{#snippet stepRow({ index, step }: Numbered)}
  <StepRow {step} number={index + 1} current={shown === index} onclick={() => path.show(index)} />
{/snippet}

<section class="panel list-panel" aria-label={t('path.title')}>
  <header>
    {#if !session.isStraights}
      <button class="button plain" onclick={() => studio.watcher.open()}><Play size={16} />{t('watch.open')}</button>
      <button
        class="button plain"
        disabled={!isIdle || !path.path?.solved || path.path.measures.nonBasic === 0}
        onclick={() => path.shorten()}
      >
        <Scissors size={16} />{t('path.shorten')}
      </button>
    {/if}
    <button class="button plain" disabled={!isIdle || !path.path} onclick={() => path.copy()}>
      <Copy size={16} />{t('path.copy')}
    </button>
    {#if session.isStraights}
      <button class="button plain" onclick={() => (session.sheet = 'guide')}>
        <BookOpen size={16} />{t('straights.strategies')}
      </button>
    {:else}
      <TechniquesButton />
    {/if}
  </header>
  <div class="list">
    <div class="notes stack">
      {#if obstacle}
        <p class="soft">{t(`path.obstacle.${obstacle}`)}</p>
      {:else if path.search.running}
        <Busy label={t('path.searching')} task={path.search} />
      {:else if path.path}
        {const { measures, before, hardest, solved } = $derived(path.path)}
        {#if path.shortening.running}<Busy label={t('path.shortening')} task={path.shortening} />{/if}
        <p class="soft">
          {t('path.summary', { count: measures.steps, nonBasic: measures.nonBasic, score: measures.score })}
          {#if hardest}{t('path.hardest', { name: stepName(hardest) })}{/if}
        </p>
        {#if before}<BranchReport {before} after={measures} />{/if}
        {#if !solved && session.isStraights}
          <p>{t(session.game.solutions === 'several' ? 'straights.stuckSeveral' : 'straights.stuck')}</p>
        {:else if !solved}
          <StuckReport />
        {/if}
      {:else if !path.isOutdated}
        <StoppedReport />
      {/if}
    </div>
    <ol>
      {#each obstacle ? [] : rows as row (row[0].index)}
        <li>
          {#if row.length === 1}
            {@render stepRow(row[0])}
          {:else}
            {const kind = $derived(row.every(({ step }) => step.isSingle) ? 'singles' : 'basics')}
            <details open={row.some(({ index }) => index === shown) || undefined}>
              <summary class="fold soft"><ChevronRight size={16} />{t(`path.${kind}`, { count: row.length })}</summary>
              {#each row as numbered (numbered.index)}{@render stepRow(numbered)}{/each}
            </details>
          {/if}
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  summary::-webkit-details-marker {
    display: none;
  }
</style>
