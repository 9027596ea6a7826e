<!-- @component The score of the Path tab's path, with a chart of its steps. -->
<script lang="ts">
  import Busy from '../design/Busy.svelte';
  import { t } from '../i18n/index.svelte';
  import { keepPathCurrent } from '../path/current.svelte';
  import StoppedReport from '../path/StoppedReport.svelte';
  import { useStudio } from '../shell/studio';
  import { figure } from './figures';
  import PathChart from './PathChart.svelte';
  import Section from './Section.svelte';

  const studio = useStudio();
  const { path, previewer } = studio;
  const steps = $derived(path.path?.steps ?? path.partial);

  keepPathCurrent(studio);
  $effect(() => () => previewer.leave('path'));
</script>

<Section title={t('grade.path.title')}>
  {#snippet verdict()}{#if path.path}{figure(path.path.score)}{/if}{/snippet}
  {#if steps.length}<PathChart
      {steps}
      shown={previewer.indexIn('path') ?? undefined}
      onchoose={(index) => path.show(index)}
    />{/if}
  {#if path.search.running}
    <Busy label={t('path.searching')} task={path.search} />
  {:else if path.path}
    {#if !path.path.solved}<p class="soft">{t('path.stuck')}</p>{/if}
  {:else if !path.isOutdated}
    <StoppedReport />
  {/if}
</Section>
