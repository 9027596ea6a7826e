<!-- @component How to ask why a candidate can go, and the answers that are not a step. -->
<script lang="ts">
  import Busy from '../design/Busy.svelte';
  import Card from '../design/Card.svelte';
  import { t } from '../i18n/index.svelte';
  import { cellName } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  const { session, path, inquiry } = useStudio();
  const { asked, answer } = $derived(inquiry);
  const facts = $derived(asked ? { digit: asked.digit, cell: cellName(asked.cell) } : {});

  function showInPath(index: number): void {
    inquiry.switchOn(false);
    session.showTab('path');
    void path.show(index);
  }
</script>

<Card title={t('inquiry.title')} onclose={() => inquiry.switchOn(false)}>
  {#if inquiry.search.running}
    <Busy label={t('inquiry.searching', facts)} task={inquiry.search} />
  {:else if answer?.kind === 'never'}
    <p>{t(session.game.solutions === 'one' ? 'inquiry.isTrue' : 'inquiry.mayBeTrue', facts)}</p>
  {:else if answer?.kind === 'not-yet'}
    {const { later } = $derived(answer)}
    <p>{t('inquiry.notYet', facts)}</p>
    {#if later !== null}
      <div>
        <button class="button" onclick={() => showInPath(later)}>{t('inquiry.later', { number: later + 1 })}</button>
      </div>
    {/if}
  {:else}
    <p>{t('inquiry.how')}</p>
  {/if}
</Card>
