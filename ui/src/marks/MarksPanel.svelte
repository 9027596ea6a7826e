<!-- @component The marking tools, the options of the one in hand, and what can be done with all the marks. -->
<script lang="ts">
  import { pointer } from '../design/pointer.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import ExplorerOptions from '../explorer/ExplorerOptions.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import ColourPicker from './ColourPicker.svelte';
  import { confirmProvisional, finishBlock, isBlank, linesOf, undoBlock, undoLine } from './edits';
  import Report from './Report.svelte';
  import ToolPicker from './ToolPicker.svelte';

  const { session, marks } = useStudio();
  const { sketch } = marks;
  const { tool, lineTool, preferences } = $derived(marks);
  const drawn = $derived(sketch.marks);
  const pair = $derived(tool === 'regions' ? ['green', 'blue'] : lineTool ? ['strong', 'weak'] : ['add', 'erase']);
  const pending = $derived(drawn.formal.filter((slot) => marks.isLive(slot)).length);
</script>

{#snippet action(words: string, enabled: unknown, onclick: () => void)}
  <button class="button" disabled={!enabled} {onclick}>{words}</button>
{/snippet}

<section class="stack" aria-label={t('tabs.marks')}>
  <ToolPicker />
  {#if tool === 'cells' || tool === 'candidates' || tool === 'circles' || tool === 'blocks'}<ColourPicker />{/if}
  <div class="options row">
    {#if tool === 'explore'}
      <ExplorerOptions />
    {:else if tool && !pointer.isMouse}
      <Segmented
        label={t('marks.pair.label')}
        values={pair}
        value={pair[Number(marks.second)]}
        name={(value) => t(`marks.pair.${value}`)}
        onchange={(value) => (marks.second = value === pair[1])}
      />
    {/if}
    {#if lineTool}
      {@render action(t('marks.undoLine'), linesOf(drawn, lineTool).length, () =>
        sketch.change((all) => undoLine(all, lineTool)),
      )}
      {@render action(t('marks.cancelStart'), marks.start, () => (marks.start = null))}
    {:else if tool === 'blocks'}
      {@render action(t('marks.finishBlock'), drawn.draftBlock, () => sketch.change(finishBlock))}
      {@render action(t('marks.undoBlock'), drawn.draftBlock ?? drawn.blocks.length, () => sketch.change(undoBlock))}
    {:else if tool === 'provisional'}
      {@render action(t('marks.confirm'), drawn.provisional.length, () => sketch.change(confirmProvisional))}
    {/if}
  </div>
  {#if !marks.reportsInCard}<div class="stack" role="status"><Report /></div>{/if}
  <footer class="options row">
    <button class="button primary" disabled={!pending && !preferences.clearEasySteps} onclick={() => marks.apply()}>
      {t('marks.apply')}{#if pending}<b>{pending}</b>{/if}
    </button>
    {@render action(t('marks.clear'), !isBlank(drawn), () => marks.clear())}
    {@render action(t('places.capture'), true, () => (session.sheet = 'capture'))}
    <Switch
      label={t('marks.easy.label')}
      detail={t(session.isStraights ? 'straights.easySteps' : 'marks.easy.help')}
      checked={preferences.clearEasySteps}
      onchange={(clearEasySteps) => marks.prefer({ clearEasySteps })}
    />
  </footer>
</section>

<style>
  section {
    grid-auto-rows: max-content;
    gap: calc(var(--gap) / 2);
    overflow-y: auto;
  }

  .options {
    gap: calc(var(--gap) / 2);
    font-size: var(--text-s);
  }

  .options:not(:has(*)) {
    display: none;
  }

  section :global(.button) {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }

  .options > :global([role='group']) {
    flex: 1 1 auto;
  }

  [role='status'] {
    padding: var(--space-1) 0;
  }

  b {
    padding: 0 6px;
    border-radius: 9px;
    background: var(--on-accent);
    color: var(--accent);
    font-size: var(--text-xs);
  }
</style>
