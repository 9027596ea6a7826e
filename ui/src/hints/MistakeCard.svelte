<script lang="ts">
  import Card from '../design/Card.svelte';
  import { call } from '../host';
  import type { MistakeView } from '../host/bindings/MistakeView';
  import { listOf, t } from '../i18n/index.svelte';
  import { cellName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import Breaches from '../straights/Breaches.svelte';

  let { mistake }: { mistake: MistakeView } = $props();
  const { session, hints } = useStudio();
</script>

<Card title={t('mistake.title')} tone="bad">
  <Breaches />
  {#if !hints.mistakeShown || !mistake.located}
    <p>{t('mistake.help')}</p>
  {:else}
    {#if mistake.cells.length}
      <p>
        {t(session.game.solutions === 'one' ? 'mistake.wrong' : 'mistake.astray', {
          cells: listOf(mistake.cells.map(cellName)),
          count: mistake.cells.length,
        })}
      </p>
    {/if}
    {#if mistake.lost.length}
      <p>
        {t('mistake.lost', {
          cells: listOf(mistake.lost.map(({ cell }) => cellName(cell))),
          count: mistake.lost.length,
        })}
      </p>
    {/if}
  {/if}
  {#snippet actions()}
    {#if !mistake.located}
      <button class="button primary" onclick={() => session.update(call('mend_mistake', {}))}>
        {t('mistake.restart')}
      </button>
    {:else if !hints.mistakeShown}
      <button class="button primary" onclick={() => (hints.mistakeShown = true)}>{t('mistake.show')}</button>
    {:else if session.game.solutions === 'one'}
      <button class="button primary" onclick={() => session.update(call('mend_mistake', {}))}>
        {t('mistake.mend')}
      </button>
    {/if}
    {#if mistake.movesAgo}
      <button class="button" onclick={() => session.update(call('rewind_mistake', {}))}>
        {t('mistake.rewind', { count: mistake.movesAgo })}
      </button>
    {/if}
  {/snippet}
</Card>
