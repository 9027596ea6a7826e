<!-- @component The digit pad and the action row. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Redo from '@lucide/svelte/icons/redo-2';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Undo from '@lucide/svelte/icons/undo-2';

  import { pointer } from '../design/pointer.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Pad, { type Key } from './Pad.svelte';

  const { session, input, hints, marks, previewer } = useStudio();
  const selected = $derived(session.game.cells[input.selected ?? -1]);
  const marking = $derived(marks.inHand !== null);
  const digitFirst = $derived(session.preferences.digitFirst && !marking);
  const notes = $derived(input.notes && !marking);
  const { sketch } = marks;
  /** The keys show which candidates the selected cell lacks, except to a player who keeps their own. */
  const showsAbsent = $derived(marking || (notes && !input.ownNotes && input.selection.cells.length === 1));

  /** A cell has been chosen since the panel last had something new to read. */
  let isCalledFor = $state(false);
  /** On a small screen the pad gives its room to what is being read, until there is a cell to write in. */
  const folds = $derived(!isCalledFor && !digitFirst && (!!session.openTab || hints.isActive || marks.isOpen));

  $effect(() => void (isCalledFor = input.selection.cells.length > 0));
  $effect(() => {
    void [session.openTab, hints.stage, previewer.shown];
    isCalledFor = false;
  });

  /** In Straights nobody knows how often a digit will be used. */
  const leftOf = (digit: number): number | null =>
    session.isStraights ? null : Math.max(0, 9 - session.game.cells.filter((cell) => cell.digit === digit).length);

  const keyOf = (digit: number): Key => ({
    pressed: digitFirst || (!selected && !marking) ? input.heldDigit === digit : undefined,
    absent: showsAbsent && selected && !selected.candidates.includes(digit),
    left: leftOf(digit),
  });
</script>

<div class="controls {session.preferences.mode}">
  <!-- A mouse marks the candidates themselves, so the pad gives its room to the tools. -->
  {#if !(marking && pointer.isMouse)}
    <div class={['pad', { folds, spare: input.directMouse && pointer.isMouse && !marking }]}>
      <Pad
        {keyOf}
        {notes}
        idle={!selected && !digitFirst}
        onpress={(digit) => (marking ? marks : input).press(digit)}
        onhold={marking ? (digit) => marks.press(digit, true) : undefined}
      />
    </div>
  {/if}
  <div class="action-row" role="group" aria-label={t('controls.actions')}>
    {#if input.editingPuzzle}
      <button class="hoverable" onclick={() => input.step(1)}><SkipForward size={20} />{t('controls.skip')}</button>
    {:else}
      <button class="hoverable" aria-pressed={notes} disabled={marking} onclick={() => (input.notes = !input.notes)}>
        <Pencil size={20} />{t('controls.notes')}
      </button>
    {/if}
    <button class="hoverable" onclick={() => (marking ? marks.eraseInCell() : input.erase())}>
      <Eraser size={20} />{t('controls.erase')}
    </button>
    <button
      class="hoverable"
      disabled={!session.game.canUndo && !(marking && sketch.past.length > 0)}
      onclick={() => (marking && sketch.undo()) || input.undo()}
    >
      <Undo size={20} />{t('controls.undo')}
    </button>
    <button
      class="hoverable"
      disabled={!session.game.canRedo && !(marking && sketch.future.length > 0)}
      onclick={() => (marking && sketch.redo()) || input.redo()}
    >
      <Redo size={20} />{t('controls.redo')}
    </button>
    <button
      class={['hint', { apply: hints.stage === 'step' }]}
      disabled={session.game.solved}
      onclick={() => hints.advance()}
    >
      {#if hints.stage === 'step'}<Check size={20} />{t('hint.apply')}{:else}<Lightbulb size={20} />{t(
          'controls.hint',
        )}{/if}
    </button>
    <button class="hoverable" aria-pressed={marks.isOpen} onclick={() => marks.toggle()}>
      <Highlighter size={20} />{t('tabs.marks')}
    </button>
    <button class="hoverable" onclick={() => (session.sheet = 'more')}>
      <Ellipsis size={20} />{t('controls.more')}
    </button>
  </div>
</div>

<style>
  .controls {
    display: grid;
    grid-area: controls;
    gap: var(--gap);
  }

  .hint {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .controls .action-row .apply,
  .controls .action-row button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  /* With room to spare, Play has a keypad laid out like a cell's candidates. */
  @media (min-aspect-ratio: 1/1) and (min-height: 720px) {
    .play .pad {
      --key-columns: 3;
      --key-gap: var(--space-2);
      --key-height: clamp(56px, 9.5dvh, 100px);
      --key-size: 2rem;
      --left-size: var(--text-s);
    }
  }

  /* A mouse enters digits on the board itself, so the pad gives its room to the tabs. */
  .analyse .spare {
    display: none;
  }

  @media (max-height: 699px), (max-width: 599px) {
    .analyse .folds {
      display: none;
    }
  }

  @media (max-height: 659px) and (max-width: 539px), (max-height: 359px) {
    .pad.folds {
      display: none;
    }
  }

  :global(.raised) .pad {
    display: none;
  }
</style>
