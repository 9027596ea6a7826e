<script lang="ts">
  import { failureOf } from '../host';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { Session } from './session.svelte';
  import Workspace from './Workspace.svelte';

  // Laid out before its font is there, the page would have the system search its fonts for a stand-in, which is slow.
  const font = document.fonts.load('1em Inter').catch(() => 'the stand-in will do');
</script>

{#await Promise.all([Session.start(), font]) then [session]}
  <Workspace {session} />
{:catch error}
  <div class="stack" role="alert">
    <h2>{t('common.cannotStart')}</h2>
    <p class="selectable">{failureWords(failureOf(error))}</p>
  </div>
{/await}

<style>
  div {
    padding: var(--space-5);
  }
</style>
