<!-- @component Everything used seldom: actions on the puzzle, and the preferences. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark-plus';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Printer from '@lucide/svelte/icons/printer';
  import Library from '@lucide/svelte/icons/library-big';
  import Share from '@lucide/svelte/icons/share';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import SquarePen from '@lucide/svelte/icons/square-pen';
  import Wrench from '@lucide/svelte/icons/wrench';

  import SolverButtons from '../auto/SolverButtons.svelte';
  import Setting from '../design/Setting.svelte';
  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/index.svelte';
  import CandidateSettings from '../play/CandidateSettings.svelte';
  import { useStudio } from './studio';

  const { session, input, printing, hub } = useStudio();
  const preferences = $derived(session.preferences);
  const SWITCHES = ['showCellLine', 'showLabels', 'digitFirst', 'directMouse', 'showTimer'] as const;

  function editPuzzle(): void {
    session.sheet = null;
    input.editPuzzle();
  }
</script>

<Sheet title={t('controls.more')} onclose={() => (session.sheet = null)}>
  <div class="actions">
    <button class="button" onclick={() => (session.sheet = 'tools')}><Wrench size={18} />{t('play.tools')}</button>
    <button class="button" onclick={editPuzzle}><SquarePen size={18} />{t('status.edit')}</button>
    <button class="button" onclick={() => (session.sheet = 'export')}><Share size={18} />{t('export.title')}</button>
    <button class="button" onclick={() => (session.sheet = 'save')}>
      <Bookmark size={18} />{t('shelf.saveTitle')}
    </button>
    <button class="button" onclick={() => (session.sheet = 'shelf')}><Library size={18} />{t('places.shelf')}</button>
    <button class="button" onclick={() => (session.sheet = 'capture')}>
      <ImageDown size={18} />{t('places.capture')}
    </button>
    <button class="button" onclick={() => printing.open()}><Printer size={18} />{t('print.title')}</button>
    <SolverButtons />
    <button class="button" onclick={() => (session.sheet = 'create')}>
      <Sparkles size={18} />{t('places.create')}
    </button>
    <button class="button" onclick={() => (session.sheet = 'techniques')}>
      <Sliders size={18} />{t('techniques.title')}
    </button>
    <button class="button" onclick={() => hub.open()}><CircleHelp size={18} />{t('hub.title')}</button>
  </div>
  <section class="stack">
    <h3>{t('preferences.playing')}</h3>
    <CandidateSettings />
    {#each SWITCHES as name (name)}
      <Switch
        label={t(`preferences.${name}.label`)}
        detail={t(`preferences.${name}.help`)}
        checked={preferences[name]}
        onchange={(on) => session.prefer({ [name]: on })}
      />
    {/each}
    <Setting
      words="preferences.mistakeCheck"
      values={['off', 'rules', 'solution']}
      value={preferences.mistakeCheck}
      onchange={(mistakeCheck) => session.prefer({ mistakeCheck })}
    />
  </section>
</Sheet>

<style>
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .actions :global(button) {
    justify-content: start;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: start;
    white-space: normal;
  }
</style>
