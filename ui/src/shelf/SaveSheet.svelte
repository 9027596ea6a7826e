<!-- @component Saves the puzzle on the board, or renames it if it is saved already. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { toaster } from '../design/toast.svelte';
  import { call, failureOf } from '../host';
  import type { PuzzleLabel } from '../host/bindings/PuzzleLabel';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import LabelForm from './LabelForm.svelte';
  import { titleOf } from './words';

  const { session, shelf } = useStudio();
  const BLANK = { name: '', comment: '', collection: '' };
  let failure = $state('');

  async function save(label: PuzzleLabel, id: number | undefined): Promise<void> {
    try {
      await (id === undefined ? call('save_board', { label }) : call('relabel_puzzle', { id, label }));
      session.sheet = null;
      toaster.show({ text: t('shelf.saved'), action: { label: t('shelf.showList'), run: () => shelf.show({}) } });
    } catch (error) {
      failure = failureWords(failureOf(error));
    }
  }
</script>

<Sheet title={t('shelf.saveTitle')} onclose={() => (session.sheet = null)}>
  {#await call('find_twin', {}) then twin}
    {const same = $derived(twin?.disguised === false ? twin.card : undefined)}
    {#if twin}
      <p class="twin">{t(same ? 'shelf.alreadySaved' : 'shelf.inDisguise', { name: titleOf(twin.card) })}</p>
    {:else}
      <p class="soft">{t('shelf.saveHelp')}</p>
    {/if}
    <LabelForm
      initial={same ?? BLANK}
      action={t(same ? 'shelf.saveChanges' : 'shelf.save')}
      onsubmit={(label) => save(label, same?.id)}
    />
    {#if failure}<p role="alert">{failure}</p>{/if}
  {:catch error}
    <p role="alert">{failureWords(failureOf(error))}</p>
  {/await}
</Sheet>

<style>
  .twin {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }

  [role='alert'] {
    color: var(--elimination);
  }
</style>
