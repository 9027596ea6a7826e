<!-- @component Names the rules that a Straights board breaks. It shows nothing for Sudoku. -->
<script lang="ts">
  import { listOf, t } from '../i18n/index.svelte';
  import { cellName, spanOf } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  const { session } = useStudio();
  const { cells, brokenStraights } = $derived(session.game);
  const repeated = $derived([...new Set(cells.filter(({ clash }) => clash).map(({ digit }) => String(digit)))].sort());
  const spans = $derived(brokenStraights.map((run) => spanOf(run.map(cellName))));
</script>

{#if session.isStraights && repeated.length}
  <p>{t('straights.repeats', { digits: listOf(repeated), count: repeated.length })}</p>
{/if}
{#if spans.length}<p>{t('straights.broken', { spans: listOf(spans) })}</p>{/if}
