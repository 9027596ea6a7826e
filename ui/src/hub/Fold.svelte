<!-- @component A row that opens. What it holds is made only then. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  let { title, detail = '', children }: { title: string; detail?: string; children: Snippet } = $props();
  let open = $state(false);
</script>

<details bind:open>
  <summary><ChevronRight size={16} /><span class="title">{title}</span> <span class="soft">{detail}</span></summary>
  {#if open}{@render children()}{/if}
</details>

<style>
  details {
    border-top: 1px solid var(--border);
  }

  summary {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    line-height: 1.25;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }

  .title {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .soft {
    max-width: 45%;
    text-align: end;
  }
</style>
