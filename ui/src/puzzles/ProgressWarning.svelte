<!-- @component Warns, before another puzzle is chosen, that it will take the place of one in progress. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';

  import { t } from '../i18n/index.svelte';
  import { isBlank } from '../marks/edits';
  import { useStudio } from '../shell/studio';

  const { session, marks } = useStudio();
  const { hasWork, solved } = $derived(session.game);
</script>

{#if !solved && (hasWork || !isBlank(marks.sketch.marks))}
  <p role="note"><Info size={18} />{t('new.replaces')}</p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--filtered);
    font-size: var(--text-s);
    line-height: 1.3;
  }
</style>
