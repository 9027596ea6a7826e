<!-- @component A row of a form: one or more native controls, which it styles, beside their name if they have one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label?: string; children: Snippet } = $props();
</script>

<div class={{ field: label }}>
  {#if label}<span aria-hidden="true">{label}</span>{/if}
  <div class="row inputs">{@render children()}</div>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: var(--field-label, 5.5rem) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2);
  }

  span {
    display: flex;
    align-items: center;
    min-height: var(--touch);
    line-height: 1.2;
  }

  .row :global(:is(input, select)) {
    flex: 1 1 0;
  }
</style>
