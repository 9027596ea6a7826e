<!-- @component The screen: the board, what is said about it, and the controls, laid out for the viewport. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';

  import Board from '../board/Board.svelte';
  import type { Gesture } from '../board/scene';
  import CaptureSheet from '../capture/CaptureSheet.svelte';
  import { followSystemBack } from '../design/layers.svelte';
  import { pointer } from '../design/pointer.svelte';
  import Tabs from '../design/Tabs.svelte';
  import { isTextField } from '../design/text-field';
  import { applyTheme } from '../design/theme.svelte';
  import Toast from '../design/Toast.svelte';
  import GradePanel from '../grade/GradePanel.svelte';
  import GuideSheet from '../guide/GuideSheet.svelte';
  import { canKeepAwake, keepAwake } from '../host/screen';
  import HubSheet from '../hub/HubSheet.svelte';
  import { setLanguage, t } from '../i18n/index.svelte';
  import ManualSheet from '../manual/ManualSheet.svelte';
  import MarksPanel from '../marks/MarksPanel.svelte';
  import PathTab from '../path/PathTab.svelte';
  import Controls from '../play/Controls.svelte';
  import { handleKey } from '../play/keyboard';
  import { mainScene } from '../play/scene';
  import StatusCard from '../play/StatusCard.svelte';
  import ToolsSheet from '../play/ToolsSheet.svelte';
  import PrintSheet from '../print/PrintSheet.svelte';
  import ExportSheet from '../puzzles/ExportSheet.svelte';
  import ImportSheet from '../puzzles/ImportSheet.svelte';
  import NewSheet from '../puzzles/NewSheet.svelte';
  import Receiver from '../puzzles/Receiver.svelte';
  import ScanSheet from '../scan/ScanSheet.svelte';
  import SaveSheet from '../shelf/SaveSheet.svelte';
  import ShelfSheet from '../shelf/ShelfSheet.svelte';
  import StepsPanel from '../steps/StepsPanel.svelte';
  import RulesSheet from '../straights/RulesSheet.svelte';
  import TechniquesSheet from '../techniques/TechniquesSheet.svelte';
  import LibrarySheet from '../tlg/LibrarySheet.svelte';
  import TlgPanel from '../tlg/TlgPanel.svelte';
  import TourGuide from '../tours/TourGuide.svelte';
  import CreateSheet from './CreateSheet.svelte';
  import Grip from './Grip.svelte';
  import KeysSheet from './KeysSheet.svelte';
  import MoreSheet from './MoreSheet.svelte';
  import type { Session } from './session.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import StoreNoticeSheet from './StoreNoticeSheet.svelte';
  import { Studio, provideStudio } from './studio';
  import TitleBar from './TitleBar.svelte';

  let { session }: { session: Session } = $props();

  const SHEETS = {
    new: NewSheet,
    import: ImportSheet,
    scan: ScanSheet,
    shelf: ShelfSheet,
    save: SaveSheet,
    export: ExportSheet,
    more: MoreSheet,
    hub: HubSheet,
    settings: SettingsSheet,
    manual: ManualSheet,
    tools: ToolsSheet,
    techniques: TechniquesSheet,
    keys: KeysSheet,
    create: CreateSheet,
    guide: GuideSheet,
    capture: CaptureSheet,
    print: PrintSheet,
    straights: RulesSheet,
    tlg: LibrarySheet,
  };
  const TABS = { path: PathTab, steps: StepsPanel, marks: MarksPanel, grade: GradePanel, tlg: TlgPanel };
  const studio = provideStudio(untrack(() => new Studio(session)));
  const OpenSheet = $derived(session.sheet && SHEETS[session.sheet]);
  const tour = $derived(studio.tours.current);
  const tools = $derived(tour?.tools ?? studio.tools);
  const scene = $derived(tools.reduceRight((scene, tool) => tool.dress?.(scene) ?? scene, mainScene(studio)));
  const ShownCard = $derived(tools.find(({ card }) => card)?.card ?? StatusCard);
  const ShownControls = $derived(tools.find(({ controls }) => controls)?.controls ?? Controls);
  /** A drag selects cells only while no tool has the board. */
  const isPlain = $derived(
    scene.cells === session.game.cells &&
      !scene.overlay &&
      !scene.untinted &&
      ShownControls === Controls &&
      !studio.input.editingPuzzle,
  );
  const sweep = (cell: number, adds: boolean): void => studio.input.sweep(cell, adds);
  const onsweep = $derived(isPlain ? sweep : undefined);
  let storeNotice = $state(untrack(() => session.startup.storeNotice));
  let info: HTMLElement;
  const isUprightPhone = new MediaQuery('(max-aspect-ratio: 999/1000) and (max-width: 599px)');
  /** Half of a phone's screen, too low to stack the parts and too narrow to set them side by side. */
  const isSplit = new MediaQuery(
    '(max-width: 539px) and (max-height: 539px) and (min-aspect-ratio: 3/4) and (max-aspect-ratio: 4/3)',
  );
  /** Where the panel holds more than a card, it can be raised at the board's expense. */
  const hasGrip = $derived(
    isSplit.current || (isUprightPhone.current && (session.openTab !== null || ShownCard !== StatusCard)),
  );
  let isRaised = $state(false);
  const staysAwake = $derived(session.preferences.keepAwake && !session.game.solved && canKeepAwake());

  followSystemBack();
  $effect(() => pointer.follow());
  $effect(() => (staysAwake ? keepAwake() : undefined));
  $effect(() => {
    if (!hasGrip) isRaised = false;
  });

  $effect.pre(() => {
    const { theme, language } = session.preferences;
    applyTheme(theme);
    setLanguage(language);
  });

  // On a phone the card scrolls with the path, and a new step must not appear out of view.
  $effect(() => {
    if (studio.previewer.shown || studio.hints.stage || studio.inquiry.isOn || studio.explainer.walk)
      info.scrollTo(0, 0);
  });

  function ongesture(gesture: Gesture): void {
    // The cells are then too small to aim at.
    if (isRaised && gesture.kind === 'tap') isRaised = false;
    else if (!studio.tools.some((tool) => tool.gesture?.(gesture))) studio.input.gesture(gesture);
  }
</script>

<svelte:window
  onkeydown={(event) => {
    if (!document.querySelector('dialog[open]') && !isTextField(event.target)) handleKey(event, studio);
  }}
/>

<main class={[session.preferences.mode, { hasGrip, split: isSplit.current, raised: isRaised }]}>
  <TitleBar />
  <div class="board"><Board {scene} {ongesture} {onsweep} /></div>
  {#if hasGrip}<Grip bind:isRaised />{/if}
  <div class="panel-area">
    <div class="info" bind:this={info}>
      <div class="card" aria-live="polite"><ShownCard /></div>
      {#if session.openTab}<Tabs
          label={t('mode.analyse')}
          pages={TABS}
          offers={(name) => session.hasTab(name)}
          bind:current={session.tab}
          title={(name) => t(`tabs.${name}`)}
        />{/if}
    </div>
    <Toast />
  </div>
  <ShownControls />
</main>
<Receiver />
{#if OpenSheet}<OpenSheet />{/if}
{#if tour}<TourGuide {tour} />{/if}
{#if storeNotice}<StoreNoticeSheet notice={storeNotice} onclose={() => (storeNotice = null)} />{/if}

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
