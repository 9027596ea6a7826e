<!-- @component What the app is working on, and how its last tasks ended. -->
<script lang="ts">
  import { jobLog } from '../host/job-log.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Section from './Section.svelte';
  import TaskRow from './TaskRow.svelte';

  const TICK_MS = 250;
  const { session } = useStudio();
  let now = $state(performance.now());

  $effect(() => {
    if (!jobLog.running.length) return;
    const ticking = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(ticking);
  });
</script>

<div class="stack">
  <Section title={t('tasks.running')}>
    {#if jobLog.running.length}
      <ul class="stack">
        {#each jobLog.running as job (job)}<TaskRow {job} {now} />{/each}
      </ul>
    {:else}
      <p class="soft">{t('tasks.none')}</p>
    {/if}
  </Section>
  <Section title={t('tasks.saving')}>
    <p class={['selectable', session.saved.failure ? 'failed' : 'soft']}>
      {session.saveExplanation}
    </p>
  </Section>
  {#if jobLog.ended.length}
    <Section title={t('tasks.ended')}>
      <ul class="stack">
        {#each jobLog.ended as job (job)}<TaskRow {job} {now} />{/each}
      </ul>
      <div class="row"><button class="button" onclick={() => jobLog.clearEnded()}>{t('tasks.clear')}</button></div>
    </Section>
  {/if}
</div>

<style>
  .failed {
    color: var(--elimination);
  }
</style>
