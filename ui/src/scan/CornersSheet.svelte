<!-- @component The whole picture, with a handle for each corner of the grid and a magnifier on the one in hand. -->
<script lang="ts">
  import { untrack } from 'svelte';

  import { NINE, type Point } from '../board/geometry';
  import type { Photo } from '../host/bindings/Photo';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { isConvex, perspective } from './perspective';
  import { jpegAddress } from './pictures';
  import type { Corners } from './scan.svelte';
  import Stage from './Stage.svelte';

  let { photo }: { photo: Photo } = $props();

  /** A grid that is cropped to its edge has its corners a little outside the picture. */
  const OVERHANG = 0.02;
  const NUDGE = 0.002;
  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  const { scan } = useStudio();
  const address = $derived(jpegAddress(photo.jpeg));
  const within = ([x, y]: Point): Point => [clamp(x), clamp(y)];
  let corners = $state(untrack(() => (photo.corners ?? centredSquare()).map(within) as Corners));
  /** The corner that is dragged or has the focus. */
  let inHand = $state<number | null>(null);
  /** From the pointer to its corner, so that a corner does not jump under a finger. */
  let grip: Point | null = null;
  let frame: HTMLElement;

  const lattice = $derived.by(() => {
    if (!isConvex(corners)) return '';
    const seen = perspective(corners);
    const lines = NINE.slice(1).map((line) => line / 9);
    return lines.map((at) => `M${seen(at, 0)}L${seen(at, 1)}M${seen(0, at)}L${seen(1, at)}`).join('');
  });

  function clamp(along: number): number {
    return Math.max(-OVERHANG, Math.min(1 + OVERHANG, along));
  }

  function centredSquare(): Corners {
    const reach = 0.4 * Math.min(photo.width, photo.height);
    const at = (x: number, y: number): Point => [0.5 + (x * reach) / photo.width, 0.5 + (y * reach) / photo.height];
    return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, index: number, [x, y]: Point): void {
    const [pointerX, pointerY] = pointOf(event);
    [inHand, grip] = [index, [x - pointerX, y - pointerY]];
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent, index: number): void {
    const [x, y] = pointOf(event);
    if (grip && inHand === index) corners[index] = within([x + grip[0], y + grip[1]]);
  }

  function nudge(event: KeyboardEvent, index: number, [x, y]: Point): void {
    const arrow = ARROWS[event.key];
    const length = event.shiftKey ? 10 * NUDGE : NUDGE;
    if (event.key === 'Enter') read();
    else if (arrow) [inHand, corners[index]] = [index, within([x + length * arrow[0], y + length * arrow[1]])];
    else return;
    event.preventDefault();
  }

  const read = (): void => void scan.readWithin(photo, $state.snapshot(corners));
  const back = (): void => void (photo.corners ? scan.resume() : scan.open());
</script>

<Stage
  title={t('scan.corners.title')}
  help={t(photo.corners ? 'scan.corners.help' : 'scan.corners.noGrid')}
  onclose={back}
>
  <div class="frame" bind:this={frame} style:--ratio={photo.width / photo.height}>
    <img src={address} alt={t('scan.corners.photo')} draggable="false" />
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={corners.join(' ')} />
      <path d={lattice} />
    </svg>
    {#each corners as corner, index (index)}
      <button
        class="handle"
        aria-label={t('scan.corners.handle', { number: index + 1 })}
        style:left="{100 * corner[0]}%"
        style:top="{100 * corner[1]}%"
        onpointerdown={(event) => grab(event, index, corner)}
        onpointermove={(event) => drag(event, index)}
        onlostpointercapture={() => (grip = inHand = null)}
        onfocus={() => (inHand = index)}
        onblur={() => (inHand = grip && inHand)}
        onkeydown={(event) => nudge(event, index, corner)}
      ></button>
    {/each}
  </div>
  {#if inHand !== null}
    {const [x, y] = $derived(corners[inHand] ?? [0, 0])}
    <div
      class={['magnifier', { right: x < 0.5 }]}
      role="img"
      aria-label={t('scan.corners.magnifier')}
      style:--ratio={photo.width / photo.height}
    >
      <img src={address} alt="" style:translate="{-100 * x}% {-100 * y}%" />
    </div>
  {/if}
  {#snippet buttons()}
    <button class="button" onclick={back}>{t(photo.corners ? 'common.cancel' : 'scan.another')}</button>
    <button class="button primary" onclick={read}>{t('scan.corners.read')}</button>
  {/snippet}
</Stage>

<style>
  .frame,
  .magnifier {
    /* The margin keeps a handle on the picture's edge within reach. */
    --photo-width: min(100cqw - var(--touch), (100cqh - var(--touch)) * var(--ratio));
    /* On a photo, which is the same in every theme. */
    --guide: #1f6bff;
  }

  .frame {
    position: relative;
    width: var(--photo-width);
    aspect-ratio: var(--ratio);
  }

  .frame img,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon,
  path {
    fill: none;
    stroke: var(--guide);
    vector-effect: non-scaling-stroke;
  }

  polygon {
    fill: var(--guide);
    fill-opacity: 0.08;
    stroke-width: 2;
  }

  path {
    stroke-opacity: 0.55;
  }

  .handle {
    position: absolute;
    width: var(--touch);
    height: var(--touch);
    padding: 8px;
    border-radius: 50%;
    cursor: move;
    touch-action: none;
    translate: -50% -50%;
  }

  .handle::before {
    display: block;
    height: 100%;
    border: 3px solid var(--guide);
    border-radius: 50%;
    background: rgb(255 255 255 / 30%);
    box-shadow: 0 0 0 2px white;
    content: '';
  }

  /* It stands on the other side from the corner, clear of the hand. */
  .magnifier {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
    width: clamp(96px, 34cqmin, 180px);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: 50%;
    background: var(--sunken);
    box-shadow:
      0 0 0 3px white,
      0 2px 12px 3px rgb(0 0 0 / 40%);
    pointer-events: none;
  }

  .right {
    right: var(--space-2);
    left: auto;
  }

  .magnifier img {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(3 * var(--photo-width));
  }

  .magnifier::after {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(var(--guide) 0 0) center / 100% 1px no-repeat,
      linear-gradient(var(--guide) 0 0) center / 1px 100% no-repeat;
    content: '';
  }
</style>
