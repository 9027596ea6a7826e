<!-- @component The Straights side of the New sheet. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import { onDestroy } from 'svelte';

  import BandPicker from '../create/BandPicker.svelte';
  import Busy from '../design/Busy.svelte';
  import { STRAIGHTS_BANDS, gradeName } from '../grade/bands';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  const { session, straights } = useStudio();

  onDestroy(() => straights.leave());
</script>

<div class="stack">
  <p class="soft">{t('straights.inBrief')}</p>
  <BandPicker bands={STRAIGHTS_BANDS} label={gradeName} onpick={(band) => straights.make(band)} />
  {#if straights.making.running}
    <Busy label={t('create.making')} task={straights.making} />
  {:else if straights.failure}
    <p role="alert">{failureWords(straights.failure)}</p>
  {/if}
</div>
<div class="row">
  <button class="button" onclick={() => straights.openBlank()}><Keyboard size={18} />{t('new.type')}</button>
  <button class="button" onclick={() => (session.sheet = 'straights')}>
    <CircleHelp size={18} />{t('straights.rules.open')}
  </button>
</div>
