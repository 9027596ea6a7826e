<!-- @component The ways to learn the app, and Sudoku. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import BookText from '@lucide/svelte/icons/book-text';
  import Keyboard from '@lucide/svelte/icons/keyboard';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Entry from './Entry.svelte';
  import Section from './Section.svelte';

  const { hub, guide } = useStudio();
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
</div>
