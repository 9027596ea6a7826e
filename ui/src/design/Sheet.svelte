<!-- @component A modal: a dialog, a bottom sheet on an upright phone, a side sheet on a low screen. It is open while mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  import { t } from '../i18n/index.svelte';
  import { verticalDrag } from './drag';
  import { modalLayer } from './layers.svelte';
  import { keyboardScrolls } from './scroller';
  import Toast from './Toast.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    /** For content that grows while it is read: the sheet starts at full height, so that nothing moves. */
    tall?: boolean;
    /** For a place of its own, which takes more of the screen. */
    wide?: boolean;
    /** For content that sizes itself to the room, in container units. It fills a phone, and with `full` any window. */
    stage?: boolean;
    full?: boolean;
    /** Buttons beside the title. */
    tools?: Snippet;
    children: Snippet;
    /** Stays in view while the content scrolls. */
    footer?: Snippet;
  }

  let {
    title,
    onclose,
    tall = false,
    wide = false,
    stage = false,
    full = false,
    tools,
    children,
    footer,
  }: Props = $props();
  const DISMISS_PX = 80;
  let dialog: HTMLDialogElement;
  /** How far a finger has pulled the sheet down. */
  let pulled = $state(0);

  modalLayer({ name: () => title, close: () => onclose() });

  /** A press on the backdrop has the dialog as its target, and so has one on its padding. */
  function isOutside({ clientX, clientY }: PointerEvent): boolean {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return clientX < left || clientX > right || clientY < top || clientY > bottom;
  }

  function letGo(down: number): void {
    pulled = 0;
    if (down > DISMISS_PX) onclose();
  }

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    // A dialog that is unmounted, and not closed, does not hand the focus back by itself.
    return () => {
      if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus();
    };
  });
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  class={{ tall, wide, stage, full }}
  style:--pulled={pulled ? `${pulled}px` : undefined}
  {onclose}
  oncancel={onclose}
  onpointerdown={(event) => {
    if (event.target === dialog && isOutside(event)) onclose();
  }}
>
  <header {@attach verticalDrag({ onmove: (down) => (pulled = Math.max(0, down)), onend: letGo })}>
    <h2 tabindex="-1">{title}</h2>
    {@render tools?.()}
    <button class="button plain" aria-label={t('common.close')} onclick={onclose}><X size={20} /></button>
  </header>
  <div class="body" {@attach keyboardScrolls}>{@render children()}</div>
  <Toast />
  {@render footer?.()}
</dialog>

<style>
  dialog {
    --toast-margin: var(--space-2) var(--space-4);

    display: flex;
    flex-direction: column;
    width: min(var(--sheet-width, 600px), 100vw - 2 * var(--space-4));
    max-width: none;
    max-height: min(820px, 100dvh - 2 * max(var(--space-4), var(--safe-top), var(--safe-bottom)));
    padding: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: inherit;
    animation: rise 160ms ease-out;
  }

  .tall {
    height: 100dvh;
  }

  .wide {
    --sheet-width: 1040px;

    overflow: hidden;
  }

  .wide .body {
    flex: 1;
  }

  dialog:not([open]) {
    display: none;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) var(--space-1) var(--space-5);
    touch-action: none;
  }

  h2 {
    outline: none;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-4);
    padding: var(--space-1) var(--space-5) var(--space-5);
    overflow-y: auto;
    overscroll-behavior: contain;
  }

  @media (max-width: 599px), (max-height: 499px) {
    header {
      padding-left: var(--space-4);
    }

    .body {
      padding: var(--space-1) var(--space-4) var(--space-4);
    }
  }

  @media (max-width: 599px) and (min-height: 500px) {
    dialog {
      width: 100vw;
      max-height: calc(100dvh - var(--safe-top) - 56px);
      margin-bottom: 0;
      padding: 0 var(--safe-right) var(--safe-bottom) var(--safe-left);
      border-width: 1px 0 0;
      border-radius: var(--radius-l) var(--radius-l) 0 0;
      translate: 0 var(--pulled, 0);
    }

    header::before {
      position: absolute;
      top: 6px;
      left: calc(50% - 18px);
      width: 36px;
      height: 4px;
      border-radius: 2px;
      background: var(--border);
      content: '';
    }
  }

  @media (max-height: 499px) {
    dialog {
      width: min(var(--sheet-width, 460px) + var(--safe-right), 100vw - var(--safe-left));
      height: 100dvh;
      max-height: none;
      margin: 0 0 0 auto;
      padding: var(--safe-top) var(--safe-right) var(--safe-bottom) 0;
      border-width: 0 0 0 1px;
      border-radius: var(--radius-l) 0 0 var(--radius-l);
      animation-name: slide;
    }

    header {
      padding-block: var(--space-1) 0;
    }

    .body {
      flex: 1;
    }
  }

  @keyframes slide {
    from {
      opacity: 0;
      transform: translateX(16px);
    }
  }

  .stage {
    --sheet-width: 1360px;

    height: 680px;
  }

  .stage h2 {
    flex: 1;
  }

  .stage .body {
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    container-type: size;
  }

  .full {
    width: 100vw;
    height: 100dvh;
    max-height: none;
    border: 0;
    border-radius: 0;
  }

  @media (max-width: 599px), (max-height: 599px), (max-aspect-ratio: 1/1) {
    .stage {
      width: 100vw;
      height: 100dvh;
      max-height: none;
      padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
      border: 0;
      border-radius: 0;
    }

    .stage header {
      padding: 0 var(--space-1) 0 var(--space-3);
    }

    .stage header::before {
      content: none;
    }

    .stage .body {
      padding: 1px var(--space-2) var(--space-2);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(16px);
    }
  }
</style>
