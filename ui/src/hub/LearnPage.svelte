<!-- @component The ways to learn the app, and Sudoku. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import BookText from '@lucide/svelte/icons/book-text';
  import Highlighter from '@lucide/svelte/icons/highlighter';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Network from '@lucide/svelte/icons/network';
  import Rocket from '@lucide/svelte/icons/rocket';
  import ScanLine from '@lucide/svelte/icons/scan-line';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Entry from './Entry.svelte';
  import Section from './Section.svelte';

  const { session, hub, guide, tours } = useStudio();
  const TOURS = [
    ['start', Rocket],
    ['marks', Highlighter],
    ['scan', ScanLine],
    ['tlg', Network],
  ] as const;
</script>

<div class="stack">
  <Section title={t('hub.learn.read')}>
    <Entry
      icon={BookText}
      title={t('manual.title')}
      detail={t('hub.learn.manual')}
      onclick={() => hub.visit('manual')}
    />
    <Entry icon={BookOpen} title={t('places.guide')} detail={t('hub.learn.guide')} onclick={() => guide.openIndex()} />
    <Entry icon={Keyboard} title={t('keys.title')} detail={t('hub.learn.keys')} onclick={() => hub.visit('keys')} />
  </Section>
  <Section title={t('tour.heading')}>
    {#each TOURS as [name, icon] (name)}
      {const disabled = $derived(name === 'tlg' && !session.hasTab('tlg'))}
      <Entry
        {icon}
        title={t(`tour.${name}.title`)}
        detail={t(disabled ? 'tour.needsSudoku' : `tour.${name}.about`)}
        {disabled}
        onclick={() => tours.start(name)}
      />
    {/each}
    <p class="soft">{t('tour.safe')}</p>
  </Section>
</div>
