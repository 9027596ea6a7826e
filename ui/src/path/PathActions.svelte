<script lang="ts">
  import Stepper from './Stepper.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  let { index }: { index: number } = $props();
  const { session, path, steps } = useStudio();
</script>

<Stepper {index} length={path.path?.steps.length ?? 0} onmove={(offset) => path.showNeighbour(offset)} />
<button class="button small" title={t('path.jumpHelp')} disabled={index === 0} onclick={() => path.jumpTo(index)}>
  {t('path.jump')}
</button>
{#if session.hasTab('steps')}
  <button class="button small" onclick={() => steps.openBefore(index)}>{t('path.replace')}</button>
{/if}
