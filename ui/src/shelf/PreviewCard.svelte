<!-- @component A saved puzzle in the list. Pressing it plays it, or selects it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';

  import Board from '../board/Board.svelte';
  import { hasOnlyCandidates } from '../board/cells';
  import type { PuzzleCard } from '../host/bindings/PuzzleCard';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Difficulty from './Difficulty.svelte';
  import { stateWords, titleOf } from './words';

  let { card }: { card: PuzzleCard } = $props();

  const { shelf } = useStudio();
  const selected = $derived(shelf.selected.has(card.id));
  const solved = $derived(card.best?.byHand && card.playingFor === null);
</script>

<li class={{ selected }}>
  <button
    class="hoverable main"
    aria-pressed={shelf.isSelecting ? selected : undefined}
    onclick={() => (shelf.isSelecting ? shelf.toggle(card.id) : shelf.play(card))}
  >
    <Board scene={{ cells: card.cells, showCandidates: hasOnlyCandidates(card.cells) }} />
    <span class="name">{titleOf(card)}</span>
    <span class={['soft', 'state', { solved, playing: card.playingFor !== null }]}>{stateWords(card)}</span>
    <span class="chips">
      <Difficulty {card} />
      {#if card.twins}
        <span class="soft twin" role="img" aria-label={t('shelf.duplicate')} title={t('shelf.duplicate')}>
          <Copy size={14} />
        </span>
      {/if}
    </span>
  </button>
  {#if shelf.isSelecting}
    <span class="tick"><Check size={14} strokeWidth={3} /></span>
  {:else}
    <button
      class="button plain more"
      aria-label={t('shelf.detailsOf', { name: titleOf(card) })}
      onclick={() => (shelf.shown = card)}
    >
      <Ellipsis size={18} />
    </button>
  {/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }

  .selected {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
    background: var(--accent-soft);
  }

  .main {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    padding: var(--space-2);
    border-radius: inherit;
    line-height: 1.3;
    text-align: start;
  }

  .name,
  .state {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name {
    margin-top: var(--space-2);
    font-weight: 600;
  }

  .solved {
    color: var(--placement);
  }

  .playing {
    color: var(--accent);
  }

  .chips {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 22px;
    margin-top: var(--space-1);
  }

  .twin {
    display: flex;
  }

  .more {
    position: absolute;
    right: 0;
    bottom: 0;
    color: var(--ink-soft);
  }

  .tick {
    position: absolute;
    right: var(--space-2);
    bottom: var(--space-2);
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1.5px solid var(--ink-soft);
    border-radius: 50%;
    color: transparent;
    pointer-events: none;
  }

  .selected .tick {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
