<!-- @component A running job: what it does, how far it is if that is known, and a way to stop it. -->
<script lang="ts">
  import type { Task } from '../host/task.svelte';
  import { t } from '../i18n/index.svelte';

  let { label, task }: { label: string; task: Pick<Task, 'fraction' | 'cancel'> } = $props();
  const percent = $derived(Math.round(100 * task.fraction));
</script>

<div class="busy">
  <div class="stack">
    <span class="soft">{label}</span>
    <div class="track" role="progressbar" aria-label={label} aria-valuenow={percent || undefined}>
      <div class={{ unknown: !percent }} style:width="{percent || 30}%"></div>
    </div>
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

  .track {
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--sunken);
  }

  .track div {
    height: 100%;
    background: var(--accent);
    transition: width 100ms;
  }

  .unknown {
    animation: sweep 1s infinite alternate ease-in-out;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes sweep {
    to {
      transform: translateX(233%);
    }
  }
</style>
