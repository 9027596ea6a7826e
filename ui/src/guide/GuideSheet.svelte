<!-- @component The technique guide: an index by family, and a page for each technique. -->
<script lang="ts">
  import { onDestroy } from 'svelte';

  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import { techniqueName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import GuideIndex from './GuideIndex.svelte';
  import TechniquePage from './TechniquePage.svelte';

  const { guide } = useStudio();
  onDestroy(() => guide.reset());
</script>

<Sheet tall title={guide.technique ? techniqueName(guide.technique) : t('places.guide')} onclose={() => guide.close()}>
  {#key guide.technique}
    <div class="guide" {@attach (page) => page.parentElement?.scrollTo(0, 0)}>
      {#if guide.technique}<TechniquePage id={guide.technique} />{:else}<GuideIndex />{/if}
    </div>
  {/key}
</Sheet>

<style>
  /* An example and its words stand side by side, which takes a wider sheet. */
  :global(dialog[open]):has(.guide) {
    --sheet-width: 1120px;
  }
</style>
