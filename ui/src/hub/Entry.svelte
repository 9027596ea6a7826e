<!-- @component A row that leads somewhere. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  interface Props {
    icon: typeof ChevronRight;
    title: string;
    detail: string;
    disabled?: boolean;
    onclick: () => void;
  }

  let { icon: Icon, title, detail, disabled = false, onclick }: Props = $props();
</script>

<button class="hoverable" {disabled} {onclick}>
  <span class="icon"><Icon size={20} /></span>
  <span class="words"><b>{title}</b> <span class="soft">{detail}</span></span>
  <ChevronRight size={18} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    text-align: start;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: calc(var(--radius) - 2px);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  b {
    font-weight: 600;
  }
</style>
