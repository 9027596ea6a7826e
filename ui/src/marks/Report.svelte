<!-- @component What the tool in hand has found, or else how to use it. -->
<script lang="ts">
  import { pointer } from '../design/pointer.svelte';
  import ExplorerReport from '../explorer/ExplorerReport.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import ChainReport from './ChainReport.svelte';

  const { marks, explorer } = useStudio();
  const { tool, lineTool } = $derived(marks);
  const isElimination = $derived(tool === 'provisional' || tool === 'formal');
  const isPlain = $derived(isElimination || tool === 'candidates' || tool === 'circles');
  const manner = $derived(isPlain ? 'slot' : lineTool && lineTool !== 'regions' ? 'link' : tool);
</script>

{#snippet how()}<p class="soft">{t(`marks.how.${manner}.${pointer.isMouse ? 'mouse' : 'touch'}`)}</p>{/snippet}

{#if tool === 'explore' && explorer.roots.length > 0}
  <ExplorerReport />
  {#if marks.reportsInCard}{@render how()}{/if}
{:else if (tool === 'chain' || tool === 'blocks') && marks.sketch.hasChain}
  <ChainReport />
  {#if marks.reportsInCard}{@render how()}{/if}
{:else if tool}
  {@render how()}
  {#if marks.reportsInCard || isElimination}<p class="soft">{t(`marks.tool.${tool}.use`)}</p>{/if}
{:else}
  <p class="soft">{t('marks.noTool')}</p>
{/if}
