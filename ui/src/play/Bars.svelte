<!-- @component Puts the bars that the player has asked for between a card and the pad. With none, it is the card alone. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  import { isBlack } from '../board/cells';
  import { DIGITS } from '../board/geometry';
  import Segmented from '../design/Segmented.svelte';
  import type { CellView } from '../host/bindings/CellView';
  import { t } from '../i18n/index.svelte';
  import { cellName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { NOTE_KINDS } from './input.svelte';

  interface Props {
    children: Snippet;
    /** The board in view, where it is not the player's alone. */
    cells?: CellView[];
  }

  let { children, cells }: Props = $props();

  const { session, input, marks } = useStudio();
  const { filter, selection } = input;
  const writesNotes = $derived(input.ownNotes && input.notes && !marks.inHand);
  const hasLine = $derived(session.preferences.showCellLine);
  const count = $derived([hasLine, selection.isGathering, filter.isOpen, writesNotes].filter(Boolean).length);

  function cellLine(): string {
    const content = (cells ?? session.game.cells)[input.selected ?? -1];
    if (input.selected === null || !content) return t('play.line.choose');
    const [cell, { digit, candidates }] = [cellName(input.selected), content];
    if (isBlack(content)) return t('straights.blackLine', { cell });
    if (digit) return t('play.line.filled', { cell, digit });
    return t(candidates.length ? 'play.line.can' : 'play.line.nothing', { cell, digits: candidates.join(' ') });
  }
</script>

{#if count}
  <div class={['with-bars', { crowded: count > 1 }]}>
    {@render children()}
    <div class="bars" aria-live="off">
      {#if hasLine}<p class="line" role="note">{cellLine()}</p>{/if}
      {#if selection.isGathering}
        <div class="bar">
          <p>{t('play.several.count', { count: selection.cells.length })}</p>
          <button class="button small" onclick={() => selection.only(selection.cursor)}>{t('editing.done')}</button>
        </div>
      {/if}
      {#if filter.isOpen}
        <div class="bar filter" role="group" aria-label={t('play.filter.label')}>
          {#each DIGITS as digit (digit)}
            <button aria-pressed={filter.digits.includes(digit)} onclick={() => filter.toggleDigit(digit)}>
              <span>{digit}</span>
            </button>
          {/each}
          <button
            class="pairs"
            aria-pressed={filter.pairs}
            title={t('play.filter.pairsHelp')}
            onclick={() => filter.togglePairs()}
          >
            <span>{t('play.filter.pairs')}</span>
          </button>
          <button aria-label={t('play.filter.close')} onclick={() => filter.toggleOpen()}><X size={18} /></button>
        </div>
      {/if}
      {#if writesNotes}
        <div class="bar notes">
          <Segmented
            label={t('play.note.label')}
            values={NOTE_KINDS}
            value={input.noteKind}
            name={(kind) => t(`play.note.${kind}`)}
            onchange={(kind) => (input.noteKind = kind)}
          />
          <button class="button small" onclick={() => input.fillNotes()}>{t('play.note.fill')}</button>
        </div>
      {/if}
    </div>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  .with-bars {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
  }

  .with-bars :global(article) {
    flex: 1 1 auto;
  }

  :global(.analyse) .with-bars {
    margin-block: var(--space-1);
  }

  .bars {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-top: auto;
  }

  .line {
    font-weight: 560;
    text-align: center;
    word-spacing: 0.15em;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .bar p {
    flex: 1;
    padding-left: var(--space-2);
  }

  .notes {
    --segment-padding: var(--space-1);
  }

  .notes > :global([role='group']) {
    flex: 1;
  }

  .filter {
    gap: 0;
    padding-left: var(--space-1);
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  .filter button {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    height: var(--touch);
    color: var(--ink-soft);
    font-weight: 600;
  }

  .filter .pairs {
    flex: 1.9;
    font-size: var(--text-s);
  }

  .filter span {
    width: calc(100% - 2px);
    border-radius: calc(var(--radius) - 2px);
    line-height: calc(var(--touch) - 8px);
  }

  [aria-pressed='true'] span {
    background: var(--filtered);
    box-shadow: inset 0 0 0 1.5px var(--cover);
    color: var(--ink);
  }

  /* Where room is short, the bars matter more than what the progress card has to say. */
  @container (max-height: 400px) {
    .with-bars {
      --hint-stages: none;
    }
  }

  @container (max-height: 125px) {
    .with-bars {
      --progress-card: none;
    }
  }

  @container (max-height: 215px) {
    .crowded {
      --progress-card: none;
    }
  }
</style>
