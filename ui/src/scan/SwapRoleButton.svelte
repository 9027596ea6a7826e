<!-- @component On the main board, turns the selected given into a solved digit or the reverse. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { session, input } = useStudio();
  const cell = $derived(session.game.cells[input.selected ?? -1]);
</script>

<button class="button" disabled={!cell?.digit} onclick={() => input.swapRole()}>
  {t(cell?.given ? 'scan.makeSolved' : 'scan.makeGiven')}
</button>
