<!-- @component Beside the board: the batch menu, the search, its outcome, or what to do next. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';

  import Busy from '../design/Busy.svelte';
  import Card from '../design/Card.svelte';
  import { pointer } from '../design/pointer.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords, slotName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import BatchMenu from './BatchMenu.svelte';
  import ModeOptions from './ModeOptions.svelte';
  import ResultCard from './ResultCard.svelte';

  const { tlg } = useStudio();
  const INCOMPLETE = ['out-of-budget', 'too-many-fillings'];

  /** On a phone the card scrolls with the panel, and news must not appear out of view. */
  const reveal: Attachment = (anchor) => {
    if (tlg.announcements) anchor.parentElement?.scrollIntoView({ block: 'start' });
  };
</script>

<span hidden {@attach reveal}></span>
{#if tlg.selection.length}
  <BatchMenu />
{:else if tlg.search.running}
  <Card title={t('tlg.find')}><Busy label={t('tlg.searching')} task={tlg.search} /></Card>
{:else if tlg.failure}
  {const failure = $derived(tlg.failure)}
  {const isIncomplete = $derived(
    failure === 'cancelled' || (failure.code === 'feature' && INCOMPLETE.includes(failure.cause.code)),
  )}
  <Card tone="bad" title={t(isIncomplete ? 'tlg.incomplete' : 'tlg.refused')} onclose={() => (tlg.failure = null)}>
    <p>{failure === 'cancelled' ? t('tlg.failure.cancelled') : failureWords(failure)}</p>
  </Card>
{:else if tlg.view?.result && !tlg.endpoint && !tlg.showsMode}
  <ResultCard view={tlg.view} result={tlg.view.result} />
{:else}
  <Card title={t(`tlg.guide.${tlg.options.mode}.title`)}>
    <p>
      {#if tlg.endpoint}
        {t('tlg.guide.second', { candidate: slotName(tlg.endpoint) })}
      {:else}
        {t(`tlg.guide.${tlg.options.mode}.help`)}
      {/if}
    </p>
    <ModeOptions />
    <p class="soft">
      {t(tlg.usesKeypad ? 'tlg.guide.keypad' : `tlg.guide.batch.${pointer.isMouse ? 'mouse' : 'touch'}`)}
    </p>
  </Card>
{/if}
