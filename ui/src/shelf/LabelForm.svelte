<!-- @component A puzzle's name, comment and collection. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import Field from '../design/Field.svelte';
  import type { PuzzleLabel } from '../host/bindings/PuzzleLabel';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  interface Props {
    initial: PuzzleLabel;
    action: string;
    onsubmit: (label: PuzzleLabel) => Promise<void>;
  }

  let { initial, action, onsubmit }: Props = $props();

  const { shelf } = useStudio();
  const id = $props.id();
  const label = $state(
    untrack(() => ({ name: initial.name, comment: initial.comment, collection: initial.collection })),
  );
  let isSaving = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    await onsubmit({ ...label });
    isSaving = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  {#each ['name', 'comment', 'collection'] as const as field (field)}
    {const name = $derived(t(`shelf.label.${field}`))}
    <Field label={name}>
      <input aria-label={name} list={field === 'collection' ? id : undefined} bind:value={label[field]} />
    </Field>
  {/each}
  <datalist {id}>
    {#each shelf.page?.collections ?? [] as { name } (name)}<option value={name}></option>{/each}
  </datalist>
  <button class="button primary" disabled={isSaving}>{action}</button>
</form>

<style>
  button {
    justify-self: end;
  }
</style>
