<!-- @component A shown step in words, and all that can be done with any such step. The board is to have it as its overlay. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Footprints from '@lucide/svelte/icons/footprints';

  import BranchControls from '../explain/BranchControls.svelte';
  import { passageWords } from '../explain/wording';
  import type { StepView } from '../host/bindings/StepView';
  import { t } from '../i18n/index.svelte';
  import { conclusionWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import OpenInTlg from '../tlg/OpenInTlg.svelte';
  import StepParts from './StepParts.svelte';

  let { step }: { step: StepView } = $props();

  const { session, explainer, guide } = useStudio();
  /** A player gets the plain words first, and the expert's notation and tools below them. */
  const isPlaying = $derived(session.preferences.mode === 'play');

  $effect(() => {
    explainer.offered = step;
    return () => (explainer.offered = null);
  });
</script>

{#snippet idea()}
  <p class="soft">
    {t(`technique.${step.summary.technique}.idea`)}
    {#if step.assumesUnique}{t('step.assumesUnique')}{/if}
    {#if step.summary.leavesOnlySingles}{t('step.leavesOnlySingles')}{/if}
  </p>
{/snippet}

<p class="conclusion">{conclusionWords(step)}</p>
<div class="row">
  <button class="button explain" onclick={() => explainer.open(step)}>
    <Footprints size={16} />{t('explain.open')}
  </button>
  <button class="button" onclick={() => guide.open(step.summary.technique)}>
    <BookOpen size={16} />{t('explain.guide')}
  </button>
  {#if !session.isStraights && !isPlaying}<OpenInTlg {step} />{/if}
</div>
<BranchControls {step} />
{#if isPlaying}{@render idea()}{/if}
{#if !session.isStraights}
  <p class="notation selectable" lang="en">{step.notation}</p>
{:else if step.passages.length === 1 && step.passages[0]}
  <p class="notation selectable">{passageWords({ reasons: step.passages[0].reasons.slice(0, 1) })}</p>
{/if}
{#if !isPlaying}{@render idea()}{/if}
{#if !step.summary.isSingle && !session.isStraights}<StepParts {step} />{/if}
{#if !session.isStraights && isPlaying}<div class="row"><OpenInTlg {step} /></div>{/if}

<style>
  .conclusion {
    font-weight: 560;
  }

  .row :global(.button) {
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  .explain {
    background: var(--accent-soft);
    color: var(--accent);
  }

  .notation {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
    font-size: var(--text-s);
    /* "=>" and "<>" must stay as typed. */
    font-variant-ligatures: none;
    white-space: pre-line;
  }
</style>
