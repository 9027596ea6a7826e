<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleSlash from '@lucide/svelte/icons/circle-slash';

  import Busy from '../design/Busy.svelte';
  import type { LoggedJob } from '../host/job-log.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { duration } from '../timer/duration';

  let { job, now }: { job: LoggedJob; now: number } = $props();

  const ICONS = { done: CircleCheck, cancelled: CircleSlash, failed: CircleAlert };
  const name = $derived(t(`tasks.job.${job.command}`));
  const milliseconds = $derived(job.millisecondsAt(now));
</script>

<li class={job.state}>
  {#if job.state === 'running'}
    {const percent = $derived(Math.round(100 * job.fraction))}
    <Busy label={[name, percent && `${percent}%`, duration(milliseconds)].filter(Boolean).join(' · ')} task={job} />
  {:else}
    {const Icon = $derived(ICONS[job.state])}
    {const seconds = $derived(t('tasks.seconds', { seconds: (milliseconds / 1000).toFixed(2) }))}
    <Icon size={18} />
    <span>{name}</span>
    <span class="soft">{t(`tasks.${job.state}`)} · {milliseconds < 60_000 ? seconds : duration(milliseconds)}</span>
    {#if job.failure}<p class="soft selectable">{failureWords(job.failure)}</p>{/if}
  {/if}
</li>

<style>
  li {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
  }

  li:not(.running) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 var(--space-2);
  }

  p {
    grid-column: 2 / -1;
  }

  .done > :global(svg) {
    color: var(--placement);
  }

  .cancelled > :global(svg) {
    color: var(--ink-soft);
  }

  .failed > :global(svg),
  p {
    color: var(--elimination);
  }
</style>
