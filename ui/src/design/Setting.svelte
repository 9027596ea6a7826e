<!-- @component A labelled choice among a few, as a row of a settings sheet. -->
<script lang="ts" generics="Value extends string">
  import { t } from '../i18n/index.svelte';
  import Segmented from './Segmented.svelte';

  interface Props {
    /** The catalogue has `<words>.label`, and `<words>.<value>` for each value. */
    words: string;
    values: readonly Value[];
    value: Value | undefined;
    onchange: (value: Value) => void;
  }

  let { words, values, value, onchange }: Props = $props();
  const label = $derived(t(`${words}.label`));
</script>

<div class="row">
  <span aria-hidden="true">{label}</span>
  <Segmented {label} {values} {value} name={(option) => t(`${words}.${option}`)} {onchange} />
</div>

<style>
  .row {
    justify-content: space-between;
  }

  /* The label takes the spare room, unless the choices have wrapped to a line of their own. */
  span {
    flex: 999 1 auto;
  }

  .row > :global([role='group']) {
    flex: 1 1 auto;
  }
</style>
