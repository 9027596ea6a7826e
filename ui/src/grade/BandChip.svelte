<!-- @component A puzzle's difficulty, as it is shown everywhere: the band of its rating, or its grade in Straights. -->
<script lang="ts">
  import { bandColour, gradeName } from './bands';

  let { band }: { band: string } = $props();
</script>

<span style:--band={bandColour(band)}>{gradeName(band)}</span>

<style>
  span {
    flex: none;
    padding: 1px var(--space-2);
    border-radius: 999px;
    background: color-mix(in srgb, var(--band) 14%, transparent);
    color: color-mix(in srgb, var(--band) 62%, var(--ink));
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 20px;
    white-space: nowrap;
  }
</style>
