<!-- @component How the puzzle on the board was solved. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { finishWords } from './words';

  const { session, timer } = useStudio();
</script>

<p>
  {timer.finish ? finishWords(timer.finish) : t(session.isStraights ? 'straights.solvedHelp' : 'status.solvedHelp')}
</p>
