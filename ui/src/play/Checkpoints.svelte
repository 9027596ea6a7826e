<!-- @component The boards that the player has kept, to return to or to drop. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  import { cellsLeft } from '../board/cells';
  import { toaster } from '../design/toast.svelte';
  import { call } from '../host';
  import type { CheckpointView } from '../host/bindings/CheckpointView';
  import { t } from '../i18n/index.svelte';
  import PuzzleTile from '../puzzles/PuzzleTile.svelte';
  import { useStudio } from '../shell/studio';
  import { returnToCheckpoint } from './aids';

  const studio = useStudio();
  let checkpoints = $state.raw<CheckpointView[]>([]);

  async function show(reply: Promise<CheckpointView[]>): Promise<void> {
    checkpoints = (await toaster.attempt(reply)) ?? checkpoints;
  }

  void show(call('list_checkpoints', {}));
</script>

{#if checkpoints.length}
  <section class="stack">
    <h3>{t('play.checkpoints.title')}</h3>
    <ul class="tiles">
      {#each checkpoints as { cells, isCurrent }, index (index)}
        {const title = $derived(t('play.checkpoints.name', { number: index + 1 }))}
        {const count = $derived(cellsLeft(cells))}
        <li>
          <PuzzleTile
            {cells}
            {title}
            detail={isCurrent ? t('play.checkpoints.current') : t('status.left', { count })}
            onclick={() => returnToCheckpoint(studio, index)}
          />
          <button
            class="button plain"
            aria-label={t('play.checkpoints.drop', { number: index + 1 })}
            onclick={() => show(call('drop_checkpoint', { index }))}
          >
            <X size={18} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    position: relative;
    display: grid;
  }

  button {
    position: absolute;
    right: calc(-1 * var(--space-1));
    bottom: var(--space-1);
    color: var(--ink-soft);
  }
</style>
