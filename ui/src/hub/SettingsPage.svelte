<!-- @component Language, appearance and diagnostics. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';

  import Segmented from '../design/Segmented.svelte';
  import { call, clipboard } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { diagnostics } from './diagnostics';
  import Section from './Section.svelte';

  const { session } = useStudio();
  let copying = $state<'copied' | 'notCopied' | null>(null);

  async function copy(report: string): Promise<void> {
    copying = await clipboard.write(report).then(
      () => 'copied' as const,
      () => 'notCopied' as const,
    );
  }
</script>

<div class="stack">
  <Section title={t('preferences.language.label')}>
    <Segmented
      label={t('preferences.language.label')}
      values={['system', 'en', 'zh']}
      value={session.preferences.language}
      name={(language) => t(`preferences.language.${language}`)}
      onchange={(language) => session.prefer({ language })}
    />
  </Section>
  <Section title={t('preferences.theme.label')}>
    <Segmented
      label={t('preferences.theme.label')}
      values={['auto', 'light', 'dark', 'high-contrast']}
      value={session.preferences.theme}
      name={(theme) => t(`preferences.theme.${theme}`)}
      onchange={(theme) => session.prefer({ theme })}
    />
    <p class="soft">{t(`hub.theme.${session.preferences.theme}`)}</p>
  </Section>
  <Section title={t('hub.diagnostics.title')}>
    <p class="soft">{t('hub.diagnostics.help')}</p>
    {#await call('describe_build', {}) then build}
      {const report = $derived(diagnostics(build, session))}
      <pre class="puzzle-text" lang="en">{report}</pre>
      <div class="row">
        <button class="button" onclick={() => copy(report)}><Copy size={18} />{t('hub.diagnostics.copy')}</button>
        <span class="soft" role="status">{copying && t(`hub.diagnostics.${copying}`)}</span>
      </div>
    {/await}
  </Section>
</div>

<style>
  div {
    --segment-padding: var(--space-2);
  }

  pre {
    margin: 0;
    font-size: var(--text-xs);
    white-space: pre-wrap;
    line-break: auto;
    overflow-wrap: anywhere;
  }
</style>
