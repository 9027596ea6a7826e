<!-- @component The choices for Solve as I type and One round, and what they have found. -->
<script lang="ts">
  import { countGivens } from '../board/cells';
  import Card from '../design/Card.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/index.svelte';
  import Bars from '../play/Bars.svelte';
  import { useStudio } from '../shell/studio';

  const { session, input, autoSolver } = useStudio();
  const { found, asIType, elimination } = $derived(autoSolver);
  const result = $derived(found === 'no-solution' ? null : found);
  const hasNews = $derived(!!result && result.filled + result.removed > 0);
  const clues = $derived(countGivens(session.game.cells));
</script>

<Bars cells={autoSolver.cells}>
  <Card title={t('auto.title')} onclose={() => autoSolver.close()}>
    {#snippet badge()}
      {#if input.editingPuzzle}
        <span class="soft">{t('editing.clues', { count: clues })} · {t(`editing.${session.game.solutions}`)}</span>
      {/if}
    {/snippet}
    <Segmented
      label={t('auto.elimination')}
      values={['basic', 'advanced', 'complete'] as const}
      value={elimination}
      name={(choice) => t(`auto.${choice}.name`)}
      onchange={(choice) => autoSolver.choose(choice)}
    />
    <div class="how">
      <Switch label={t('auto.asIType')} checked={asIType} onchange={(isOn) => autoSolver.switchAsIType(isOn)} />
      {#if asIType}
        <button class="button small" title={t('watch.keepHelp')} disabled={!hasNews} onclick={() => autoSolver.keep()}>
          {t('watch.keep')}
        </button>
      {:else}
        <button class="button small" disabled={session.game.solved} onclick={() => autoSolver.oneRound()}>
          {t('auto.oneRound')}
        </button>
      {/if}
    </div>
    <div class="news">
      <p class="soft">
        {#if found === 'no-solution'}
          <b class="bad">{t('auto.noSolution')}</b>
        {:else if session.game.solved}
          <b class="good">{t('status.solved')}</b>
        {:else if result}
          <b class={{ good: hasNews }}>
            {hasNews ? t('auto.found', { filled: result.filled, removed: result.removed }) : t('auto.nothing')}
          </b>
        {/if}
        <span>{t(`auto.${elimination}.idea`)}</span>
      </p>
      {#if input.editingPuzzle}
        <button class="button small primary" onclick={() => (input.editingPuzzle = false)}>{t('editing.done')}</button>
      {/if}
    </div>
  </Card>
</Bars>

<style>
  .how,
  .news {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  .button {
    flex: none;
  }

  p {
    display: grid;
    flex: 1;
  }

  b {
    font-weight: 600;
  }

  .good {
    color: var(--placement);
  }

  .bad {
    color: var(--elimination);
  }
</style>
