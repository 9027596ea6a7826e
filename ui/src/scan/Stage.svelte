<!-- @component A sheet for a picture as large as will fit, over a few words and buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  import Sheet from '../design/Sheet.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    help: string;
    onclose: () => void;
    children: Snippet;
    buttons: Snippet;
  }

  let { title, help, onclose, children, buttons }: Props = $props();
</script>

<Sheet {title} stage {onclose}>
  <div class="page">
    <div class="view">{@render children()}</div>
    <div class="notice"><Notice><p class="soft">{help}</p></Notice></div>
    <div class="row">{@render buttons()}</div>
  </div>
</Sheet>

<style>
  .page {
    display: grid;
    grid-template: 'view view' minmax(0, 1fr) 'notice buttons' auto / minmax(0, 1fr) auto;
    gap: var(--space-2) var(--space-4);
  }

  .view {
    position: relative;
    display: grid;
    grid-area: view;
    place-items: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    container-type: size;
  }

  .notice {
    display: grid;
    grid-area: notice;
    align-items: center;
    min-height: var(--touch);
  }

  .row {
    grid-area: buttons;
  }

  .row > :global(*) {
    flex: 1 1 auto;
  }

  @media (max-width: 599px) and (max-aspect-ratio: 1/1) {
    .page {
      grid-template: 'view' minmax(0, 1fr) 'notice' minmax(60px, auto) 'buttons' auto / minmax(0, 1fr);
    }
  }

  @media (max-height: 599px) and (min-aspect-ratio: 1/1) {
    .page {
      grid-template: 'view notice' minmax(0, 1fr) 'view buttons' auto / minmax(0, 1fr) 190px;
    }
  }
</style>
