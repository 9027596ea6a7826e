<!-- @component The editor's modes, keypad and actions, in place of those of play. -->
<script lang="ts">
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Library from '@lucide/svelte/icons/library';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { MediaQuery } from 'svelte/reactivity';

  import { DIGITS } from '../board/geometry';
  import { longPress } from '../design/long-press';
  import Segmented from '../design/Segmented.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { MODES } from './keys';

  const { tlg } = useStudio();
  const cell = $derived(tlg.cursor ?? -1);
  /** The modes then join the action row and give theirs to the panel, which also leads to the library. */
  const isLow = new MediaQuery('(max-height: 699px)');
</script>

<div class={['controls', { isLow: isLow.current }]}>
  {#if !isLow.current}
    <Segmented
      label={t('tlg.mode.label')}
      values={MODES}
      value={tlg.options.mode}
      name={(mode) => t(`tlg.mode.${mode}`)}
      onchange={(mode) => tlg.choose({ mode })}
    />
  {/if}
  {#if tlg.usesKeypad}
    <div class="pad" role="group" aria-label={t('controls.digits')}>
      {#each DIGITS as digit (digit)}
        <button
          disabled={!tlg.isLive({ cell, digit })}
          {@attach longPress(() => tlg.select({ cell, digit }))}
          onclick={() => tlg.press({ cell, digit })}
        >
          {digit}
        </button>
      {/each}
      <button
        class="whole"
        disabled={tlg.options.mode !== 'truths' || !tlg.view?.cells[cell]?.candidates.length}
        onclick={() => tlg.pressCell(cell)}
      >
        {t('tlg.shape.cell')}
      </button>
    </div>
  {/if}
  <div class="action-row" role="group" aria-label={t('controls.actions')}>
    {#if isLow.current}
      <select
        class="input"
        aria-label={t('tlg.mode.label')}
        bind:value={() => tlg.options.mode, (mode) => tlg.choose({ mode })}
      >
        {#each MODES as mode (mode)}<option value={mode}>{t(`tlg.mode.${mode}`)}</option>{/each}
      </select>
    {/if}
    <button class="hoverable" aria-pressed={tlg.usesKeypad} onclick={() => (tlg.usesKeypad = !tlg.usesKeypad)}>
      <Grid size={20} />{t('tlg.keypad')}
    </button>
    <button class="hoverable" disabled={!tlg.view?.canUndo} onclick={() => tlg.edit({ kind: 'undo' })}>
      <Undo size={20} />{t('controls.undo')}
    </button>
    <button class="hoverable" disabled={!tlg.view?.canRedo} onclick={() => tlg.edit({ kind: 'redo' })}>
      <Redo size={20} />{t('controls.redo')}
    </button>
    {#if !isLow.current}<button class="hoverable" onclick={() => tlg.library.show('records')}>
        <Library size={20} />{t('tlg.library.records')}
      </button>{/if}
    <button class="find" onclick={() => tlg.solve('find')}><Search size={20} />{t('tlg.find')}</button>
  </div>
</div>

<style>
  .controls {
    --segment-padding: 2px;

    display: grid;
    grid-area: controls;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .pad {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  .pad button {
    height: var(--touch);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent);
    font-size: var(--text-l);
  }

  .pad .whole {
    font-size: var(--text-xs);
    font-weight: 600;
  }

  .action-row button[aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .find {
    background: var(--accent);
    color: var(--on-accent);
  }

  .isLow .action-row {
    grid-template-columns: minmax(0, 1.9fr);
  }

  select {
    height: 100%;
    padding-inline: var(--space-1) 0;
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
