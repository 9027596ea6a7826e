<!-- @component The panels of Analyse. -->
<script lang="ts">
  import Tabs from '../design/Tabs.svelte';
  import GradePanel from '../grade/GradePanel.svelte';
  import { t } from '../i18n/index.svelte';
  import MarksPanel from '../marks/MarksPanel.svelte';
  import PathTab from '../path/PathTab.svelte';
  import StepsPanel from '../steps/StepsPanel.svelte';
  import TlgPanel from '../tlg/TlgPanel.svelte';
  import { useStudio } from './studio';

  const TABS = { path: PathTab, steps: StepsPanel, marks: MarksPanel, grade: GradePanel, tlg: TlgPanel };
  const { session } = useStudio();
</script>

<Tabs
  label={t('mode.analyse')}
  pages={TABS}
  offers={(name) => session.hasTab(name)}
  bind:current={session.tab}
  title={(name) => t(`tabs.${name}`)}
/>
