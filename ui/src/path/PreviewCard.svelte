<!-- @component The step that the board is showing, and what can be done with a step from its list. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';

  import Card from '../design/Card.svelte';
  import ScoreChip from '../design/ScoreChip.svelte';
  import StepDetails from '../hints/StepDetails.svelte';
  import { t } from '../i18n/index.svelte';
  import { stepName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import ListedActions from '../steps/ListedActions.svelte';
  import PathActions from './PathActions.svelte';
  import type { Preview } from './previewer.svelte';

  let { preview }: { preview: Preview } = $props();
  const { session, previewer } = useStudio();
  const summary = $derived(preview.step.summary);
</script>

{#snippet actions()}
  {#if preview.list === 'path'}
    <PathActions index={preview.index} />
  {:else if preview.list === 'steps'}
    <ListedActions index={preview.index} />
  {/if}
{/snippet}

<Card title={stepName(summary)} actions={preview.list ? actions : undefined} onclose={() => previewer.close()}>
  {#snippet badge()}
    <ScoreChip score={summary.score} tier={summary.tier} />
    <div class="capture">
      <button class="button small plain" aria-label={t('places.capture')} onclick={() => (session.sheet = 'capture')}>
        <ImageDown size={16} /><span>{t('places.capture')}</span>
      </button>
    </div>
  {/snippet}
  <StepDetails step={preview.step} />
</Card>

<style>
  .capture {
    display: flex;
    flex: 1;
    justify-content: end;
    /* The touch target reaches into the card's padding, as that of Close does. */
    margin: -12px calc(-1 * var(--space-3)) -12px 0;
  }

  button {
    gap: 6px;
    color: var(--accent);
  }

  @container (max-width: 339px) {
    span {
      display: none;
    }
  }
</style>
