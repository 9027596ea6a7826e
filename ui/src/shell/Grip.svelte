<!-- @component On an upright phone, trades the board's room for the panel's and back. -->
<script lang="ts">
  import { verticalDrag } from '../design/drag';
  import { backLayer } from '../design/layers.svelte';
  import { t } from '../i18n/index.svelte';

  let { isRaised = $bindable() }: { isRaised: boolean } = $props();
  /** Further than a tap can slip. */
  const SWIPE_PX = 20;

  backLayer({ name: () => t('grip.raised'), isOpen: () => isRaised, close: () => (isRaised = false) });
</script>

<button
  aria-label={t('grip.label')}
  aria-expanded={isRaised}
  onclick={() => (isRaised = !isRaised)}
  {@attach verticalDrag({ onend: (down) => Math.abs(down) > SWIPE_PX && (isRaised = down < 0) })}
>
  <svg viewBox="0 0 36 10" aria-hidden="true"><path d={isRaised ? 'M3 3l15 4 15-4' : 'M3 7l15-4 15 4'} /></svg>
</button>

<style>
  button {
    display: grid;
    grid-area: info;
    align-self: start;
    place-items: center;
    height: calc(var(--grip) + var(--gap));
    margin-top: calc(-1 * var(--gap));
    border-radius: var(--radius);
    color: var(--ink-soft);
    touch-action: none;
  }

  svg {
    width: 36px;
    fill: none;
    stroke: currentcolor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
    opacity: 0.7;
  }
</style>
