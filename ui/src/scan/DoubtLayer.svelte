<!-- @component The cells in doubt. Each has a flag as well as a colour. -->
<script lang="ts">
  import { cellBox } from '../board/geometry';
  import { useStudio } from '../shell/studio';

  const { scan } = useStudio();
</script>

{#each scan.state?.scan?.doubts ?? [] as doubt, cell (cell)}
  {#if doubt}
    {const box = cellBox(cell)}
    <rect {...box} />
    <path d="M{box.x + box.width} {box.y}v24l-24 -24z" />
  {/if}
{/each}

<style>
  rect {
    fill: color-mix(in srgb, var(--unsure) 30%, var(--surface));
  }

  path {
    fill: var(--unsure);
  }
</style>
