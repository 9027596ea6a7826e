<!-- @component For the progress card: the way to the rules, and what hints have proved of whole lines. -->
<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';

  import { t } from '../i18n/index.svelte';
  import { requiredWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  const { session } = useStudio();
</script>

{#if session.game.required.length}<p class="soft">{requiredWords(session.game.required)}</p>{/if}
<div>
  <button class="button small plain" onclick={() => (session.sheet = 'straights')}>
    <CircleHelp size={16} />{t('straights.rules.open')}
  </button>
</div>

<style>
  div {
    margin: calc(-1 * var(--space-2));
  }

  div .button {
    color: var(--accent);
    padding: 0 var(--space-2);
  }
</style>
