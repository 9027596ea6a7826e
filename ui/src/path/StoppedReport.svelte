<!-- @component The search for the path was cancelled, and can be started again. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { path } = useStudio();
</script>

<div class="row">
  <p class="soft">{t('path.stopped')}</p>
  <button class="button" onclick={() => path.find()}>{t('path.again')}</button>
</div>

<style>
  p {
    flex: 1;
  }
</style>
