<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Circle from '@lucide/svelte/icons/circle';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import Lasso from '@lucide/svelte/icons/lasso';
  import PaintBucket from '@lucide/svelte/icons/paint-bucket';
  import Pill from '@lucide/svelte/icons/pill';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Slash from '@lucide/svelte/icons/slash';
  import Spline from '@lucide/svelte/icons/spline';
  import Waypoints from '@lucide/svelte/icons/waypoints';

  import type { MarkTool } from '../host/bindings/MarkTool';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { marks } = useStudio();
  const TOOLS: [MarkTool, typeof Ban][] = [
    ['cells', PaintBucket],
    ['candidates', Highlighter],
    ['circles', Circle],
    ['provisional', Slash],
    ['formal', Ban],
    ['chain', Spline],
    ['construction', Ruler],
    ['regions', Pill],
    ['blocks', Lasso],
    ['explore', Waypoints],
  ];
</script>

<div role="group" aria-label={t('marks.tools')}>
  {#each TOOLS as [tool, Icon] (tool)}
    <button aria-pressed={marks.tool === tool} onclick={() => marks.pick(tool)}>
      <Icon size={17} />{t(`marks.tool.${tool}.short`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, auto);
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }

  button {
    display: grid;
    align-content: center;
    justify-items: center;
    height: var(--touch);
    border: 2px solid transparent;
    border-radius: inherit;
    background-clip: padding-box;
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 560;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    background-color: var(--surface);
    color: var(--accent);
  }

  @container (max-width: 290px) {
    button {
      border-inline-width: 0;
      font-size: 0.5625rem;
    }
  }

  @container (min-width: 370px) {
    div {
      grid-template-columns: repeat(5, 1fr);
    }
  }
</style>
