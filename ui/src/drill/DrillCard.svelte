<!-- @component The drill in hand: its task, the verdict on an answer, or its pattern. -->
<script lang="ts">
  import Busy from '../design/Busy.svelte';
  import Card from '../design/Card.svelte';
  import { pointer } from '../design/pointer.svelte';
  import StepDetails from '../hints/StepDetails.svelte';
  import type { CandidateView } from '../host/bindings/CandidateView';
  import type { DrillView } from '../host/bindings/DrillView';
  import { listOf, t } from '../i18n/index.svelte';
  import { cellName, stepName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { isGroup, targetName } from './words';

  const { drill } = useStudio();
  const { current, verdict, pattern } = $derived(drill);
  const MOST_NAMED = 4;

  function named(marks: CandidateView[]): string {
    if (marks.length > MOST_NAMED) return t('drill.card.manyMarks');
    return listOf(marks.map(({ cell, digit }) => t('drill.card.mark', { digit, cell: cellName(cell) })));
  }

  function title({ order, solved }: DrillView): string {
    if (solved) return pattern ? t('drill.card.rightWith', { name: stepName(pattern.summary) }) : t('drill.card.right');
    if (pattern) return stepName(pattern.summary);
    return t(order.oneTrick ? 'drill.card.trick' : 'drill.card.drill', { name: targetName(order.target) });
  }
</script>

{#if current}
  {const { order, places, solved, unaided, hasMarks } = $derived(current)}
  <Card title={title(current)} tone={solved ? 'good' : 'plain'} onclose={() => drill.leave()}>
    {#if drill.search.running}
      <Busy label={t('drill.searching')} task={drill.search} />
    {:else if drill.marking.running}
      <Busy label={t('drill.card.marking')} task={drill.marking} />
    {/if}
    {#if solved}<p class="soft">{t(unaided ? 'drill.card.unaided' : 'drill.card.aided')}</p>{/if}
    {#if pattern}
      <StepDetails step={pattern} />
    {:else if verdict && verdict.kind !== 'right'}
      <p class={['verdict', verdict.kind]} role="alert">
        {#if verdict.kind === 'wrong'}
          {t('drill.card.wrong', { marks: named(verdict.marks) })}
        {:else if verdict.kind === 'unfounded'}
          {t(order.oneTrick ? 'drill.card.notTheTrick' : 'drill.card.unfounded', { marks: named(verdict.marks) })}
        {:else if verdict.kind === 'incomplete'}
          {t('drill.card.incomplete', { count: verdict.missing })}
        {:else}
          {t('drill.card.blank')}
        {/if}
      </p>
    {:else if !solved}
      <p>{t(`drill.card.${order.oneTrick ? 'findTrick' : places ? 'findPlacement' : 'findEliminations'}`)}</p>
      <p class="soft">{t(`drill.card.${places ? 'howToPlace' : pointer.isMouse ? 'howByMouse' : 'howByTouch'}`)}</p>
      {#if !isGroup(order.target)}<p class="soft">{t(`technique.${order.target}.idea`)}</p>{/if}
    {/if}
    {#if hasMarks && !solved && !pattern}
      <button class="button plain link" onclick={() => drill.reset()}>{t('drill.card.reset')}</button>
    {/if}
    {#snippet actions()}
      {#if solved}
        <button class="button primary" onclick={() => drill.next()}>{t('drill.card.next')}</button>
        {#if pattern}
          <button class="button" onclick={() => drill.leave()}>{t('drill.card.playOn')}</button>
        {:else}
          <button class="button" onclick={() => drill.reveal()}>{t('drill.card.reveal')}</button>
        {/if}
        <button class="button plain" onclick={() => drill.showPage()}>{t('tabs.drills')}</button>
      {:else}
        {#if pattern}
          <button class="button primary" onclick={() => (drill.pattern = null)}>{t('drill.card.hide')}</button>
        {:else}
          <button class="button primary" onclick={() => drill.check()}>{t('drill.card.check')}</button>
          <button class="button" onclick={() => drill.reveal()}>{t('drill.card.reveal')}</button>
        {/if}
        <button class="button plain" onclick={() => drill.next()}>{t('drill.card.skip')}</button>
      {/if}
    {/snippet}
  </Card>
{/if}

<style>
  .verdict {
    --tone: var(--accent);

    padding: var(--space-2) var(--space-3);
    border-inline-start: 3px solid var(--tone);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background: color-mix(in srgb, var(--tone) 10%, transparent);
  }

  .wrong {
    --tone: var(--elimination);
  }

  .unfounded {
    --tone: var(--cover);
  }

  .link {
    justify-self: start;
    margin-inline-start: calc(-1 * var(--space-2));
    color: var(--accent);
    font-size: var(--text-s);
  }
</style>
