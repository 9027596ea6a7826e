<!-- @component Chooses the one thing most worth saying about the board. -->
<script lang="ts">
  import Card from '../design/Card.svelte';
  import HintCard from '../hints/HintCard.svelte';
  import MistakeCard from '../hints/MistakeCard.svelte';
  import { t } from '../i18n/index.svelte';
  import PreviewCard from '../path/PreviewCard.svelte';
  import SwapRoleButton from '../scan/SwapRoleButton.svelte';
  import FinishLine from '../shelf/FinishLine.svelte';
  import { useStudio } from '../shell/studio';
  import Breaches from '../straights/Breaches.svelte';
  import EditorCard from '../straights/EditorCard.svelte';
  import Bars from './Bars.svelte';
  import ProgressCard from './ProgressCard.svelte';
  import Tally from './Tally.svelte';

  const { session, input, hints, previewer } = useStudio();
  const game = $derived(session.game);
  const givensClash = $derived(game.solutions === 'none' && game.cells.some(({ given, clash }) => given && clash));
</script>

{#snippet editPuzzle()}
  <button class="button" onclick={() => input.editPuzzle()}>{t('status.edit')}</button>
{/snippet}

{#if previewer.shown}
  <PreviewCard preview={previewer.shown} />
{:else if input.editingPuzzle && session.isStraights}
  <EditorCard />
{:else if input.editingPuzzle}
  <Card title={t('editing.title')}>
    <Tally />
    <p class="soft">{t('editing.how')}</p>
    {#snippet actions()}
      <button class="button primary" onclick={() => (input.editingPuzzle = false)}>{t('editing.done')}</button>
      <SwapRoleButton />
    {/snippet}
  </Card>
{:else if game.solutions === 'none'}
  <Card title={t('status.none')} tone="bad" actions={editPuzzle}>
    {#if session.isStraights}
      <Breaches />
      <p>{t('straights.noneHelp')}</p>
    {:else}
      <p>{t(givensClash ? 'status.clash' : 'status.noneHelp')}</p>
    {/if}
  </Card>
{:else if game.mistake && hints.mistakeAnnounced}
  <Bars><MistakeCard mistake={game.mistake} /></Bars>
{:else if game.solved}
  <Card title={t('status.solved')} tone="good">
    <FinishLine />
    {#snippet actions()}
      <button class="button primary" onclick={() => (session.sheet = 'new')}>{t('new.title')}</button>
    {/snippet}
  </Card>
{:else if hints.isActive}
  <HintCard />
{:else if game.solutions === 'unknown'}
  <Bars><Card title={t('straights.unknown')} actions={editPuzzle}><p>{t('straights.unknownHelp')}</p></Card></Bars>
{:else if game.solutions === 'several'}
  <Bars><Card title={t('status.several')} actions={editPuzzle}><p>{t('status.severalHelp')}</p></Card></Bars>
{:else}
  <Bars><ProgressCard /></Bars>
{/if}
