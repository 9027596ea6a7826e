<!-- @component Tells what Back would close and how many layers are open, and is Back where the device has none. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';

  import { layers } from '../design/layers.svelte';
  import { t } from '../i18n/index.svelte';
  import Indicator from './Indicator.svelte';
</script>

{#if layers.top}
  <Indicator
    Icon={ArrowLeft}
    label={t('back.closes', { name: layers.top.name() })}
    count={layers.depth}
    onclick={() => layers.top?.close()}
  />
{/if}
