<!-- @component How many givens the puzzle being edited has, and how many solutions. -->
<script lang="ts">
  import { countGivens } from '../board/cells';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { session } = useStudio();
  const { cells, solutions } = $derived(session.game);
  const count = $derived(countGivens(cells));
</script>

<p>{t('editing.clues', { count })} · <b class={solutions}>{t(`editing.${solutions}`)}</b></p>

<style>
  .one {
    color: var(--placement);
  }

  .none {
    color: var(--elimination);
  }
</style>
