<!-- @component Tells the user, once at launch, what is wrong with the file of saved puzzles. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import type { StoreNotice } from '../host/bindings/StoreNotice';
  import { t } from '../i18n/index.svelte';
  import { storeErrorWords } from '../i18n/words';

  let { notice, onclose }: { notice: StoreNotice; onclose: () => void } = $props();
  const detail = $derived(notice.kind === 'unavailable' ? storeErrorWords(notice.cause) : '');
</script>

<Sheet title={t('store.title')} {onclose}>
  <p class="selectable">{t(`store.${notice.kind}`, { ...notice, detail })}</p>
  <button class="button primary" onclick={onclose}>{t('store.continue')}</button>
</Sheet>
