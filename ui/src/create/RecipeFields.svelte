<!-- @component All that a recipe asks for besides its band. Each change sets `recipe` to a new object. -->
<script lang="ts">
  import Field from '../design/Field.svelte';
  import type { RecipeForm } from '../host/bindings/RecipeForm';
  import { t } from '../i18n/index.svelte';
  import SymmetryField from './SymmetryField.svelte';
  import TechniqueField from './TechniqueField.svelte';

  let { recipe = $bindable() }: { recipe: RecipeForm } = $props();
  const taken = $derived([...recipe.required, ...recipe.banned]);

  function change(changes: Partial<RecipeForm>): void {
    recipe = { ...recipe, ...changes };
  }
</script>

{#snippet clues(end: 'fewestClues' | 'mostClues')}
  <input
    type="number"
    inputmode="numeric"
    min="17"
    max="80"
    aria-label={t(`create.${end}`)}
    placeholder={t(`create.${end}`)}
    bind:value={() => recipe[end], (count) => change({ [end]: count ?? null })}
  />
{/snippet}

<div class="stack">
  <SymmetryField bind:symmetry={() => recipe.symmetry, (symmetry) => change({ symmetry })} />
  <Field label={t('create.clues')}>
    {@render clues('fewestClues')}
    <span aria-hidden="true">–</span>
    {@render clues('mostClues')}
  </Field>
  <TechniqueField
    label={t('create.required')}
    chosen={recipe.required}
    {taken}
    onchange={(required) => change({ required })}
  />
  <TechniqueField label={t('create.banned')} chosen={recipe.banned} {taken} onchange={(banned) => change({ banned })} />
</div>
