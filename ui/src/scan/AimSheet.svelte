<!-- @component The last step of Import: what is still open in the draft, and what to do with it on the board. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';

  import { focusOnOpen } from '../design/focus';
  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import type { DraftView } from '../host/bindings/DraftView';
  import { t } from '../i18n/index.svelte';
  import type { Review } from './review.svelte';

  let { review, draft }: { review: Review; draft: DraftView } = $props();

  const hasMarks = $derived(review.kind === 'scan' && draft.cells.some(({ candidates }) => candidates.length));
  const isFull = $derived(draft.cells.every(({ digit }) => digit));
  let chosen = $state<boolean | null>(null);
  const candidates = $derived(chosen ?? draft.marksAreCandidates);
</script>

<Sheet title={t('scan.import.title')} onclose={() => (review.isImporting = false)}>
  <div class="stack">
    <p>{t(`scan.import.${draft.solutions}`)}</p>
    {#if review.doubtful.length}<p class="soft">{t('scan.import.unsure', { count: review.doubtful.length })}</p>{/if}
    {#if draft.isProperIfAllGiven}
      <p class="soft">{t('scan.import.allGivenHelp')}</p>
      <div class="row">
        <button class="button small" onclick={() => review.edit({ kind: 'all-given' })}>
          {t('scan.import.allGiven')}
        </button>
      </div>
    {/if}
  </div>
  {#if hasMarks}
    <Switch
      label={t('scan.import.marks')}
      detail={t('scan.import.marksHelp')}
      checked={candidates}
      onchange={(on) => (chosen = on)}
    />
  {/if}
  <div class="row aims">
    <button class="button primary" {@attach focusOnOpen} onclick={() => review.import('play', candidates)}>
      <Play size={18} />{t('scan.import.play')}
    </button>
    <button
      class="button"
      disabled={draft.solutions === 'none' || isFull}
      onclick={() => review.import('hint', candidates)}
    >
      <Lightbulb size={18} />{t('controls.hint')}
    </button>
    <button class="button" disabled={draft.solutions !== 'one'} onclick={() => review.import('solution', candidates)}>
      <Eye size={18} />{t('scan.import.solution')}
    </button>
  </div>
</Sheet>

<style>
  .aims button {
    flex: 1 1 auto;
  }
</style>
