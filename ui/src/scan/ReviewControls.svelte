<!-- @component The editor's roles, pad and actions, and the line that says how the draft stands. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Corners from '@lucide/svelte/icons/scan';
  import Undo from '@lucide/svelte/icons/undo-2';

  import { countGivens } from '../board/cells';
  import Segmented from '../design/Segmented.svelte';
  import type { DraftView } from '../host/bindings/DraftView';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import Pad from '../play/Pad.svelte';
  import { useStudio } from '../shell/studio';
  import { REVIEW_KEYS } from './keys';
  import Notice from './Notice.svelte';
  import type { Review } from './review.svelte';

  let { review, draft }: { review: Review; draft: DraftView } = $props();

  const { scan } = useStudio();
  const isScan = $derived(review.kind === 'scan');
  const cell = $derived(draft.cells[review.selected]);
  const doubt = $derived(draft.doubts[review.selected]);
  const unsure = $derived(review.doubtful.length);
  const clues = $derived(countGivens(draft.cells));
  const actions = $derived([
    { name: 'previous', Icon: ArrowLeft, run: () => review.step(-1) },
    { name: 'next', Icon: ArrowRight, run: () => review.step(1) },
    { name: 'clear', Icon: Eraser, run: () => review.clear() },
    { name: 'reset', Icon: RotateCcw, run: () => review.edit({ kind: 'reset' }), disabled: !draft.isChanged },
    { name: 'undo', Icon: Undo, run: () => review.edit({ kind: 'undo' }), disabled: !draft.canUndo },
    { name: 'redo', Icon: Redo, run: () => review.edit({ kind: 'redo' }), disabled: !draft.canRedo },
  ]);

  /** Whether the selected cell has this digit in the role in hand. */
  function holds(digit: number): boolean {
    if (review.role === 'candidates') return cell?.candidates.includes(digit) ?? false;
    return cell?.digit === digit && cell.given === (review.role === 'given');
  }
</script>

<div class="controls">
  <div class="roles">
    <Segmented
      label={t('scan.role.label')}
      values={['given', 'solved', 'candidates']}
      value={review.role}
      name={(role) => t(`scan.role.${role}`)}
      onchange={(role) => (review.role = role)}
    />
    {#if unsure}
      <button class="button doubt" onclick={() => (doubt ? review.confirm() : review.jump(1))}>
        {t(doubt ? 'scan.confirm' : 'scan.nextUnsure')}
      </button>
    {/if}
  </div>
  <Pad
    keyOf={(digit) => ({ pressed: holds(digit) })}
    notes={review.role === 'candidates'}
    onpress={(digit) => review.write(digit)}
  />
  <div class={['actions', { isScan }]} role="group" aria-label={t('controls.actions')}>
    {#each actions as { name, Icon, run, disabled } (name)}
      <button class="hoverable" {disabled} onclick={run}><Icon size={19} />{t(`scan.action.${name}`)}</button>
    {/each}
    {#if isScan}
      <button class="hoverable corners" aria-label={t('scan.corners.title')} onclick={() => review.adjustCorners()}>
        <Corners size={19} />
        <span class="short">{t('scan.action.corners')}</span>
        <span class="long">{t('scan.corners.title')}</span>
      </button>
    {/if}
  </div>
  <div class="help soft">
    <p>{t(doubt ? `scan.doubtHelp.${doubt}` : `scan.how.${review.kind}`)}</p>
    <dl>
      {#each REVIEW_KEYS.filter(([, , scanOnly]) => isScan || !scanOnly) as [action, keys] (action)}
        <dt>{t(`scan.keys.${action}`)}</dt>
        <dd><kbd>{keys}</kbd></dd>
      {/each}
    </dl>
  </div>
  <div class="finish">
    <div class="standing">
      <Notice>
        <p role="status">
          <span>{t('editing.clues', { count: clues })}</span>
          <b class={draft.solutions}>{t(`editing.${draft.solutions}`)}</b>
          {#if unsure}<b class="unsure">{t('scan.unsure', { count: unsure })}</b>{/if}
          {#if scan.state?.saveFailure}
            <b class="none" title={failureWords(scan.state.saveFailure)}>{t('save.failed')}</b>
          {/if}
        </p>
      </Notice>
    </div>
    <button class="button primary" disabled={!isScan && !draft.isChanged} onclick={() => review.offerImport()}>
      {t('scan.import.button')}
    </button>
  </div>
</div>

<style>
  .controls {
    --key-height: 100%;
    --segment-padding: var(--space-1);

    display: grid;
    grid-template: auto repeat(2, minmax(var(--touch), 58px)) minmax(var(--touch), auto) / minmax(0, 1fr);
    align-content: space-between;
    gap: var(--gap);
    min-height: 0;
  }

  .roles,
  .finish {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  .roles > :global([role='group']) {
    flex: 1 0 auto;
  }

  .doubt {
    flex: 0 1 96px;
    padding: 0 var(--space-1);
    background: color-mix(in srgb, var(--unsure) 30%, var(--surface));
    font-size: var(--text-s);
    line-height: 1.1;
    white-space: normal;
  }

  .actions {
    display: flex;
  }

  .actions button {
    display: grid;
    flex: 1 1 auto;
    align-content: center;
    justify-items: center;
    gap: 2px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 560;
    white-space: nowrap;
  }

  .long,
  .help {
    display: none;
  }

  .standing {
    flex: 1;
    max-height: 100%;
    overflow-y: auto;
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .standing p {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
  }

  b {
    font-weight: 620;
    white-space: nowrap;
  }

  .one {
    color: var(--placement);
  }

  .none {
    color: var(--elimination);
  }

  .unsure {
    color: color-mix(in srgb, var(--unsure) 70%, var(--ink));
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 360px) {
    .controls {
      grid-template-rows: auto minmax(var(--touch), 58px) auto auto;
    }

    .actions {
      display: grid;
      grid-template: repeat(2, var(--touch)) / repeat(3, 1fr);
    }

    .isScan {
      grid-template-columns: repeat(4, 1fr);
    }

    .corners {
      grid-column: span 2;
    }

    .short {
      display: none;
    }

    .long {
      display: block;
    }
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 600px) {
    .controls {
      --key-height: 52px;
      --key-columns: 3;

      grid-template-rows: auto auto auto minmax(0, 1fr) auto;
      align-self: center;
      height: min(100%, 680px);
    }

    .help {
      display: grid;
      align-content: start;
      gap: var(--space-2);
      overflow-y: auto;
    }

    .help p {
      min-height: 4.4em;
    }
  }

  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    font-size: var(--text-xs);
    line-height: 1.6;
  }

  dd {
    text-align: end;
  }

  kbd {
    color: var(--ink);
    font: 600 1em var(--font);
    word-spacing: 0.3em;
  }

  @media not all and (any-pointer: fine) {
    dl {
      display: none;
    }
  }
</style>
