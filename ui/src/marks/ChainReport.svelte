<!-- @component The verdict on the drawn chain: the links that do not hold, its notation and its eliminations. -->
<script lang="ts">
  import { toaster } from '../design/toast.svelte';
  import { clipboard } from '../host';
  import type { FaultyLink } from '../host/bindings/FaultyLink';
  import { listOf, t } from '../i18n/index.svelte';
  import { slotName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { addFormal, includes } from './edits';

  const { session, marks } = useStudio();
  const { sketch } = marks;

  function faultWords({ from, to, cause, witnesses }: FaultyLink): string {
    const key = cause === 'not-strong' && witnesses.length === 0 ? 'unrelated' : cause;
    const facts = { from: slotName(from), to: slotName(to), witnesses: listOf(witnesses.map(slotName)) };
    return t(`marks.fault.${key}`, facts);
  }

  async function copy(text: string): Promise<void> {
    await toaster.attempt(clipboard.write(text).then(() => toaster.show({ text: t('marks.chain.copied') })));
  }
</script>

{#if sketch.verdict}
  {const { faults, kink, chains, eliminations } = $derived(sketch.verdict)}
  {#each faults as fault (fault)}<p class="fault">{faultWords(fault)}</p>{/each}
  {#if kink.length > 0}<p>{t('marks.chain.kink', { node: listOf(kink.map(slotName)) })}</p>{/if}
  {#if eliminations.length > 0}
    {const subject = $derived(faults.length > 0 ? 'rest' : chains[0]?.isLoop ? 'loop' : 'chain')}
    <p class="good">{t(`marks.chain.removes.${subject}`, { count: eliminations.length })}</p>
  {:else if faults.length === 0 && kink.length === 0}
    <p>{t('marks.chain.holds')}</p>
  {/if}
  {#if chains.length > 0}
    {#each chains as chain (chain)}<p class="notation selectable">{chain.notation}</p>{/each}
    <div class="row">
      {#if eliminations.length > 0}
        <button
          class="button"
          disabled={eliminations.every((slot) => includes(sketch.marks.formal, slot))}
          onclick={() => sketch.change((all) => addFormal(all, eliminations))}
        >
          {t('marks.markFormal')}
        </button>
      {/if}
      <button class="button" onclick={() => copy(chains.map(({ notation }) => notation).join('\n'))}>
        {t('marks.chain.copy')}
      </button>
    </div>
  {/if}
{:else if session.game.cells.some(({ clash }) => clash)}
  <p>{t('marks.clash')}</p>
{/if}

<style>
  p {
    font-size: var(--text-s);
  }

  .fault {
    color: var(--elimination);
  }

  .good {
    color: var(--placement);
    font-weight: 600;
  }

  .notation {
    font-variant-ligatures: none;
    font-weight: 560;
  }
</style>
