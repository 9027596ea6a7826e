<!-- @component Counts the running tasks, and leads to their list. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';

  import { jobLog } from '../host/job-log.svelte';
  import { t } from '../i18n/index.svelte';
  import Indicator from './Indicator.svelte';
  import { useStudio } from './studio';

  /** Most jobs end sooner, and a sign for each would flicker. */
  const SHOWN_AFTER_MS = 700;
  const { hub } = useStudio();
  const count = $derived(jobLog.running.length);
  const isBusy = $derived(count > 0);
  let hasLasted = $state(false);

  $effect(() => {
    hasLasted = false;
    if (!isBusy) return;
    const timer = setTimeout(() => (hasLasted = true), SHOWN_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if hasLasted}
  <Indicator Icon={Hourglass} label={t('signs.tasks', { count })} {count} onclick={() => hub.open('tasks')} />
{/if}
