<!-- @component A sign in the title bar that something is going on, with a count. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    Icon: Component<{ size: number }>;
    label: string;
    count: number;
    onclick: () => void;
  }

  let { Icon, label, count, onclick }: Props = $props();
</script>

<button class="hoverable" aria-label={label} title={label} {onclick}><Icon size={18} /><b>{count}</b></button>

<style>
  button {
    position: relative;
    display: grid;
    flex: 0 1 var(--touch);
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius);
    color: var(--accent);
  }

  b {
    position: absolute;
    top: 3px;
    left: min(50%, 100% - 14px);
    min-width: 14px;
    border-radius: 7px;
    background: var(--accent-soft);
    font-size: 0.625rem;
    line-height: 14px;
  }
</style>
