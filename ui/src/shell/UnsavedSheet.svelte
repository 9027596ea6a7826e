<!-- @component Asks before the window closes on moves that could not be saved. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { toaster } from '../design/toast.svelte';
  import { call, closeWindow } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from './studio';

  const { session } = useStudio();
  const stay = (): void => void (session.saved.isCloseHeld = false);

  // The sheet also goes when a save succeeds.
  $effect(() => () => void toaster.attempt(call('keep_open', {})));
</script>

<Sheet title={t('save.closing.title')} onclose={stay}>
  <p>{session.saveExplanation}</p>
  <div class="row">
    <button class="button primary" onclick={stay}>{t('save.closing.stay')}</button>
    <button class="button" onclick={() => toaster.attempt(closeWindow())}>{t('save.closing.close')}</button>
  </div>
</Sheet>
