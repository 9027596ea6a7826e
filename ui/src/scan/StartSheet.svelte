<!-- @component Where a picture comes from, and the way back to a draft. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Image from '@lucide/svelte/icons/image';
  import Undo from '@lucide/svelte/icons/undo-2';

  import Board from '../board/Board.svelte';
  import Sheet from '../design/Sheet.svelte';
  import { call } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import Notice from './Notice.svelte';

  const { scan } = useStudio();
  const draft = $derived(scan.state?.scan);
  const SOURCES = [
    { name: 'camera', Icon: Camera, use: () => scan.useCamera() },
    { name: 'file', Icon: Image, use: () => scan.choose() },
    { name: 'clipboard', Icon: ClipboardPaste, use: () => scan.readClipboard() },
    { name: 'manual', Icon: Grid, use: () => scan.enterByHand() },
  ];
</script>

<Sheet title={t('scan.title')} onclose={() => scan.close()}>
  <div class="sources">
    {#each SOURCES as { name, Icon, use } (name)}
      <button class="button" onclick={use}><Icon size={26} strokeWidth={1.75} />{t(`scan.source.${name}`)}</button>
    {/each}
  </div>
  <div class="notice"><Notice><p class="soft">{t('scan.help')}</p></Notice></div>
  {#if draft}
    {const unsure = $derived(draft.doubts.filter(Boolean).length)}
    <section>
      <Board scene={{ cells: draft.cells }} />
      <div class="stack">
        <p>
          <b>{t(draft.isImported ? 'scan.last' : 'scan.unfinished')}</b>
          {#if unsure}<span class="soft">{t('scan.unsure', { count: unsure })}</span>{/if}
        </p>
        <div class="row">
          <button class={['button small', { primary: scan.hasDraft }]} onclick={() => scan.resume()}>
            {t('scan.resume')}
          </button>
          <button class="button small" onclick={() => scan.update(call('discard_scan', {}))}>
            {t('scan.discard')}
          </button>
        </div>
      </div>
    </section>
  {/if}
  {#if scan.state?.hasEarlier}
    <div class="row">
      <button class="button small" onclick={() => scan.update(call('restore_scan', {}))}>
        <Undo size={16} />{t('scan.restore')}
      </button>
    </div>
  {/if}
</Sheet>

<style>
  .sources {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
  }

  .sources button {
    flex-direction: column;
    padding: var(--space-4) var(--space-1);
    font-size: var(--text-s);
    line-height: 1.2;
    white-space: normal;
  }

  .sources :global(svg) {
    color: var(--accent);
  }

  .notice {
    display: grid;
    align-items: center;
    min-height: var(--touch);
  }

  section {
    display: grid;
    grid-template-columns: 88px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }

  b {
    display: block;
    font-weight: 600;
  }

  @media (max-width: 599px) {
    .sources {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
