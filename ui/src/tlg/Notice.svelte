<!-- @component How an action in a sheet ended. Unlike a toast, it stays. -->
<script lang="ts">
  let { text, isFailure = true }: { text: string; isFailure?: boolean } = $props();
</script>

<p class={{ isFailure }} role={isFailure ? 'alert' : 'status'}>{text}</p>

<style>
  p {
    --tone: var(--placement);

    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone) 10%, var(--surface));
    color: var(--tone);
    overflow-wrap: anywhere;
  }

  .isFailure {
    --tone: var(--elimination);
  }
</style>
