<!-- @component The three-role editor: the picture if there is one, the grid, and the controls. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minimize from '@lucide/svelte/icons/minimize';
  import ScanLine from '@lucide/svelte/icons/scan-line';

  import Board from '../board/Board.svelte';
  import { clashingCells } from '../board/cells';
  import type { Scene } from '../board/scene';
  import { hasModifier } from '../design/keys';
  import Sheet from '../design/Sheet.svelte';
  import type { DraftView } from '../host/bindings/DraftView';
  import { fillScreen } from '../host/screen';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import AimSheet from './AimSheet.svelte';
  import DoubtLayer from './DoubtLayer.svelte';
  import { actionFor } from './keys';
  import type { Review } from './review.svelte';
  import ReviewControls from './ReviewControls.svelte';
  import Straightened from './Straightened.svelte';

  let { review }: { review: Review } = $props();

  const { scan } = useStudio();
  const picture = $derived(review.kind === 'scan' ? scan.pictures?.straightened : undefined);
  let isFullscreen = $state(false);

  $effect(() => (isFullscreen ? fillScreen() : undefined));

  function sceneOf({ cells, doubts }: DraftView): Scene {
    return {
      cells,
      showCandidates: true,
      selected: review.selected,
      wrong: clashingCells(cells),
      under: review.kind === 'scan' ? [DoubtLayer] : [],
      spoken: review.doubtful.map((cell) => [cell, t(`scan.doubt.${doubts[cell]}`)]),
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (review.isImporting) return;
    const isPlain = !hasModifier(event);
    const resizes = (isPlain && event.key.toLowerCase() === 'f') || (event.key === 'Escape' && isFullscreen);
    const action = resizes ? () => (isFullscreen = !isFullscreen) : actionFor(event, review);
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** It waits for the sheet to open. */
  function focusGrid(holder: HTMLElement): void {
    requestAnimationFrame(() => holder.querySelector('svg')?.focus());
  }
</script>

<svelte:window {onkeydown} />

<Sheet title={t(`scan.review.${review.kind}`)} stage full={isFullscreen} onclose={() => scan.close()}>
  {#snippet tools()}
    {#if picture}
      <button class="button plain small" onclick={() => scan.open()}>
        <ScanLine size={18} />{t('scan.again')}
      </button>
    {/if}
    <button class="button plain small resize" onclick={() => (isFullscreen = !isFullscreen)}>
      {#if isFullscreen}<Minimize size={18} />{:else}<Maximize size={18} />{/if}
      {t(isFullscreen ? 'scan.leaveFullscreen' : 'scan.fullscreen')}
    </button>
  {/snippet}
  {#if review.draft}
    <div class={['review', { pictured: picture }]}>
      {#if picture}<div class="picture"><Straightened {review} jpeg={picture} /></div>{/if}
      <div class="board" {@attach focusGrid}>
        <Board scene={sceneOf(review.draft)} ongesture={(gesture) => review.gesture(gesture)} />
      </div>
      <ReviewControls {review} draft={review.draft} />
    </div>
  {/if}
</Sheet>
{#if review.isImporting && review.draft}<AimSheet {review} draft={review.draft} />{/if}

<style>
  /* Upright. The picture gets the rows that are left over, and at least one. */
  .review {
    --gap: clamp(4px, 1cqh, 12px);
    --controls: calc(4 * var(--touch) + 3 * var(--gap) + 4cqh);
    --room: calc(100cqh - var(--controls) - 2 * var(--gap));
    --side: min(100cqw, var(--room));
    --candidate-size: 25px;

    display: grid;
    grid-template: var(--side) var(--controls) / minmax(0, max(var(--side), 480px));
    place-content: space-evenly center;
    gap: var(--gap);
  }

  .pictured {
    --side: min(100cqw, 0.88 * var(--room), max(400px, var(--room) / 2));

    grid-template-rows: min(var(--side), var(--room) - var(--side)) var(--side) var(--controls);
  }

  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
  }

  .board {
    place-self: center;
    width: var(--side);
  }

  /* Sideways, it gets the columns that are left over. */
  @media (min-aspect-ratio: 1/1) {
    .review {
      --controls: clamp(276px, 22cqw, 340px);
      --room: calc(100cqw - var(--controls) - 2 * var(--between));
      --between: var(--space-2);
      --side: min(100cqh, var(--room));

      grid-template: minmax(0, 1fr) / var(--side) minmax(var(--controls), 380px);
      column-gap: var(--between);
    }

    .pictured {
      --side: min(100cqh, 0.86 * var(--room));

      grid-template-columns: min(var(--side), var(--room) - var(--side)) var(--side) var(--controls);
    }
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 600px) {
    .review {
      --between: var(--space-4);
      --gap: var(--space-2);
      --candidate-size: 23px;
    }

    .pictured {
      --controls: clamp(290px, 22cqw, 340px);
      --side: min(100cqh, var(--room) / 2);
    }
  }

  /* The sheet fills such a screen already. */
  @media (max-width: 599px), (max-height: 599px) {
    .resize {
      display: none;
    }
  }
</style>
