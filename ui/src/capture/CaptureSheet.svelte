<!-- @component A picture of the board as it is shown, and the ways to take it elsewhere. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import { onMount, tick } from 'svelte';

  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import { toaster } from '../design/toast.svelte';
  import { clipboard, failureOf } from '../host';
  import { saveFile, shareFile } from '../host/files';
  import { phone } from '../host/platform';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { captionOf } from './caption';
  import { PIXELS, type Picture, takePicture } from './picture';

  const studio = useStudio();
  const { session } = studio;
  const caption = captionOf(studio);
  let hasCaption = $state(true);
  const NAME = 'ninefold';
  let picture = $state.raw<Picture | null>(null);
  let preview = $state<string>();
  let problem = $state<string | null>(null);
  let main = $state<HTMLButtonElement>();

  onMount(
    () =>
      void take(true)
        .then(tick)
        .then(() => main?.focus()),
  );

  $effect(() => {
    if (!picture) return;
    const address = URL.createObjectURL(new Blob([picture.png], { type: 'image/png' }));
    preview = address;
    return () => URL.revokeObjectURL(address);
  });

  function take(captioned: boolean): Promise<void> {
    [hasCaption, picture] = [captioned, null];
    const board = document.querySelector<SVGSVGElement>('main svg[role=grid]');
    return attempt(async () => {
      const taken = board && (await takePicture(board, captioned ? caption : null));
      if (hasCaption === captioned) picture = taken;
    });
  }

  /** A failure stays in view until the next try. */
  async function attempt(work: () => Promise<void>): Promise<void> {
    problem = null;
    try {
      await work();
    } catch (error) {
      problem = failureWords(failureOf(error));
    }
  }

  function finish(text?: string): void {
    session.sheet = null;
    if (text) toaster.show({ text });
  }

  async function save(taken: Picture, format: keyof Picture): Promise<void> {
    const kind = { name: format.toUpperCase(), extensions: [format] };
    const name = await saveFile(`${NAME}.${format}`, taken[format], [kind]);
    if (name) finish(t('capture.saved', { name }));
  }

  /** Where the system will not take the picture, it goes to a file instead. */
  async function send(taken: Picture): Promise<void> {
    try {
      await (phone ? shareFile(`${NAME}.png`, taken.png) : clipboard.writeImage(taken.png));
      finish(phone ? undefined : t('capture.copied'));
    } catch {
      problem = t(phone ? 'capture.cannotShare' : 'capture.cannotCopy');
      await save(taken, 'png');
    }
  }

  const using = (act: (taken: Picture) => Promise<void>) => (): void => {
    const taken = picture;
    if (taken) void attempt(() => act(taken));
  };
</script>

<Sheet title={t('places.capture')} onclose={() => finish()}>
  <figure class={{ withSwitch: caption }}>
    <div>
      {#if preview}<img src={preview} alt={t('capture.preview')} />{/if}
    </div>
    <figcaption class="soft">{t('capture.size', { pixels: PIXELS })}</figcaption>
  </figure>
  {#if caption}<Switch label={t('capture.caption')} checked={hasCaption} onchange={take} />{/if}
  {#if problem}<p role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="button primary" disabled={!picture} bind:this={main} onclick={using(send)}>
      {#if phone}<Share size={18} />{t('files.share')}{:else}<Copy size={18} />{t('capture.copy')}{/if}
    </button>
    {#each ['png', 'svg'] as const as format (format)}
      <button class="button" disabled={!picture} onclick={using((taken) => save(taken, format))}>
        <Download size={18} />{t('capture.save', { format: format.toUpperCase() })}
      </button>
    {/each}
  </div>
</Sheet>

<style>
  figure {
    --switch: 0px;

    display: grid;
    justify-items: center;
    gap: var(--space-2);
    margin: 0;
    text-align: center;
  }

  .withSwitch {
    --switch: 60px;
  }

  figure div {
    position: relative;
    width: clamp(120px, 100dvh - 260px - var(--switch), 100%);
    border: 1px solid var(--border);
    background: var(--page);
    aspect-ratio: 1;
  }

  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  p {
    color: var(--elimination);
  }

  button {
    flex: 1 1 auto;
  }

  @media (max-height: 499px) {
    figure div {
      width: clamp(120px, 100dvh - 170px - var(--switch), 100%);
    }
  }

  @media (max-width: 599px) {
    figure div {
      width: clamp(120px, 90dvh - 250px - var(--switch), 100%);
    }

    .primary {
      width: 100%;
    }
  }
</style>
