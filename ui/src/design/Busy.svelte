<!-- @component A running job: what it does, how far it is if that is known, and a way to stop it. -->
<script lang="ts">
  import type { Task } from '../host/task.svelte';
  import { t } from '../i18n/index.svelte';
  import ProgressBar from './ProgressBar.svelte';

  let { label, task }: { label: string; task: Pick<Task, 'fraction' | 'cancel'> } = $props();
  const percent = $derived(Math.round(100 * task.fraction));
</script>

<div class="busy">
  <div class="stack">
    <span class="soft">{label}</span>
    <ProgressBar {label} fraction={percent / 100} />
  </div>
  <button class="button" onclick={() => task.cancel()}>{t('common.cancel')}</button>
</div>

<style>
  .busy {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-4);
    /* Most jobs end before this shows, and then nothing flashes. */
    animation: appear 100ms 150ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
