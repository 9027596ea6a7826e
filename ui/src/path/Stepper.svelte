<!-- @component Previous and next, around a place in a list. `index` counts from 0. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  import { t } from '../i18n/index.svelte';

  let { index, length, onmove }: { index: number; length: number; onmove: (offset: number) => void } = $props();
</script>

<div>
  <button class="button plain" aria-label={t('path.previous')} disabled={index <= 0} onclick={() => onmove(-1)}>
    <ChevronLeft size={20} />
  </button>
  <span class="soft">{index < 0 ? '–' : index + 1}/{length}</span>
  <button class="button plain" aria-label={t('path.next')} disabled={index + 1 >= length} onclick={() => onmove(1)}>
    <ChevronRight size={20} />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    margin: 0 auto 0 calc(-1 * var(--space-3));
    font-variant-numeric: tabular-nums;
  }

  /* The card's buttons then keep to one row. */
  @container (max-width: 339px) {
    span {
      display: none;
    }
  }
</style>
