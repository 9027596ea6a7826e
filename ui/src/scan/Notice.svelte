<!-- @component The reader at work, or else what went wrong, or else the page's own words. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Busy from '../design/Busy.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  let { children }: { children?: Snippet } = $props();
  const { scan } = useStudio();
</script>

{#if scan.reading.running}
  <Busy label={t('scan.reading')} task={scan.reading} />
{:else if scan.failure}
  <p role="alert">{failureWords(scan.failure)}</p>
{:else}
  {@render children?.()}
{/if}

<style>
  p {
    color: var(--elimination);
    font-size: var(--text-s);
    font-weight: 520;
    overflow-wrap: anywhere;
  }
</style>
