<!-- @component How the board looks, how it takes input, and what the screen does. -->
<script lang="ts">
  import Setting from '../design/Setting.svelte';
  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import { toaster } from '../design/toast.svelte';
  import type { Preferences } from '../host/bindings/Preferences';
  import { canKeepAwake, fullscreen } from '../host/screen';
  import { t } from '../i18n/index.svelte';
  import CandidateSettings from '../play/CandidateSettings.svelte';
  import { useStudio } from './studio';

  type Flag = { [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never }[keyof Preferences];

  const { session } = useStudio();
  const preferences = $derived(session.preferences);
  let isFullscreen = $state(false);

  /** The system can change it too, which resizes the window. */
  function askFullscreen(): void {
    void fullscreen?.isOn().then((isOn) => (isFullscreen = isOn));
  }

  askFullscreen();

  function setFullscreen(isOn: boolean): void {
    fullscreen?.set(isOn).then(
      () => (isFullscreen = isOn),
      () => toaster.show({ text: t('settings.fullscreen.refused') }),
    );
  }
</script>

<svelte:window onresize={askFullscreen} />

{#snippet flag(name: Flag)}
  <Switch
    label={t(`preferences.${name}.label`)}
    detail={t(`preferences.${name}.help`)}
    checked={preferences[name]}
    onchange={(on) => session.prefer({ [name]: on })}
  />
{/snippet}

<Sheet title={t('settings.title')} onclose={() => (session.sheet = null)}>
  <section class="stack">
    <h3>{t('preferences.playing')}</h3>
    <CandidateSettings />
    <Setting
      words="preferences.mistakeCheck"
      values={['off', 'rules', 'solution']}
      value={preferences.mistakeCheck}
      onchange={(mistakeCheck) => session.prefer({ mistakeCheck })}
    />
    {@render flag('digitFirst')}
    {@render flag('directMouse')}
  </section>
  <section class="stack">
    <h3>{t('settings.board')}</h3>
    {@render flag('highlightDigit')}
    {@render flag('showCellLine')}
    {@render flag('showLabels')}
    {@render flag('showTimer')}
  </section>
  <section class="stack">
    <h3>{t('settings.screen')}</h3>
    {#if canKeepAwake()}{@render flag('keepAwake')}{/if}
    {#if fullscreen}
      <Switch label={t('settings.fullscreen.label')} checked={isFullscreen} onchange={setFullscreen} />
    {/if}
  </section>
</Sheet>

<style>
  section + section {
    padding-top: var(--space-4);
    border-top: 1px solid var(--border);
  }
</style>
