<!-- @component The Grade tab: four measures of the board's difficulty, and facts about the puzzle. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import EffortSection from './EffortSection.svelte';
  import FactsSection from './FactsSection.svelte';
  import Headline from './Headline.svelte';
  import LevelSection from './LevelSection.svelte';
  import PathSection from './PathSection.svelte';
  import PuzzleBand from './PuzzleBand.svelte';
  import RatingSection from './RatingSection.svelte';

  const { session, input, grade } = useStudio();
  const { layout, level, effort, ratingSoFar } = $derived(grade.parts);
  const rating = $derived(grade.rating ?? ratingSoFar);

  /** The key of the words for why there is nothing to grade. */
  const obstacle = $derived.by(() => {
    if (input.editingPuzzle) return 'grade.editing';
    if (session.game.solutions === 'none') return 'grade.noSolution';
    if (session.game.mistake) return 'grade.mistake';
    return session.game.solved ? 'grade.solved' : null;
  });

  $effect(() => {
    if (grade.isOutdated && !obstacle && session.sheet !== 'techniques') untrack(() => void grade.grade());
  });
  $effect(() => () => grade.pause());
</script>

<section class="panel" aria-label={t('tabs.grade')}>
  {#if obstacle}
    <p>{t(obstacle)}</p>
  {:else if grade.failure}
    <p role="alert">{failureWords(grade.failure)}</p>
    {#if layout}<FactsSection {layout} />{/if}
  {:else}
    <div class="stack">
      <Headline />
      {#if grade.grading.running}
        <Busy label={t('grade.rating.working')} task={grade.grading} />
      {:else if !grade.rating && !grade.isOutdated}
        <div class="row">
          <p class="soft">{t('grade.stopped')}</p>
          <button class="button" onclick={() => grade.grade()}>{t('grade.again')}</button>
        </div>
      {/if}
      {#if layout && !layout.isAsSet && session.game.solutions === 'one'}
        <div class="row">
          <p class="soft">{t('grade.position')}</p>
          <PuzzleBand />
        </div>
      {/if}
      {#if level}<p class="soft">{t('grade.countsAsHint')}</p>{/if}
    </div>
    {#if level}
      <RatingSection {rating} isFinal={grade.rating !== null} />
      <PathSection />
      {#if effort}<EffortSection {effort} />{/if}
      <LevelSection {level} />
    {/if}
    {#if layout}<FactsSection {layout} />{/if}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-3);
    min-height: 0;
    padding: var(--card-padding);
    overflow-y: auto;
    /* A shade along the bottom edge says that there is more, until the surface that scrolls with the text covers it. */
    background:
      linear-gradient(transparent, var(--surface) 50%) bottom / 100% 48px no-repeat local,
      linear-gradient(transparent, var(--border)) bottom / 100% 16px no-repeat scroll var(--surface);
  }

  .row p {
    flex: 1;
  }
</style>
