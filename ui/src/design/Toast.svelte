<!-- @component Where the passing message shows. It takes room of its own, so that it covers no button. -->
<script lang="ts">
  import { toaster } from './toast.svelte';

  const outlet = toaster.addOutlet();
  $effect(() => () => toaster.removeOutlet(outlet));
</script>

<div class="outlet" aria-live="polite">
  {#if toaster.current && toaster.outlet === outlet}
    {const { text, action } = $derived(toaster.current)}
    <!-- A press only hurries what time does anyway, so it needs no key. -->
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
    <div class="toast" role="status" onclick={() => toaster.show(null)}>
      <p>{text}</p>
      {#if action}
        <button onclick={() => action.run()}>
          {action.label}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .outlet {
    flex: none;
  }

  .toast {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: var(--touch);
    margin: var(--toast-margin);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--page);
    font-size: var(--text-s);
    line-height: 1.3;
  }

  p {
    flex: 1 1 7em;
    padding: var(--space-1) var(--space-3);
    overflow-wrap: anywhere;
  }

  button {
    flex: none;
    min-height: var(--touch);
    margin-block: -1px;
    padding: 0 var(--space-3);
    outline-color: var(--page);
    outline-offset: -5px;
    font-weight: 700;
    text-decoration: underline;
  }
</style>
