<!-- @component A list of techniques: a menu adds one, and a tap on one takes it out. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  import Field from '../design/Field.svelte';
  import { t } from '../i18n/index.svelte';
  import { techniqueName } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  interface Props {
    label: string;
    chosen: string[];
    /** Left out of the menu. */
    taken: string[];
    onchange: (chosen: string[]) => void;
  }

  let { label, chosen, taken, onchange }: Props = $props();
  const { session } = useStudio();
  const offered = $derived(session.techniques.techniques.filter(({ id }) => !taken.includes(id)));
  const families = $derived([...new Set(offered.map(({ family }) => family))]);

  function add(menu: HTMLSelectElement): void {
    const id = menu.value;
    menu.value = '';
    if (id) onchange([...chosen, id]);
  }
</script>

<Field {label}>
  {#each chosen as id (id)}
    <button
      class="button"
      aria-label={t('create.remove', { name: techniqueName(id) })}
      onclick={() => onchange(chosen.filter((other) => other !== id))}
    >
      <span>{techniqueName(id)}</span><X size={16} />
    </button>
  {/each}
  <select aria-label={label} onchange={(event) => add(event.currentTarget)}>
    <option value="">{t('create.add')}</option>
    {#each families as family (family)}
      <optgroup label={t(`family.${family}`)}>
        {#each offered.filter((row) => row.family === family) as { id } (id)}
          <option value={id}>{techniqueName(id)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</Field>

<style>
  .button {
    max-width: 100%;
    padding: 0 var(--space-3);
    background: var(--accent-soft);
    font-size: var(--text-s);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  select[aria-label] {
    min-width: min(10rem, 100%);
  }
</style>
