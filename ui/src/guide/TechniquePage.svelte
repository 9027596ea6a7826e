<!-- @component One technique: its idea, why it is true, how to spot it, and a live example that can be explained. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Footprints from '@lucide/svelte/icons/footprints';

  import Board from '../board/Board.svelte';
  import Busy from '../design/Busy.svelte';
  import { hasModifier } from '../design/keys';
  import { backLayer } from '../design/layers.svelte';
  import ScoreChip from '../design/ScoreChip.svelte';
  import WalkButtons from '../explain/WalkButtons.svelte';
  import WalkText from '../explain/WalkText.svelte';
  import { t } from '../i18n/index.svelte';
  import { conclusionWords, failureWords, stepName } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  let { id }: { id: string } = $props();

  const { session, guide, drill } = useStudio();
  const sudoku = $derived(session.techniques.techniques.find((technique) => technique.id === id));
  const technique = $derived(sudoku ?? guide.entries.find((entry) => entry.id === id));
  const { example, walk, failure } = $derived(guide);
  const parts = $derived({ idea: `technique.${id}.idea`, why: `lesson.${id}.why`, spot: `lesson.${id}.spot` });

  backLayer({ name: () => t('back.page'), close: () => guide.showIndex() });
  backLayer({ name: () => t('back.explanation'), isOpen: () => guide.walk !== null, close: () => (guide.walk = null) });

  function onkeydown(event: KeyboardEvent): void {
    if (hasModifier(event) || event.target instanceof HTMLInputElement) return;
    if (event.key.toLowerCase() === 'e') {
      if (walk) guide.walk = null;
      else guide.explainExample();
    } else if (walk?.key(event)) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div class="page">
  <nav class="row">
    <button class="button plain back" onclick={() => guide.showIndex()}>
      <ChevronLeft size={18} />{t('guide.all')}
    </button>
    {#if technique}
      <span class="soft family">{t(`family.${technique.family}`)}</span>
      <ScoreChip score={technique.score} tier={technique.tier} />
    {/if}
    {#if sudoku && id !== 'brute-force'}
      <button class="button" disabled={drill.search.running} onclick={() => drill.start(id)}>{t('guide.drill')}</button>
    {/if}
  </nav>

  <div class="board">
    {#if example}
      <Board
        scene={{ cells: example.cells, overlay: walk?.overlay ?? example.step, showCandidates: true, showLabels: true }}
      />
    {:else if !failure}
      <Busy label={t('guide.finding')} task={guide.search} />
    {/if}
  </div>

  <section class="example stack" aria-live="polite">
    {#if drill.search.running}<Busy label={t('guide.findingDrill')} task={drill.search} />{/if}
    {#if failure}
      <p>{failureWords(failure)}</p>
      <div class="row"><button class="button" onclick={() => guide.showExample(0)}>{t('guide.retry')}</button></div>
    {:else if example}
      <h3>
        {t('guide.example', { number: example.index + 1, total: example.count })} · {stepName(example.step.summary)}
      </h3>
      {#if walk}
        <div class="row"><WalkButtons {walk} ondone={() => (guide.walk = null)} /></div>
        <div class="passage"><WalkText {walk} /></div>
      {:else}
        <div class="row">
          <button class="button primary" onclick={() => guide.explainExample()}>
            <Footprints size={16} />{t('explain.open')}
          </button>
          <button class="button" disabled={guide.search.running} onclick={() => guide.showExample(example.index + 1)}>
            {t('guide.another')}
          </button>
        </div>
        <p class="passage">{conclusionWords(example.step)}</p>
      {/if}
    {/if}
  </section>

  <div class="lesson">
    {#each Object.entries(parts) as [part, key] (part)}
      <section>
        <h3>{t(`guide.${part}`)}</h3>
        <p class="selectable">{t(key)}</p>
      </section>
    {/each}
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template: 'nav' 'board' 'example' 'lesson' / minmax(0, 1fr);
    gap: var(--space-3);
  }

  nav {
    grid-area: nav;
  }

  .back {
    gap: 0;
    margin: 0 auto 0 calc(-1 * var(--space-2));
    color: var(--accent);
  }

  .family {
    display: none;
  }

  .board {
    display: grid;
    grid-area: board;
    align-content: center;
    justify-self: center;
    width: min(100%, 48dvh);
    aspect-ratio: 1;
  }

  /* Here a picture of the board is as large as a real one. */
  .board :global(svg.thumbnail) {
    --digit-size: 58px;
  }

  .example {
    grid-area: example;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--page);
  }

  .passage {
    min-height: 3lh;
  }

  .lesson {
    display: grid;
    grid-area: lesson;
    align-content: start;
    gap: var(--space-3);
  }

  @media (min-aspect-ratio: 1/1) and (min-width: 560px) {
    .page {
      grid-template: 'board nav' auto 'board example' auto 'board lesson' 1fr / min(55%, 100dvh - 112px) minmax(0, 1fr);
      column-gap: var(--space-5);
    }

    .board {
      position: sticky;
      top: 0;
      align-self: start;
      width: 100%;
    }
  }

  @media (min-width: 800px) {
    .family {
      display: inline;
    }
  }
</style>
