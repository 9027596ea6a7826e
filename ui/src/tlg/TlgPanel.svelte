<!-- @component The TLG tab: the switch, typed notation, what has been entered, and the ways to cases. -->
<script lang="ts">
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import GridSheet from './GridSheet.svelte';
  import StateList from './StateList.svelte';

  const { session, tlg } = useStudio();
  const { view, group } = $derived(tlg);
  let text = $state('');
  let importsGrid = $state(false);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await tlg.edit(group ? { kind: 'type-marks', group, text } : { kind: 'type-sets', text })) text = '';
  }
</script>

<section class="stack">
  <Switch
    label={t('tlg.switch')}
    detail={view?.isOn ? view.about.title : undefined}
    checked={view?.isOn ?? false}
    onchange={(on) => tlg.edit({ kind: 'switch', on })}
  />
  {#if view?.isOn}
    {#if view.saveFailure}<p role="alert">{failureWords({ code: 'store', cause: view.saveFailure })}</p>{/if}
    <form onsubmit={add}>
      <input
        class="puzzle-text"
        aria-label={t('tlg.type.label')}
        placeholder={group ? t('tlg.type.marks', { group: t(`tlg.group.${group}`) }) : t('tlg.type.sets')}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        bind:value={text}
      />
      <button class="button" disabled={!text.trim()}>{t('tlg.type.add')}</button>
    </form>
    <StateList {view} />
    <Switch
      label={t('tlg.gate.training')}
      detail={t('tlg.gate.help')}
      checked={view.training}
      onchange={(training) => tlg.edit({ kind: 'gate', training })}
    />
    {#if view.hasOwnGrid}
      <div class="buttons">
        <p class="soft">{t('tlg.ownGrid')}</p>
        <button class="button" onclick={() => tlg.openAsPuzzle()}>{t('tlg.openAsPuzzle')}</button>
      </div>
    {/if}
  {:else}
    <p class="soft">{t('tlg.intro')}</p>
  {/if}
  <div class="buttons">
    <button class="button" onclick={() => tlg.library.show('examples')}>{t('tlg.library.examples')}</button>
    <button class="button" onclick={() => tlg.library.show('records')}>{t('tlg.library.records')}</button>
    {#if view?.isOn}
      <button class="button" onclick={() => tlg.library.show('current')}>{t('tlg.saveOrShare')}</button>
      <button class="button" onclick={() => (session.sheet = 'capture')}>{t('places.capture')}</button>
    {/if}
    <button class="button" onclick={() => (importsGrid = true)}>{t('tlg.grid.title')}…</button>
    <button class="button" onclick={() => tlg.library.show('text')}>{t('tlg.openText')}</button>
    {#if view?.isOn}
      <button class="button" onclick={() => tlg.edit({ kind: 'clear-logic' })}>{t('tlg.clearLogic')}</button>
      <button class="button" onclick={() => tlg.edit({ kind: 'clear-all' })}>{t('tlg.clearAll')}</button>
    {/if}
  </div>
  {#if view?.isOn}<p class="keys soft">{t('tlg.keys')}</p>{/if}
</section>
{#if importsGrid}<GridSheet onclose={() => (importsGrid = false)} />{/if}

<style>
  section {
    grid-auto-rows: max-content;
    /* Leaves room for focus rings, which scrolling would cut off. */
    padding: 0 var(--space-1) var(--space-1);
    overflow-y: auto;
  }

  [role='alert'] {
    color: var(--elimination);
  }

  form {
    display: flex;
    gap: var(--space-2);
  }

  input {
    min-width: 0;
    background: var(--surface);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: var(--space-2);
  }

  .buttons .button {
    padding: 0 var(--space-2);
    font-size: var(--text-s);
    white-space: normal;
  }

  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
