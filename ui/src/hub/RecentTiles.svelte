<!-- @component The puzzles to go back to. -->
<script lang="ts">
  import type { Workspaces } from '../host/bindings/Workspaces';
  import { t } from '../i18n/index.svelte';
  import PuzzleTile from '../puzzles/PuzzleTile.svelte';
  import { useStudio } from '../shell/studio';
  import { countWords } from './words';

  let { recent }: { recent: Workspaces['recent'] } = $props();

  const { opener } = useStudio();
</script>

<div class="tiles">
  {#each recent as [index, snapshot], place (index)}
    <PuzzleTile
      cells={snapshot.cells}
      title={t('new.recentTitle', { number: place + 1 })}
      detail={countWords(snapshot)}
      onclick={() => opener.openRecent(index)}
    />
  {/each}
</div>
