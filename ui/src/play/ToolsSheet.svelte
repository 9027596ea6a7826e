<!-- @component What a player needs now and then: filters, checkpoints, revealing, and starting again. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Eye from '@lucide/svelte/icons/eye';
  import Flag from '@lucide/svelte/icons/flag';
  import Funnel from '@lucide/svelte/icons/funnel';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Select from '@lucide/svelte/icons/square-dashed-mouse-pointer';
  import type { Component } from 'svelte';

  import { isOpen } from '../board/cells';
  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { clear, reset, reveal, setCheckpoint } from './aids';
  import Checkpoints from './Checkpoints.svelte';

  const studio = useStudio();
  const { session, input } = studio;
  const game = $derived(session.game);
  const open = $derived(input.selection.cells.filter((cell) => isOpen(game.cells[cell])));
  const canReveal = $derived(game.solutions === 'one' && !game.solved);

  function openFilter(): void {
    session.sheet = null;
    input.filter.isOpen = true;
  }

  function gather(): void {
    session.sheet = null;
    input.selection.isGathering = true;
  }
</script>

{#snippet tool(Icon: Component<{ size: number }>, words: string, onclick: () => void, enabled = true)}
  <button class="button" disabled={!enabled} {onclick}>
    <Icon size={18} />
    <span>{t(`${words}.label`)}<span class="soft">{t(`${words}.help`)}</span></span>
  </button>
{/snippet}

<Sheet title={t('play.tools')} onclose={() => (session.sheet = null)}>
  <div class="tools">
    {@render tool(Funnel, 'play.filter', openFilter)}
    {@render tool(Select, 'play.several', gather)}
    {@render tool(Eye, 'play.revealCell', () => reveal(studio, open), canReveal && open.length > 0)}
    {@render tool(Grid, 'play.revealAll', () => reveal(studio, null), canReveal)}
    {@render tool(RotateCcw, 'play.reset', () => reset(studio), game.canUndo)}
    {@render tool(Eraser, game.hasWork ? 'play.clear' : 'play.clearAll', () => clear(studio))}
    {@render tool(Flag, 'play.checkpoints', () => setCheckpoint(studio))}
  </div>
  <Checkpoints />
  <p class="soft">{t('play.singleTip')}</p>
</Sheet>

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: var(--space-2);
  }

  button {
    justify-content: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    line-height: 1.3;
    text-align: start;
    white-space: normal;
  }

  .tools .soft {
    display: block;
    font-weight: 400;
  }
</style>
