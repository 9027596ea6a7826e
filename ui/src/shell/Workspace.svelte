<!-- @component Makes the studio, shows what its tools put on the screen, and hands them the input. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import Board from '../board/Board.svelte';
  import type { Gesture } from '../board/scene';
  import { followSystemBack } from '../design/layers.svelte';
  import { pointer } from '../design/pointer.svelte';
  import { isTextField } from '../design/text-field';
  import { applyTheme } from '../design/theme.svelte';
  import { canKeepAwake, keepAwake } from '../host/screen';
  import { setLanguage } from '../i18n/index.svelte';
  import Controls from '../play/Controls.svelte';
  import { handleKey } from '../play/keyboard';
  import { mainScene } from '../play/scene';
  import StatusCard from '../play/StatusCard.svelte';
  import Receiver from '../puzzles/Receiver.svelte';
  import TourGuide from '../tours/TourGuide.svelte';
  import Layout from './Layout.svelte';
  import type { Session } from './session.svelte';
  import Sheets from './Sheets.svelte';
  import StoreNoticeSheet from './StoreNoticeSheet.svelte';
  import { Studio, provideStudio } from './studio';
  import UnsavedSheet from './UnsavedSheet.svelte';

  let { session }: { session: Session } = $props();

  const studio = provideStudio(untrack(() => new Studio(session)));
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
  let isRaised = $state(false);
  const staysAwake = $derived(session.preferences.keepAwake && !session.game.solved && canKeepAwake());

  followSystemBack();
  $effect(() => pointer.follow());
  $effect(() => (staysAwake ? keepAwake() : undefined));

  $effect.pre(() => {
    const { theme, language } = session.preferences;
    applyTheme(theme);
    setLanguage(language);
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

<Layout hasToolCard={ShownCard !== StatusCard} bind:isRaised>
  {#snippet board()}<Board {scene} {ongesture} {onsweep} />{/snippet}
  {#snippet card()}<ShownCard />{/snippet}
  {#snippet controls()}<ShownControls />{/snippet}
</Layout>
<Receiver />
<Sheets />
{#if tour}<TourGuide {tour} />{/if}
{#if storeNotice}<StoreNoticeSheet notice={storeNotice} onclose={() => (storeNotice = null)} />{/if}
{#if session.saved.isCloseHeld}<UnsavedSheet />{/if}
