<!-- @component Something under way, with its board and the way back to it. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import type { Scene } from '../board/scene';
  import { t } from '../i18n/index.svelte';

  let { scene, title, detail, onclick }: { scene: Scene; title: string; detail: string; onclick: () => void } =
    $props();
</script>

<button class="hoverable" {onclick}>
  <Board {scene} />
  <span class="words">
    <b>{title}</b>
    <span class="soft">{detail}</span>
    <span class="action">{t('hub.restore.continue')}</span>
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    text-align: start;
  }

  .words {
    display: grid;
    gap: var(--space-1);
    line-height: 1.3;
  }

  b,
  .action {
    font-weight: 600;
  }

  .action {
    color: var(--accent);
  }
</style>
