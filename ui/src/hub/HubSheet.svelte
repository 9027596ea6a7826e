<!-- @component Help & Workspaces: everything about the app that is used seldom. -->
<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import Tabs from '../design/Tabs.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import AboutPage from './AboutPage.svelte';
  import LearnPage from './LearnPage.svelte';
  import RestorePage from './RestorePage.svelte';
  import SettingsPage from './SettingsPage.svelte';
  import TasksPage from './TasksPage.svelte';

  const { hub } = useStudio();
  const PAGES = { learn: LearnPage, restore: RestorePage, tasks: TasksPage, settings: SettingsPage, about: AboutPage };
</script>

<Sheet title={t('hub.title')} tall onclose={() => hub.leave('hub')}>
  <Tabs label={t('hub.title')} pages={PAGES} bind:current={hub.page} title={(name) => t(`hub.page.${name}`)} />
</Sheet>
