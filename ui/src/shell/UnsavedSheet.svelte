<!-- @component Asks before the window closes on moves that could not be saved. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { toaster } from '../design/toast.svelte';
  import { closeWindow } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from './studio';

  const { session } = useStudio();
  const stay = (): void => void (session.saved.isCloseHeld = false);
</script>

<Sheet title={t('save.closing.title')} onclose={stay}>
  <p>{session.saveExplanation}</p>
  <div class="row">
    <button class="button primary" onclick={stay}>{t('save.closing.stay')}</button>
    <button class="button" onclick={() => toaster.attempt(closeWindow())}>{t('save.closing.close')}</button>
  </div>
</Sheet>
