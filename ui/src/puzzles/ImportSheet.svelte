<!-- @component Reads the clipboard, a file or typed text, and shows what it holds to pick from. -->
<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';

  import { countGivens } from '../board/cells';
  import { focusUnlessTouch } from '../design/focus';
  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import { toaster } from '../design/toast.svelte';
  import { clipboard } from '../host';
  import { pickFile } from '../host/files';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import SaveList from '../shelf/SaveList.svelte';
  import { useStudio } from '../shell/studio';
  import Pager from './Pager.svelte';
  import ProgressWarning from './ProgressWarning.svelte';
  import PuzzleTile from './PuzzleTile.svelte';

  /** A text box takes seconds to lay out a long list. */
  const LONGEST_SHOWN = 20_000;

  const { session, opener, scan } = useStudio();
  const problems = $derived(opener.failure ? [opener.failure] : (opener.preview?.problems ?? []));
  const moreProblems = $derived(opener.preview ? opener.preview.problemCount - problems.length : 0);
  let clipboardWasEmpty = $state(false);

  async function readClipboard(): Promise<void> {
    const text = await clipboard.read();
    if (!text.trim() && (await scan.tryClipboard())) return;
    clipboardWasEmpty = !text.trim();
    if (!clipboardWasEmpty) await opener.receive(text);
  }

  async function readFile(): Promise<void> {
    clipboardWasEmpty = false;
    const file = await toaster.attempt(pickFile());
    if (file) await opener.receiveFile(file);
  }
</script>

<Sheet title={t('import.title')} onclose={() => (session.sheet = null)}>
  <ProgressWarning />
  <div class="row">
    <button class="button" onclick={readClipboard}><ClipboardPaste size={18} />{t('import.clipboard')}</button>
    <button class="button" onclick={readFile}><FolderOpen size={18} />{t('import.file')}</button>
    <button class="button" onclick={() => scan.enterByHand()}><Keyboard size={18} />{t('scan.source.manual')}</button>
  </div>
  {#if opener.text.length > LONGEST_SHOWN}
    <p class="source">
      <FileText size={18} /><span>{opener.fileName ?? t('import.longText')}</span>
      <button class="button plain" onclick={() => opener.read('')}>{t('import.clear')}</button>
    </p>
  {:else}
    <label class="stack">
      <span class="soft">{t('import.help', { megabytes: session.startup.maxImportMegabytes })}</span>
      <textarea
        class="puzzle-text"
        rows="5"
        {@attach focusUnlessTouch}
        spellcheck="false"
        autocapitalize="off"
        value={opener.text}
        onpaste={({ clipboardData: data }) =>
          data && opener.pasted(data.getData('text/plain'), data.getData('text/html'))}
        oninput={(event) => {
          clipboardWasEmpty = false;
          void opener.read(event.currentTarget.value);
        }}></textarea>
    </label>
  {/if}
  {#if clipboardWasEmpty || problems.length}
    <ul class="stack" role="alert">
      {#if clipboardWasEmpty}<li>{t('import.emptyClipboard')}</li>{/if}
      {#each problems as problem, index (index)}<li>{failureWords(problem)}</li>{/each}
      {#if moreProblems}<li>{t('import.moreProblems', { count: moreProblems })}</li>{/if}
    </ul>
  {/if}
  {#if opener.preview?.total}
    {const { total, first, pageSize, puzzles } = $derived(opener.preview)}
    <div class="row found">
      <h3>{t('import.found', { count: total })}</h3>
      {#if total === 1}
        <button class="button primary" onclick={() => opener.openImported(0)}>{t('import.openOnly')}</button>
      {/if}
      {#if total > pageSize}<Pager {first} {pageSize} {total} onchange={(first) => opener.turnTo(first)} />{/if}
    </div>
    {#if total > 1}<SaveList />{/if}
    <div class="tiles">
      {#each puzzles as cells, offset (offset)}
        <PuzzleTile
          {cells}
          title={t('import.open', { number: first + offset + 1 })}
          detail={t('editing.clues', { count: countGivens(cells) })}
          onclick={() => opener.openImported(first + offset)}
        />
      {/each}
    </div>
  {/if}
  <Switch
    label={t('import.preferClipboard.label')}
    detail={t('import.preferClipboard.help')}
    checked={session.preferences.preferClipboard}
    onchange={(preferClipboard) => session.prefer({ preferClipboard })}
  />
</Sheet>

<style>
  ul {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--elimination) 10%, transparent);
    color: var(--elimination);
    overflow-wrap: anywhere;
  }

  .source {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-1) 0 var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
  }

  .source span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  .found {
    justify-content: space-between;
  }
</style>
