<!-- @component A puzzle to pick, shown as a small board. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { clashingCells, hasOnlyCandidates } from '../board/cells';
  import type { CellView } from '../host/bindings/CellView';

  let { cells, title, detail, onclick }: { cells: CellView[]; title: string; detail: string; onclick: () => void } =
    $props();
  const wrong = $derived(clashingCells(cells));
</script>

<button class="hoverable" {onclick}>
  <Board scene={{ cells, wrong, showCandidates: hasOnlyCandidates(cells) }} />
  <span class="title">{title}</span>
  <span class="soft">{detail}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: var(--space-2);
    border-radius: var(--radius);
    line-height: 1.3;
    text-align: start;
  }

  .title {
    margin-top: var(--space-2);
    font-weight: 600;
  }
</style>
