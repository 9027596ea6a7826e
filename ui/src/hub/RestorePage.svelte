<!-- @component What can be taken up again, and clearing it. -->
<script lang="ts">
  import { call, failureOf } from '../host';
  import type { Failure } from '../host/bindings/Failure';
  import type { Workspaces } from '../host/bindings/Workspaces';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import RecentTiles from './RecentTiles.svelte';
  import ResumeCard from './ResumeCard.svelte';
  import Section from './Section.svelte';
  import { countWords, draftWords } from './words';

  const { session, scan } = useStudio();
  let workspaces = $state.raw<Workspaces | null>(null);
  let failure = $state.raw<Failure | null>(null);

  async function ask(command: 'list_workspaces' | 'clear_saved_state' | 'undo_clearing'): Promise<void> {
    try {
      [workspaces, failure] = [await call(command, {}), null];
    } catch (error) {
      failure = failureOf(error);
    }
  }

  $effect(() => {
    void session.game.revision;
    void ask('list_workspaces');
  });
</script>

<div class="stack">
  {#if workspaces}
    {const { autosave, recent } = $derived(workspaces)}
    <Section title={t('hub.restore.underWay')}>
      {#if autosave}
        <ResumeCard
          scene={{ cells: autosave.cells }}
          title={t(session.saved.failure ? 'save.failed' : 'hub.restore.autosave')}
          detail={countWords(autosave)}
          onclick={() => (session.sheet = null)}
        />
      {:else}
        <p class="soft">{t('hub.restore.noAutosave')}</p>
      {/if}
      {#if scan.hasDraft && scan.state?.scan}
        {const { cells, doubts } = $derived(scan.state.scan)}
        <ResumeCard
          scene={{ cells }}
          title={t('scan.unfinished')}
          detail={draftWords(cells, doubts.filter(Boolean).length)}
          onclick={() => scan.resume()}
        />
      {/if}
    </Section>
    <Section title={t('hub.restore.recent')}>
      {#if recent.length}<RecentTiles {recent} />{:else}<p class="soft">{t('hub.restore.noRecent')}</p>{/if}
    </Section>
    <Section title={t('hub.restore.savedState')}>
      <p class="soft" role="status">{t(autosave ? 'hub.restore.clearHelp' : 'hub.restore.cleared')}</p>
      <div class="row">
        <button class="button" onclick={() => ask(autosave ? 'clear_saved_state' : 'undo_clearing')}>
          {t(autosave ? 'hub.restore.clear' : 'hub.restore.undo')}
        </button>
      </div>
    </Section>
  {/if}
  {#if failure}<p class="selectable" role="alert">{failureWords(failure)}</p>{/if}
</div>
