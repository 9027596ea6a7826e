<!-- @component The card while a Straights puzzle is edited: what a press sets, and how the puzzle stands. -->
<script lang="ts">
  import Card from '../design/Card.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/index.svelte';
  import Tally from '../play/Tally.svelte';
  import { useStudio } from '../shell/studio';
  import Breaches from './Breaches.svelte';
  import { PENS } from './straights.svelte';

  const { input, straights } = useStudio();
</script>

<Card title={t('editing.title')} textFirst>
  {#snippet badge()}
    <button class="button small primary" onclick={() => (input.editingPuzzle = false)}>{t('editing.done')}</button>
  {/snippet}
  <Segmented
    label={t('straights.pen.label')}
    values={PENS}
    value={straights.pen}
    name={(pen) => t(`straights.pen.${pen}`)}
    onchange={(pen) => (straights.pen = pen)}
  />
  {#if straights.pen === 'colours'}
    <Switch
      label={t('straights.symmetric')}
      checked={straights.symmetric}
      onchange={(on) => (straights.symmetric = on)}
    />
  {/if}
  <Tally />
  <Breaches />
  <p class="soft">{t(`straights.penHelp.${straights.pen}`)}</p>
</Card>

<style>
  /* It stands beside the title, since a phone has no room for a footer as well as the pens. */
  button {
    margin: -6px 0 -2px auto;
  }
</style>
