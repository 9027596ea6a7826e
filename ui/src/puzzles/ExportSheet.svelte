<!-- @component The board as text, to copy, share, save or add to a collection. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import Save from '@lucide/svelte/icons/save';
  import Share from '@lucide/svelte/icons/share-2';

  import Sheet from '../design/Sheet.svelte';
  import { toaster } from '../design/toast.svelte';
  import { call, clipboard, failureOf, shareText } from '../host';
  import type { Failure } from '../host/bindings/Failure';
  import { type ChosenFile, canWritePicked, pickFile, saveFile } from '../host/files';
  import { phone } from '../host/platform';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { collection } from './collection.svelte';

  /** The extensions by which other programs know a format. */
  const EXTENSIONS: Record<string, string> = { sdm: 'sdm', plain: 'sdk' };

  const { session } = useStudio();
  const formats = $derived(session.isStraights ? session.startup.straights.formats : session.startup.exportFormats);
  const format = $derived(formats.find((id) => id === session.preferences.exportFormat) ?? formats[0] ?? '');
  const written = $derived(call('export', { format }));
  let text = $state('');
  let failure = $state.raw<Failure | null>(null);

  $effect(() => {
    void toaster.attempt(written).then((reply) => (text = reply ?? ''));
  });

  /** `action` gives the words that confirm it, or nothing if the user cancels. Only success closes the sheet. */
  async function deliver(action: (text: string) => Promise<string | null>): Promise<void> {
    failure = null;
    try {
      const confirmation = await action(await written);
      if (!confirmation) return;
      session.sheet = null;
      toaster.show({ text: confirmation });
    } catch (error) {
      failure = failureOf(error);
    }
  }

  async function copy(text: string): Promise<string> {
    await clipboard.write(text);
    return t('export.copied');
  }

  async function save(text: string): Promise<string | null> {
    const name = await saveFile(`${t('export.fileName')}.${EXTENSIONS[format] ?? 'txt'}`, `${text}\n`);
    return name && t('export.saved', { name });
  }

  const share = (text: string): Promise<null> => shareText(text).then(() => null);

  async function append(text: string, file: ChosenFile | null): Promise<string | null> {
    if (file) await collection.add(text, file);
    return file && t('export.appended', { name: file.name });
  }
</script>

<Sheet title={t('export.title')} onclose={() => (session.sheet = null)}>
  <div class="formats" role="group" aria-label={t('export.format')}>
    {#each formats as id (id)}
      <button class="button" aria-pressed={id === format} onclick={() => session.prefer({ exportFormat: id })}>
        {t(`format.${id}`)}
      </button>
    {/each}
  </div>
  <label class="stack">
    <span class="soft">{t(`export.keeps.${format}`)}</span>
    <textarea class="puzzle-text" rows="13" readonly wrap={text.includes('\n') ? 'off' : 'soft'} value={text}
    ></textarea>
  </label>
  <footer class="stack">
    {#if failure}<p role="alert">{failureWords(failure)}</p>{/if}
    <div class="row">
      <button class="button primary" onclick={() => deliver(copy)}><Copy size={18} />{t('export.copy')}</button>
      <button class="button" onclick={() => deliver(save)}><Save size={18} />{t('export.save')}</button>
      {#if phone}
        <button class="button" onclick={() => deliver(share)}><Share size={18} />{t('files.share')}</button>
      {/if}
      {#if canWritePicked}
        <button class="button" onclick={() => deliver(async (text) => append(text, await pickFile()))}>
          <FilePlus size={18} />{t('export.append')}
        </button>
      {/if}
    </div>
    {#if collection.last}
      <button class="button" onclick={() => deliver((text) => append(text, collection.last))}>
        <span>{t('export.appendAgain', { name: collection.last.name })}</span>
      </button>
    {/if}
  </footer>
</Sheet>

<style>
  .formats {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .formats button {
    flex: 1 1 auto;
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  [aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1.5px var(--accent);
    color: var(--accent);
  }

  /* The buttons stay in view while the rest scrolls. */
  footer {
    position: sticky;
    bottom: 0;
    background: var(--surface);
    box-shadow: 0 var(--space-2) 0 var(--space-4) var(--surface);
  }

  footer .button {
    flex: 1 1 auto;
    padding: 0 var(--space-2);
  }

  footer span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  p {
    color: var(--elimination);
    overflow-wrap: anywhere;
  }
</style>
