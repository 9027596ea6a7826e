<!-- @component All the searches at once, where the panel has no room for them. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import SearchButtons from './SearchButtons.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title={t('watch.searches')} {onclose}>
  <div class="stack"><SearchButtons onstart={onclose} /></div>
</Sheet>

<style>
  div {
    container-type: inline-size;
  }
</style>
