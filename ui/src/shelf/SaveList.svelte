<!-- @component Saves all the puzzles in the import sheet as a collection. -->
<script lang="ts">
  import { onDestroy } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import { Task } from '../host/task.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { opener, shelf } = useStudio();
  const task = new Task();
  let name = $derived(opener.fileName?.replace(/\.\w+$/, '') ?? t('shelf.list.name'));

  onDestroy(() => task.cancel());

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const collection = name.trim();
    const outcome = await task.run('save_list', { text: opener.text, collection });
    if (outcome.kind === 'failed') opener.failure = outcome.failure;
    if (outcome.kind !== 'done') return;
    const { added, repeated, disguised, improper, unreadable } = outcome.result;
    const remarks = Object.entries({ improper, repeated, disguised, unreadable }).flatMap(([kind, count]) =>
      count ? [t(`shelf.list.${kind}`, { count })] : [],
    );
    shelf.show(
      added ? { collection, order: 'oldest' } : {},
      [t('shelf.added', { count: added }), ...remarks].join(' '),
    );
  }
</script>

{#if task.running}
  <Busy label={t('shelf.list.saving')} {task} />
{:else}
  <form onsubmit={save}>
    <input class="input" aria-label={t('shelf.label.collection')} bind:value={name} />
    <button class="button">{t('shelf.list.save')}</button>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
</style>
