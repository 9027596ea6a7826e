<!-- @component One choice among a few, all in view. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    values: readonly Value[];
    value: Value | undefined;
    name: (value: Value) => string;
    onchange: (value: Value) => void;
  }

  let { label, values, value, name, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each values as option (option)}
    <button type="button" class="segment" aria-pressed={option === value} onclick={() => onchange(option)}>
      <span>{name(option)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
    box-shadow: var(--edge, none);
  }

  button {
    display: grid;
    flex: 1 1 auto;
    min-height: var(--touch);
    padding: 3px;
    border-radius: inherit;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 600;
    white-space: nowrap;
  }

  span {
    display: grid;
    place-items: center;
    height: 100%;
    min-height: calc(var(--touch) - 6px);
    padding: 0 var(--segment-padding, var(--space-3));
    border-radius: calc(var(--radius) - 1px);
  }

  [aria-pressed='true'] span {
    background: var(--surface);
    box-shadow: var(--chosen-edge, var(--shadow));
    color: var(--accent);
  }
</style>
