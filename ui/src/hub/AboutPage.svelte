<!-- @component The version, and whose work the app stands on. -->
<script lang="ts">
  import icon from '../../../icons/icon.svg';
  import { call } from '../host';
  import { t } from '../i18n/index.svelte';
  import Fold from './Fold.svelte';
  import LicenceList from './LicenceList.svelte';
  import { readCrates, readFonts, readOwn, readPackages } from './licences';
  import Section from './Section.svelte';

  const CREDITS = ['ideas', 'rating', 'chinese'];
  const DATA = ['models', 'newspapers', 'calendars', 'digits'];
  const LISTS = { own: readOwn, fonts: readFonts, packages: readPackages, crates: readCrates };
</script>

<div class="stack">
  <header>
    <img src={icon} alt="" />
    <div>
      <h2>Ninefold</h2>
      {#await call('describe_build', {}) then { version }}
        <p class="soft selectable">{t('hub.about.version', { version })}</p>
      {/await}
    </div>
  </header>
  <p>{t('hub.about.what')}</p>
  <Section title={t('hub.about.credits')}>
    {#each CREDITS as credit (credit)}<p class="credit selectable">{t(`hub.credit.${credit}`)}</p>{/each}
  </Section>
  <Section title={t('hub.about.models')}>
    {#each DATA as source (source)}<p class="credit selectable">{t(`hub.data.${source}`)}</p>{/each}
  </Section>
  <Section title={t('hub.about.licences')}>
    <p class="credit">{t('hub.about.licence')}</p>
    <div>
      {#each Object.entries(LISTS) as [name, read] (name)}
        <Fold title={t(`hub.about.list.${name}`)}><LicenceList {read} /></Fold>
      {/each}
    </div>
  </Section>
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-top: var(--space-2);
  }

  img {
    width: 52px;
    height: 52px;
  }

  .credit {
    font-size: var(--text-s);
  }
</style>
