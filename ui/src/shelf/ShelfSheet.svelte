<!-- @component The Puzzles place: the collection, the score and the backup. -->
<script lang="ts">
  import { onMount } from 'svelte';

  import Sheet from '../design/Sheet.svelte';
  import Tabs from '../design/Tabs.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import BackupPage from './BackupPage.svelte';
  import Footer from './Footer.svelte';
  import ListPage from './ListPage.svelte';
  import ScorePage from './ScorePage.svelte';
  import type { ShelfTab } from './shelf.svelte';

  const { session, shelf } = useStudio();
  const PAGES = { list: ListPage, score: ScorePage, backup: BackupPage };

  onMount(() => shelf.enter());

  function turn(tab: ShelfTab): void {
    [shelf.tab, shelf.notice, shelf.shown] = [tab, null, null];
    shelf.stopSelecting();
    void shelf.refresh();
  }
</script>

<Sheet title={t('places.shelf')} tall wide onclose={() => (session.sheet = null)}>
  <Tabs
    label={t('places.shelf')}
    pages={PAGES}
    bind:current={() => shelf.tab, turn}
    title={(name) => t(`shelf.tab.${name}`)}
  />
  {#snippet footer()}<Footer />{/snippet}
</Sheet>
