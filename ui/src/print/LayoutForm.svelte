<script lang="ts">
  import Segmented from '../design/Segmented.svelte';
  import Setting from '../design/Setting.svelte';
  import Switch from '../design/Switch.svelte';
  import type { PrintOptions } from '../host/bindings/PrintOptions';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  let { options }: { options: PrintOptions } = $props();
  const { printing } = useStudio();
  const SWITCHES = ['candidates', 'ratings', 'pageNumbers', 'solutions'] as const;
  /** A saved puzzle is printed as it was set. */
  const mayHaveProgress = $derived(printing.source === 'board' || printing.source === 'queue');
</script>

<div class="stack">
  <input
    class="input"
    aria-label={t('print.heading')}
    placeholder={t('print.heading')}
    value={options.title}
    oninput={(event) => printing.set('title', event.currentTarget.value)}
  />
  <div class="row">
    <span aria-hidden="true">{t('print.perPage')}</span>
    <Segmented
      label={t('print.perPage')}
      values={['1', '2', '4', '6']}
      value={String(options.perPage)}
      name={(count) => count}
      onchange={(count) => printing.set('perPage', Number(count))}
    />
  </div>
  <Setting
    words="print.paper"
    values={['a4', 'letter']}
    value={options.paper}
    onchange={(paper) => printing.set('paper', paper)}
  />
  <div>
    {#each mayHaveProgress ? (['progress', ...SWITCHES] as const) : SWITCHES as name (name)}
      <Switch label={t(`print.with.${name}`)} checked={options[name]} onchange={(on) => printing.set(name, on)} />
    {/each}
  </div>
</div>

<style>
  .row {
    justify-content: space-between;
  }
</style>
