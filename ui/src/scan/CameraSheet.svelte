<!-- @component A desktop camera's live preview and its shutter, or why there is none. -->
<script lang="ts">
  import Camera from '@lucide/svelte/icons/camera';
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import SwitchCamera from '@lucide/svelte/icons/switch-camera';
  import { onMount } from 'svelte';

  import type { CameraPreview } from '../host/bindings/CameraPreview';
  import type { Failure } from '../host/bindings/Failure';
  import { Task } from '../host/task.svelte';
  import { t } from '../i18n/index.svelte';
  import { failureWords } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { jpegAddress } from './pictures';
  import Stage from './Stage.svelte';

  const { scan } = useStudio();
  const watching = new Task();
  let preview = $state.raw<CameraPreview | null>(null);
  let failure = $state.raw<Failure | null>(null);
  const isLive = $derived(preview !== null);
  let camera = 0;
  let shutter = $state<HTMLButtonElement>();

  /** Each call goes on to the next camera, so that a broken one does not hide the rest. */
  async function watch(): Promise<void> {
    preview = failure = null;
    const outcome = await watching.run(
      'watch_camera',
      { camera: camera++ },
      (previews) => (preview = previews.at(-1) ?? preview),
    );
    if (outcome.kind === 'failed') [preview, failure] = [null, outcome.failure];
  }

  onMount(() => {
    void watch();
    return () => watching.cancel();
  });

  $effect(() => {
    if (isLive) shutter?.focus();
  });
</script>

<Stage title={t('scan.source.camera')} help={failure ? '' : t('scan.camera.help')} onclose={() => scan.open()}>
  {#if failure}
    <div class="words" role="alert">
      <CameraOff size={36} strokeWidth={1.5} />
      <p>{failureWords(failure)}</p>
    </div>
  {:else if preview}
    <img src={jpegAddress(preview.jpeg)} alt={t('scan.camera.preview')} />
  {:else}
    <p class="words">{t('scan.camera.starting')}</p>
  {/if}
  {#snippet buttons()}
    {#if failure}
      <button class="button" onclick={watch}>{t('scan.camera.retry')}</button>
      <button class="button primary" onclick={() => scan.choose()}>{t('scan.source.file')}</button>
    {:else}
      {#if preview && preview.cameras > 1}
        <button class="button" onclick={watch}><SwitchCamera size={18} />{t('scan.camera.next')}</button>
      {/if}
      <button bind:this={shutter} class="button primary" disabled={!isLive} onclick={() => scan.readFrame()}>
        <Camera size={18} />{t('scan.camera.take')}
      </button>
    {/if}
  {/snippet}
</Stage>

<style>
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .words {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    max-width: 30em;
    padding: var(--space-4);
    color: var(--ink-soft);
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
