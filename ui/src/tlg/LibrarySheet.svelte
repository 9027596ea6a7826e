<!-- @component Cases: the library's records, the one in the editor, one that comes as text, and the worked ones. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import Tabs from '../design/Tabs.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import CurrentPage from './CurrentPage.svelte';
  import ExamplesPage from './ExamplesPage.svelte';
  import Notice from './Notice.svelte';
  import RecordsPage from './RecordsPage.svelte';
  import TextPage from './TextPage.svelte';

  const { session, tlg } = useStudio();
  const { library } = tlg;
  const PAGES = { records: RecordsPage, current: CurrentPage, text: TextPage, examples: ExamplesPage };
</script>

<Sheet tall title={t('tlg.library.title')} onclose={() => (session.sheet = null)}>
  <Tabs
    label={t('tlg.library.title')}
    pages={PAGES}
    bind:current={
      () => library.page,
      (page) => {
        library.page = page;
        library.notice = null;
      }
    }
    title={(page) => t(`tlg.library.${page}`)}
  />
  {#if library.notice}<footer><Notice {...library.notice} /></footer>{/if}
</Sheet>

<style>
  footer {
    position: sticky;
    bottom: 0;
    /* Covers the sheet's padding, where the list would show again. */
    box-shadow: 0 var(--space-4) 0 var(--space-2) var(--surface);
    background: var(--surface);
  }
</style>
