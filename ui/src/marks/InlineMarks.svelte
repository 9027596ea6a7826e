<!-- @component The marking tools in Play. They take the card's place, below anything that the card has to say. -->
<script lang="ts">
  import StatusCard from '../play/StatusCard.svelte';
  import { useStudio } from '../shell/studio';
  import MarksPanel from './MarksPanel.svelte';

  const { session, hints } = useStudio();
  const warns = $derived(!!session.game.mistake && hints.mistakeAnnounced);

  /** On a phone the tools may have been scrolled, and a hint or a warning must not appear out of view. */
  function revealCard(panel: HTMLElement): void {
    if (warns || hints.stage) panel.scrollTo(0, 0);
  }
</script>

<div class="inline" {@attach revealCard}>
  <StatusCard />
  <div aria-live="off"><MarksPanel /></div>
</div>

<style>
  .inline {
    --progress-card: none;

    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    overflow-y: auto;
  }
</style>
