<script lang="ts">
  import Field from '../design/Field.svelte';
  import type { SymmetryChoice } from '../host/bindings/SymmetryChoice';
  import { t } from '../i18n/index.svelte';
  import { SYMMETRIES, symmetryName } from './words';

  let { symmetry = $bindable() }: { symmetry: SymmetryChoice } = $props();
</script>

<Field label={t('create.symmetry')}>
  <select aria-label={t('create.symmetry')} bind:value={symmetry}>
    {#each SYMMETRIES as choice (choice)}<option value={choice}>{symmetryName(choice)}</option>{/each}
  </select>
</Field>
