<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Shapes from '@lucide/svelte/icons/shapes';

  import Generate from '../create/Generate.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Sheet from '../design/Sheet.svelte';
  import { call } from '../host';
  import RecentTiles from '../hub/RecentTiles.svelte';
  import { t } from '../i18n/index.svelte';
  import BookletButton from '../print/BookletButton.svelte';
  import { useStudio } from '../shell/studio';
  import NewStraights from '../straights/NewStraights.svelte';
  import ProgressWarning from './ProgressWarning.svelte';

  const { session, opener, straights } = useStudio();
  let kind = $state<'sudoku' | 'straights'>(session.isStraights || straights.isWanted ? 'straights' : 'sudoku');

  function design(): void {
    [session.sheet, session.createPage] = ['create', 'pattern'];
  }
</script>

<Sheet title={t('new.title')} onclose={() => (session.sheet = null)}>
  <ProgressWarning />
  <Segmented
    label={t('straights.kind.label')}
    values={['sudoku', 'straights']}
    value={kind}
    name={(kind) => t(`straights.kind.${kind}`)}
    onchange={(chosen) => (kind = chosen)}
  />
  {#if kind === 'straights'}
    <NewStraights />
  {:else}
    <Generate />
    <div class="row">
      <button class="button" onclick={() => opener.openBlank()}><Keyboard size={18} />{t('new.type')}</button>
      <button class="button" onclick={design}><Shapes size={18} />{t('create.design')}</button>
      <BookletButton />
    </div>
  {/if}
  {#await call('list_workspaces', {}) then { recent }}
    {#if recent.length}
      <h3>{t('new.recent')}</h3>
      <RecentTiles {recent} />
    {/if}
  {/await}
</Sheet>

<style>
  .row > :global(.button) {
    flex: 1 1 auto;
  }
</style>
