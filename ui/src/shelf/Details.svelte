<!-- @component All that is known of one saved puzzle, and its label to change. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Trash from '@lucide/svelte/icons/trash-2';

  import Board from '../board/Board.svelte';
  import { hasOnlyCandidates } from '../board/cells';
  import { procedureTechniqueName } from '../grade/procedure';
  import type { PuzzleCard } from '../host/bindings/PuzzleCard';
  import { listOf, t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { duration } from '../timer/duration';
  import Difficulty from './Difficulty.svelte';
  import LabelForm from './LabelForm.svelte';
  import { dateOf, finishWords, stateWords, titleOf } from './words';

  let { card }: { card: PuzzleCard } = $props();

  const { shelf } = useStudio();
  const facts = $derived([
    ['saved', `${dateOf(card.savedAt)} · ${t(`shelf.origin.${card.origin}`)}`],
    ['progress', card.playingFor !== null && `${stateWords(card)} · ${duration(card.playingFor)}`],
    ['result', card.best ? finishWords(card.best) : t('shelf.finish.none')],
    ['rating', card.er],
    ['procedure', card.procedure],
    ['techniques', listOf(card.techniques.map(procedureTechniqueName))],
    ['twins', card.twins && t('shelf.twins', { count: card.twins })],
  ]);
</script>

<div class="details">
  <header>
    <button class="button small plain" {@attach (button) => button.focus()} onclick={() => (shelf.shown = null)}>
      <ChevronLeft size={18} />{t('shelf.back')}
    </button>
    <h2>{titleOf(card)}</h2>
    <Difficulty {card} />
  </header>
  <div class="stack">
    <div class="picture">
      <Board scene={{ cells: card.cells, showCandidates: hasOnlyCandidates(card.cells) }} />
    </div>
    <div class="row actions">
      <button class="button primary" onclick={() => shelf.play(card)}>
        {t(card.playingFor === null ? 'shelf.play' : 'shelf.resume')}
      </button>
      {#if card.playingFor !== null}
        <button class="button" onclick={() => shelf.play(card, true)}>{t('shelf.afresh')}</button>
      {/if}
      <button class="button" onclick={() => shelf.delete([card.id])}><Trash size={16} />{t('shelf.delete')}</button>
    </div>
  </div>
  <div class="stack">
    <dl>
      {#each facts.filter(([, words]) => words) as [name, words] (name)}
        <dt class="soft">{t(`shelf.fact.${name}`)}</dt>
        <dd class="selectable">{words}</dd>
      {/each}
    </dl>
    <LabelForm initial={card} action={t('shelf.saveChanges')} onsubmit={(label) => shelf.relabel(card.id, label)} />
  </div>
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: var(--space-2);
  }

  header button {
    gap: 0;
    padding-left: 0;
    color: var(--accent);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .picture {
    justify-self: center;
    width: min(100%, 46dvh, max(120px, 100dvh - 230px));
  }

  .actions button {
    flex: 1 1 auto;
    padding: 0 var(--space-3);
  }

  dl {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
    padding-bottom: var(--space-4);
    border-bottom: 1px solid var(--border);
  }

  @media (min-width: 700px) {
    .details {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
