<script lang="ts">
  import Busy from '../design/Busy.svelte';
  import Card from '../design/Card.svelte';
  import ScoreChip from '../design/ScoreChip.svelte';
  import type { Focus } from '../host/bindings/Focus';
  import { listOf, t } from '../i18n/index.svelte';
  import { cellName, houseName, stepName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { STAGES } from './hints.svelte';
  import StepDetails from './StepDetails.svelte';

  const { session, hints } = useStudio();
  const MOST_NAMED = 4;

  function whereWords({ houses, cells, digits }: Focus): string {
    const names = houses.length ? houses.map(houseName) : cells.map(cellName);
    const place = names.length <= MOST_NAMED ? listOf(names) : t('hint.highlighted');
    return digits.length
      ? t('hint.lookForDigits', { place, digits: listOf(digits.map(String)), count: digits.length })
      : t('hint.look', { place });
  }
</script>

{#snippet techniques()}
  <button class="button" onclick={() => (session.sheet = 'techniques')}>{t('techniques.title')}</button>
{/snippet}

{#if hints.hint && hints.stage}
  {const { focus, step } = $derived(hints.hint)}
  {const stage = $derived(hints.stage)}
  <Card textFirst title={stage === 'where' ? t('hint.where') : stepName(step.summary)} onclose={() => hints.dismiss()}>
    {#snippet badge()}
      {#if stage !== 'where'}<ScoreChip score={step.summary.score} tier={step.summary.tier} />{/if}
    {/snippet}
    {#if stage === 'step'}
      <StepDetails {step} />
    {:else}
      {#if stage === 'technique'}<p>{t(`technique.${step.summary.technique}.idea`)}</p>{/if}
      <p class={{ soft: stage === 'technique' }}>{whereWords(focus)}</p>
    {/if}
    {#snippet actions()}
      <button class="button primary" onclick={() => hints.advance()}>
        {t({ where: 'hint.whichTechnique', technique: 'hint.showStep', step: 'hint.apply' }[stage])}
      </button>
      <span class="stage soft">{t('hint.stage', { stage: STAGES.indexOf(stage) + 1, stages: STAGES.length })}</span>
    {/snippet}
  </Card>
{:else if hints.nothingFound}
  {const several = $derived(session.game.solutions === 'several')}
  <Card
    title={t('hint.nothing')}
    actions={session.isStraights ? undefined : techniques}
    onclose={() => hints.dismiss()}
  >
    {#if session.isStraights}
      <p>{t(several ? 'straights.stuckSeveral' : 'straights.stuck')}</p>
    {:else}
      <p>{t(several ? 'hint.nothingSeveral' : 'hint.nothingSwitchedOff')}</p>
    {/if}
  </Card>
{:else}
  <Card title={t('controls.hint')}><Busy label={t('hint.searching')} task={hints.search} /></Card>
{/if}

<style>
  .stage {
    margin-left: auto;
  }
</style>
