<!-- @component How far a job is. At 0 it sweeps, since that is not yet known. `--bar-height` and `--bar-track` restyle it. -->
<script lang="ts">
  let { label, fraction }: { label: string; fraction: number } = $props();
</script>

<div class="track" role="progressbar" aria-label={label} aria-valuenow={Math.round(100 * fraction) || undefined}>
  <div class={{ unknown: !fraction }} style:width="{100 * fraction || 30}%"></div>
</div>

<style>
  .track {
    height: var(--bar-height, 4px);
    overflow: hidden;
    border-radius: calc(var(--bar-height, 4px) / 2);
    background: var(--bar-track, var(--sunken));
  }

  .track div {
    height: 100%;
    background: var(--accent);
    transition: width 100ms;
  }

  .unknown {
    animation: sweep 1s infinite alternate ease-in-out;
  }

  @keyframes sweep {
    to {
      transform: translateX(233%);
    }
  }
</style>
