<!-- @component Lays out the board, what is said about it and the controls for the viewport. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';

  import Toast from '../design/Toast.svelte';
  import AnalyseTabs from './AnalyseTabs.svelte';
  import Grip from './Grip.svelte';
  import { useStudio } from './studio';
  import TitleBar from './TitleBar.svelte';

  interface Props {
    board: Snippet;
    card: Snippet;
    controls: Snippet;
    /** The card is a tool's, which has more to say than the status card. */
    hasToolCard: boolean;
    /** The panel has taken most of the board's room. */
    isRaised: boolean;
  }

  let { board, card, controls, hasToolCard, isRaised = $bindable() }: Props = $props();
  const studio = useStudio();
  const { session } = studio;
  let info: HTMLElement;
  const isUprightPhone = new MediaQuery('(max-aspect-ratio: 999/1000) and (max-width: 599px)');
  /** Half of a phone's screen, too low to stack the parts and too narrow to set them side by side. */
  const isSplit = new MediaQuery(
    '(max-width: 539px) and (max-height: 539px) and (min-aspect-ratio: 3/4) and (max-aspect-ratio: 4/3)',
  );
  /** Where the panel holds more than a card, it can be raised at the board's expense. */
  const hasGrip = $derived(isSplit.current || (isUprightPhone.current && (session.openTab !== null || hasToolCard)));

  $effect(() => {
    if (!hasGrip) isRaised = false;
  });

  const warns = $derived(!!session.game.mistake && studio.hints.mistakeAnnounced);

  // On a phone the card scrolls with the path, and a new step or a warning must not appear out of view.
  $effect(() => {
    if (warns || studio.previewer.shown || studio.hints.stage || studio.inquiry.isOn || studio.explainer.walk)
      info.scrollTo(0, 0);
  });
</script>

<main class={[session.preferences.mode, { hasGrip, split: isSplit.current, raised: isRaised }]}>
  <TitleBar />
  <div class="board">{@render board()}</div>
  {#if hasGrip}<Grip bind:isRaised />{/if}
  <div class="panel-area">
    <div class="info" bind:this={info}>
      <div class="card" aria-live="polite">{@render card()}</div>
      {#if session.openTab}<AnalyseTabs />{/if}
    </div>
    <Toast />
  </div>
  {@render controls()}
</main>

<style>
  /* The board's size comes from the viewport alone, so no message can move it. */
  main {
    --gap: var(--space-2);
    --card-padding: var(--space-3);
    --toast-margin: var(--space-2) 0 0;
    --grip: 0px;
    --candidate-size: 25px;
    --label-size: 24px;
    --height: calc(100dvh - var(--safe-top) - var(--safe-bottom) - 2 * var(--gap));
    --width: calc(100vw - var(--safe-left) - var(--safe-right) - 2 * var(--gap));
    --board: min(var(--width) + var(--gap), var(--height) - 262px, 0.62 * var(--height));

    position: absolute;
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    display: grid;
    grid-template: 'title' auto 'board' var(--board) 'info' minmax(0, 1fr) 'controls' auto / minmax(
        0,
        max(var(--board), 560px)
      );
    justify-content: center;
    gap: var(--gap);
    padding: var(--gap);
  }

  .hasGrip {
    --grip: var(--space-4);
  }

  /* On a small phone the tabs take a little of the board's width. */
  .analyse.hasGrip {
    --board: min(var(--width) + var(--gap), var(--height) - 280px, 0.62 * var(--height));
  }

  main.hasGrip.raised {
    --board: min(var(--width), 0.26 * var(--height));
  }

  main.hasGrip.split {
    --gap: var(--space-1);
    --board: min(var(--width) - 140px, var(--height) - 160px);

    grid-template: 'board title' var(--board) 'info info' minmax(0, 1fr) 'controls controls' auto / var(--board) minmax(
        0,
        1fr
      );
  }

  main.hasGrip.split.raised {
    --board: calc(3 * var(--touch));
  }

  .board {
    grid-area: board;
    place-self: center;
    width: var(--board);
  }

  .panel-area {
    display: flex;
    flex-direction: column;
    grid-area: info;
    margin-top: var(--grip);
  }

  .info {
    display: grid;
    flex: 1;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1fr);
    /* Leaves room for the cards' shadows, which scrolling would cut off. */
    margin: calc(-1 * var(--space-1));
    padding: var(--space-1);
    overflow-y: auto;
    container-type: size;
  }

  .card {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .analyse .info {
    --progress-card: none;

    grid-template-rows: max-content minmax(max-content, 1fr);
  }

  .analyse .card > :global(article) {
    margin-bottom: var(--gap);
  }

  /* The panel has no room to spare here, so a toast lies over the title bar. */
  @media (max-height: 659px) and (max-width: 539px), (max-height: 359px) {
    .panel-area > :global(.outlet) {
      --toast-margin: 0;

      position: absolute;
      z-index: 1;
      grid-area: title;
      inset: 0 0 auto;
    }
  }

  /* Given the room, a card keeps its buttons in view and scrolls its text. */
  @media (min-height: 700px), (min-aspect-ratio: 1/1) and (min-height: 380px) {
    .play .info {
      grid-template-rows: minmax(0, 1fr);
    }

    .analyse .card {
      max-height: calc(100cqh + var(--gap));
    }
  }

  @media (min-aspect-ratio: 1/1) {
    main {
      --board: min(var(--height), var(--width) - 270px - var(--gap), 0.64 * var(--width));

      grid-template: 'board title' auto 'board info' minmax(0, 1fr) 'board controls' auto / var(--board) minmax(
          0,
          460px
        );
    }
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 600px) {
    main {
      --gap: var(--space-4);
      --card-padding: var(--space-4);
      --candidate-size: 21px;
      --label-size: 17px;

      column-gap: var(--space-5);
    }
  }

  /* The card comes up from below here, so that a tab's rows and the card's buttons both stay under the pointer. */
  @media (min-aspect-ratio: 1/1) and (min-height: 720px) {
    .analyse .info {
      grid-template-rows: minmax(0, 1fr) auto;
    }

    .analyse .card {
      order: 1;
      max-height: 55cqh;
    }

    .analyse .card > :global(article) {
      margin: var(--space-2) 0 0;
    }
  }
</style>
