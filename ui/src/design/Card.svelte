<!-- @component The message beside the board: a hint, a warning or a word on the puzzle. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  import { t } from '../i18n/index.svelte';
  import { keyboardScrolls } from './scroller';

  interface Props {
    title: string;
    tone?: 'plain' | 'good' | 'bad';
    badge?: Snippet;
    children?: Snippet;
    actions?: Snippet;
    onclose?: () => void;
    /** The actions are also in the controls, so where room is short the text comes first. */
    textFirst?: boolean;
  }

  let { title, tone = 'plain', badge, children, actions, onclose, textFirst = false }: Props = $props();
</script>

<article class={['panel', tone, { textFirst }]}>
  <header>
    <h2>{title}</h2>
    {@render badge?.()}
    {#if onclose}
      <button class="button plain" aria-label={t('common.close')} onclick={onclose}><X size={18} /></button>
    {/if}
  </header>
  {#if children}<div class="body stack" {@attach keyboardScrolls}>{@render children()}</div>{/if}
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding: var(--card-padding);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  header button {
    margin: -12px -12px -12px auto;
    color: var(--ink-soft);
  }

  .good h2 {
    color: var(--placement);
  }

  .bad h2 {
    color: var(--elimination);
  }

  .body {
    flex: 1 1 auto;
    min-height: 0;
    /* The scroll bar goes in the card's padding, clear of the text. */
    margin-right: calc(-1 * var(--card-padding));
    padding-right: var(--card-padding);
    overflow-y: auto;
  }

  footer {
    padding-top: var(--space-1);
  }

  @container (max-height: 170px) {
    article {
      font-size: var(--text-s);
    }

    h2 {
      font-size: var(--text-m);
    }

    article:not(.textFirst) {
      gap: var(--space-1);
      padding-block: var(--space-2);
    }

    article:not(.textFirst) .body {
      order: 1;
    }
  }
</style>
