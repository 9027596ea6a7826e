<!-- @component A titled part of one of the hub's pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack" aria-label={title}>
  <h3>{title}</h3>
  {@render children()}
</section>

<style>
  section {
    margin: var(--space-2) 0;
  }
</style>
