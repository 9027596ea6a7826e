<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import TimerIcon from '@lucide/svelte/icons/timer';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { duration } from './duration';

  const { session, timer } = useStudio();
  const Icon = $derived(timer.running ? TimerIcon : Pause);
  const time = $derived(duration(timer.milliseconds));
</script>

{#if session.preferences.showTimer}
  <span class="soft" role="timer" aria-live="off" aria-label={t(timer.running ? 'timer.running' : 'timer.paused')}>
    <Icon size={15} /><span class="time" style:width="{time.length}ch">{time}</span>
  </span>
{/if}

<style>
  [role='timer'] {
    display: flex;
    align-items: center;
    gap: 3px;
    margin-left: var(--space-1);
    font-variant-numeric: tabular-nums;
    font-weight: 560;
  }

  /* With a size of its own, a new second lays out and paints this box alone, and not the whole window. */
  .time {
    height: 1.45em;
    overflow: hidden;
    contain: strict;
    white-space: nowrap;
  }
</style>
