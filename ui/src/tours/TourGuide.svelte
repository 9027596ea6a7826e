<!-- @component A tour under way: a light on one control and a card about it. Being modal, it lets nothing be changed. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';

  import { modalLayer } from '../design/layers.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { type Box, around, overlap, placeCard } from './placement';
  import type { NamedTour } from './tours.svelte';

  let { tour }: { tour: NamedTour } = $props();

  // Read once, since the prop is gone a moment before the component is.
  const { name, steps } = untrack(() => tour);
  const { session, tours } = useStudio();
  const FOLLOW_EVERY_MS = 100;
  const id = $props.id();
  let index = $state(0);
  const step = $derived(steps[index]);
  const isLast = $derived(index === steps.length - 1);
  let light = $state.raw<Box | null>(null);
  let place = $state.raw<Box | null>(null);
  let dialog: HTMLDialogElement;
  let room: HTMLElement;
  let card: HTMLElement;
  let next: HTMLElement;

  modalLayer({ name: () => t(`tour.${name}.title`), close: () => tours.end() });

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    next.focus();
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  });

  // A file that the system opens meanwhile comes first.
  const scene = (): string => `${session.game.revision} ${session.sheet}`;
  const staged = untrack(scene);
  $effect(() => {
    if (scene() !== staged) untrack(() => tours.end());
  });

  // Controls move as a sheet slides in or the device turns, and no event tells of all that.
  $effect(() => {
    const shown = step;
    untrack(() => shown?.show?.());
    const follow = (): void => aim(shown?.find() ?? []);
    const [frame, interval] = [requestAnimationFrame(follow), setInterval(follow, FOLLOW_EVERY_MS)];
    return () => {
      cancelAnimationFrame(frame);
      clearInterval(interval);
    };
  });

  /** What its scrolling ancestors let be seen of an element. */
  function visiblePart(element: Element): Box {
    let box: Box = element.getBoundingClientRect();
    for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== 'visible') box = overlap(box, outer.getBoundingClientRect());
    }
    return box;
  }

  function aim(targets: Element[]): void {
    // The review's picture scrolls itself, to follow the selection.
    for (const target of targets) if (target instanceof HTMLElement) target.scrollIntoView({ block: 'nearest' });
    const space = room.getBoundingClientRect();
    light = targets.length ? around(targets.map(visiblePart)) : null;
    place = placeCard(light ?? space, card.offsetWidth, card.offsetHeight, space);
  }

  function turn(offset: 1 | -1): void {
    if (offset === 1 && isLast) tours.end();
    else index = Math.max(0, index + offset);
    // Back goes away on the first step, and must not take the focus with it.
    if (index === 0) next.focus();
  }

  /** The screen below listens on the window, so nothing may get that far. */
  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'ArrowRight') turn(1);
    if (event.key === 'ArrowLeft') turn(-1);
  }
</script>

<!-- After Escape, `close` comes only with the next frame, and until then the hidden dialog would swallow keys. -->
<dialog
  class="tour"
  bind:this={dialog}
  aria-label={t(`tour.${name}.title`)}
  aria-describedby={id}
  tabindex="-1"
  onclose={() => tours.end()}
  oncancel={() => tours.end()}
  {onkeydown}
>
  <div class="room" bind:this={room}></div>
  <!-- Next is the keyboard's way to do the same. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
  <div
    class={['light', { lit: light, inviting: step?.invitesPress }]}
    style:left="{light?.left ?? 0}px"
    style:top="{light?.top ?? 0}px"
    style:width="{light ? light.right - light.left : 0}px"
    style:height="{light ? light.bottom - light.top : 0}px"
    onclick={() => step?.invitesPress && turn(1)}
  ></div>
  <section class="panel" bind:this={card} style:left="{place?.left ?? 0}px" style:top="{place?.top ?? 0}px">
    <div {id} class="stack" aria-live="polite" aria-atomic="true">
      <h2>{t(`tour.${name}.${step?.name}.title`)}</h2>
      <p>{t(`tour.${name}.${step?.name}.text`)}</p>
    </div>
    <footer>
      <span class="soft">{t('tour.progress', { number: index + 1, total: steps.length })}</span>
      {#if index > 0}<button class="button" onclick={() => turn(-1)}>{t('tour.back')}</button>{/if}
      <button class="button primary" bind:this={next} onclick={() => turn(1)}>
        {t(isLast ? 'tour.done' : 'tour.next')}
      </button>
    </footer>
    <button class="button plain end" aria-label={t('tour.end')} onclick={() => tours.end()}><X size={18} /></button>
  </section>
</dialog>

<style>
  dialog {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    outline: none !important;
    background: none;
    color: inherit;
    /* A system background would hide what the tour is about. */
    forced-color-adjust: none;
  }

  dialog::backdrop {
    background: none;
    forced-color-adjust: none;
  }

  .room,
  .light,
  section {
    position: absolute;
  }

  .room {
    inset: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
    margin: var(--space-2);
  }

  .light {
    border-radius: var(--radius);
    box-shadow: 0 0 0 200vmax var(--scrim);
  }

  .lit {
    box-sizing: content-box;
    margin: -2px;
    padding: 2px;
    outline: 3px solid var(--accent);
    box-shadow:
      0 0 0 5px var(--surface),
      0 0 0 200vmax var(--scrim);
  }

  .inviting {
    cursor: pointer;
  }

  section {
    width: min(340px, 100vw - 2 * var(--space-2));
    padding: var(--space-3) var(--space-3) var(--space-3) var(--space-4);
    color: var(--ink);
    animation: appear 120ms 30ms backwards;
    forced-color-adjust: auto;
  }

  h2 {
    padding-right: var(--space-5);
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }

  footer span {
    flex: 1;
  }

  .end {
    position: absolute;
    top: 0;
    right: 0;
  }

  @media (max-width: 359px), (max-height: 399px) {
    p {
      font-size: var(--text-s);
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
