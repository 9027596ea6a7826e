<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, detail, checked, onchange }: Props = $props();
</script>

<button role="switch" aria-checked={checked} onclick={() => onchange(!checked)}>
  <span class="words">
    {label}{#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  <span class="track"></span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-width: 0;
    min-height: var(--touch);
    text-align: start;
  }

  .words {
    display: grid;
    flex: 1;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .track {
    flex: none;
    width: 40px;
    height: 24px;
    padding: 3px;
    border-radius: 12px;
    box-shadow: var(--edge, none);
    background: color-mix(in srgb, var(--ink-soft) 45%, transparent);
    transition: background 120ms;
  }

  .track::after {
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--surface);
    content: '';
    transition: transform 120ms;
  }

  [aria-checked='true'] .track {
    background: var(--accent);
  }

  [aria-checked='true'] .track::after {
    transform: translateX(16px);
  }

  @media (forced-colors: active) {
    .track {
      outline: 1px solid ButtonText;
    }

    .track::after {
      background: ButtonText;
    }

    [aria-checked='true'] .track {
      background: Highlight;
    }

    [aria-checked='true'] .track::after {
      background: HighlightText;
    }
  }
</style>
