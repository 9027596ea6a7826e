<!-- @component Leads to the booklet from the places where puzzles are made. -->
<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { printing } = useStudio();
</script>

<button class="button" onclick={() => printing.startBooklet()}><Printer size={18} />{t('print.booklet.start')}</button>
