<!-- @component Each net in a sentence, with its contradiction and what that proves. -->
<script lang="ts">
  import { listOf, t } from '../i18n/index.svelte';
  import { cellName, slotName } from '../i18n/words';
  import { addFormal, includes } from '../marks/edits';
  import { useStudio } from '../shell/studio';
  import { netColour } from './tones';

  const { marks, explorer } = useStudio();
  const { sketch } = marks;
  const refuted = $derived(
    (explorer.nets ?? []).flatMap(({ root, contradiction }) => (contradiction && root.on ? [root.slot] : [])),
  );
</script>

{#each explorer.nets ?? [] as { root, on, off, contradiction }, index (index)}
  {const state = $derived(root.on ? 'on' : 'off')}
  {const candidate = $derived(slotName(root.slot))}
  <div class="net" style:--net={netColour(index)}>
    <p>
      <b>{candidate} {t(`explorer.${state}`)}</b>
      <span class="soft">
        {t('explorer.reach', { on: on.length - Number(root.on), off: off.length - Number(!root.on) })}
      </span>
    </p>
    {#if contradiction}
      {const { kind, cells, digit } = $derived(contradiction)}
      {const clash = $derived(t(`explorer.clash.${kind}`, { digit, cells: listOf(cells.map(cellName)) }))}
      <p class="contradiction">
        {t(`explorer.proves.${state}`, { clash, candidate })}
      </p>
    {/if}
  </div>
{/each}
{#if !explorer.nets}<p>{t('marks.clash')}</p>{/if}
{#if refuted.length > 0}
  <div class="row">
    <button
      class="button"
      disabled={refuted.every((slot) => includes(sketch.marks.formal, slot))}
      onclick={() => sketch.change((all) => addFormal(all, refuted))}
    >
      {t('marks.markFormal')}
    </button>
  </div>
{/if}

<style>
  p {
    font-size: var(--text-s);
  }

  .net {
    padding-left: var(--space-2);
    border-left: 3px solid var(--net);
  }

  b {
    margin-right: var(--space-1);
  }

  .contradiction {
    color: var(--elimination);
  }
</style>
