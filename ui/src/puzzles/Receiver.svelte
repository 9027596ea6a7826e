<!-- @component Takes in whatever is pasted, dropped or opened from outside, anywhere in the window. -->
<script lang="ts">
  import Import from '@lucide/svelte/icons/import';
  import { onMount } from 'svelte';

  import { isTextField } from '../design/text-field';
  import { toaster } from '../design/toast.svelte';
  import { DroppedFile, onArrival } from '../host/files';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { opener, scan } = useStudio();
  /** The element under a drag from outside. */
  let draggedOver = $state.raw<EventTarget | null>(null);
  let isDragFromPage = false;

  onMount(() => {
    void toaster.attempt(
      onArrival((arrival, others) => {
        draggedOver = null;
        void (typeof arrival === 'string' ? opener.receive(arrival) : opener.receiveFirst(arrival, others));
      }),
    );
  });

  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (!data || (isTextField(event.target) && !file)) return;
    event.preventDefault();
    const [text, page] = [data.getData('text/plain') || data.getData('text/uri-list'), data.getData('text/html')];
    // A spreadsheet offers a picture of its cells beside their text.
    if (file && !(text && file.type.startsWith('image/'))) {
      void opener.receiveFirst(new DroppedFile(file), data.files.length - 1);
    } else if (!text && event.type === 'paste') void pasteWithoutText(page);
    else if (text || page) void opener.receive(text, page);
  }

  /** WebKitGTK may keep a pasted picture from the page, and show only the HTML that a browser copies with it. */
  async function pasteWithoutText(page: string): Promise<void> {
    if (!(await scan.tryClipboard()) && page) await opener.receive('', page);
  }
</script>

<svelte:window
  onpaste={(event) => receive(event, event.clipboardData)}
  ondragstart={() => (isDragFromPage = true)}
  ondragend={() => (isDragFromPage = false)}
  ondragenter={(event) => {
    if (isDragFromPage) return;
    event.preventDefault();
    draggedOver = event.target;
  }}
  ondragleave={(event) => {
    if (event.target === draggedOver) draggedOver = null;
  }}
  ondragover={(event) => {
    if (!isDragFromPage) event.preventDefault();
  }}
  ondrop={(event) => {
    draggedOver = null;
    if (!isDragFromPage) receive(event, event.dataTransfer);
  }}
/>

{#if draggedOver}
  <div><p class="panel row"><Import size={20} />{t('import.drop')}</p></div>
{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-2);
    z-index: 10;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--accent-soft) 70%, transparent);
    pointer-events: none;
  }

  p {
    padding: var(--space-4) var(--space-5);
    color: var(--accent);
    font-weight: 600;
  }
</style>
