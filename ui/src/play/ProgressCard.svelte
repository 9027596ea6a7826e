<!-- @component Shown when there is nothing else to say: how far the player is, and how to go on. -->
<script lang="ts">
  import { cellsLeft, isOpen } from '../board/cells';
  import Card from '../design/Card.svelte';
  import { pointer } from '../design/pointer.svelte';
  import { toaster } from '../design/toast.svelte';
  import PuzzleBand from '../grade/PuzzleBand.svelte';
  import { STAGES } from '../hints/hints.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Reminder from '../straights/Reminder.svelte';
  import TimerChip from '../timer/TimerChip.svelte';

  const { session, input } = useStudio();
  const open = $derived(session.game.cells.filter(isOpen));
  const left = $derived(cellsLeft(open));
  const padWords = $derived(session.preferences.digitFirst ? 'status.digitFirst' : 'status.cellFirst');
  /** Someone used to paper expects Notes to add a digit, so they are told that it takes one away. */
  const editsCandidates = $derived(input.notes && !input.ownNotes);

  function keepOwnNotes(): void {
    session.prefer({ ownNotes: true });
    const action = { label: t('controls.undo'), run: () => session.prefer({ ownNotes: false }) };
    toaster.show({ text: t('status.ownNotesOn'), action });
  }
</script>

<div class="progress">
  <Card title={t('status.left', { count: left })}>
    {#snippet badge()}<TimerChip /><PuzzleBand />{/snippet}
    <div class="meter" aria-hidden="true"><div style:width="{100 * (1 - left / open.length)}%"></div></div>
    {#if editsCandidates}
      <p>{t('status.editsCandidates')}</p>
      {#if input.allowsOwnNotes}
        <div class="row"><button class="button small" onclick={keepOwnNotes}>{t('status.keepOwnNotes')}</button></div>
      {/if}
    {:else}
      <p class="soft">{t(input.directMouse && pointer.isMouse ? 'status.direct' : padWords)}</p>
    {/if}
    {#if session.isStraights}<Reminder />{/if}
    <div class={['stages', 'stack', { last: session.isStraights || editsCandidates }]}>
      <p>{t('status.stuck')}</p>
      <ol class="stack soft">
        {#each STAGES as stage, index (stage)}
          <li class="row"><span aria-hidden="true">{index + 1}</span>{t(`status.stage.${stage}`)}</li>
        {/each}
      </ol>
    </div>
  </Card>
</div>

<style>
  .progress {
    display: var(--progress-card, contents);
  }

  .meter {
    height: 6px;
    border-radius: 3px;
    background: var(--sunken);
  }

  .meter div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 200ms;
  }

  .stages {
    display: var(--hint-stages, grid);
    margin-top: var(--space-1);
    padding-top: var(--space-3);
    border-top: 1px solid var(--border);
  }

  span {
    width: 22px;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 650;
    line-height: 22px;
    text-align: center;
  }

  /* There is more to say above it. */
  @container (max-height: 300px) {
    .last {
      display: none;
    }
  }

  @container (max-height: 235px) {
    .stages {
      display: none;
    }
  }
</style>
