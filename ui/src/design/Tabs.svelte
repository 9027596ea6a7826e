<!-- @component Pages of which one shows at a time. -->
<script lang="ts" generics="Name extends string">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    pages: Record<Name, Component>;
    current: Name;
    title: (name: Name) => string;
    /** Pages that fail this are left out. */
    offers?: (name: Name) => boolean;
  }

  let { label, pages, current = $bindable(), title, offers = () => true }: Props = $props();
  const id = $props.id();
  const names = $derived((Object.keys(pages) as Name[]).filter(offers));
  const Page: Component = $derived(pages[current]);

  let holder: HTMLElement;

  /** In a sheet all pages share one scroll position, and each should be met at its top. */
  function show(name: Name): void {
    current = name;
    holder.closest('dialog > *')?.scrollTo(0, 0);
  }

  function turn(event: KeyboardEvent): void {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!offset) return;
    event.stopPropagation();
    show(names.at((names.indexOf(current) + offset) % names.length) ?? current);
    document.getElementById(`${id}-${current}`)?.focus();
  }
</script>

<div class="tabs" bind:this={holder}>
  <div role="tablist" aria-label={label}>
    {#each names as name (name)}
      <button
        id="{id}-{name}"
        role="tab"
        aria-selected={name === current}
        tabindex={name === current ? 0 : -1}
        onclick={() => show(name)}
        onkeydown={turn}
      >
        {title(name)}
      </button>
    {/each}
  </div>
  <div role="tabpanel" aria-labelledby="{id}-{current}"><Page /></div>
</div>

<style>
  .tabs {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    min-height: 0;
  }

  [role='tablist'] {
    display: flex;
    border-bottom: 1px solid var(--border);
  }

  /* In a sheet it is the sheet that scrolls, and the tabs stay at its top. */
  :global(dialog) .tabs {
    grid-template-rows: auto auto;
    min-height: auto;
  }

  :global(dialog) [role='tablist'] {
    position: sticky;
    top: calc(-1 * var(--space-1));
    z-index: 2;
    /* Covers the sheet's padding, where a page's tiles reach. */
    box-shadow:
      var(--space-3) 0 var(--surface),
      calc(-1 * var(--space-3)) 0 var(--surface);
    background: var(--surface);
  }

  :global(dialog > *):has(> .tabs) {
    scroll-padding-top: var(--touch);
  }

  button {
    flex: 1 1 auto;
    min-height: var(--touch);
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }

  [aria-selected='true'] {
    box-shadow: 0 2px 0 var(--accent);
    color: var(--accent);
  }

  [role='tabpanel'] {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
</style>
