<!-- @component A button for each band. With `chosen` it is a choice that stays; without, each button acts at once. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';

  import { BANDS, bandColour, bandName } from '../grade/bands';
  import { t } from '../i18n/index.svelte';

  interface Props {
    bands?: string[];
    label?: (band: string) => string;
    /** A band of null is Random. */
    chosen?: string | null;
    onpick: (band: string | null) => void;
  }

  let { bands = BANDS, label = bandName, chosen, onpick }: Props = $props();
  const pressed = (band: string | null): boolean | undefined => (chosen === undefined ? undefined : band === chosen);
</script>

<div role="group" aria-label={t('grade.difficulty')}>
  {#each bands as band, rank (band)}
    <button style:--band={bandColour(band)} aria-pressed={pressed(band)} onclick={() => onpick(band)}>
      <b>{label(band)}</b>
      <svg viewBox="0 0 28 14" width="28" height="14" aria-hidden="true">
        {#each bands.keys() as bar (bar)}
          <rect x={5 * bar} y={10 - 2 * bar} width="3" height={4 + 2 * bar} rx="1" opacity={bar <= rank ? 1 : 0.2} />
        {/each}
      </svg>
      <span class="soft">{t(`create.band.${band}`)}</span>
    </button>
  {/each}
  <button class="random" aria-pressed={pressed(null)} onclick={() => onpick(null)}>
    <Shuffle size={16} /><b>{t('create.random')}</b>
    <span class="soft">{t('create.band.random')}</span>
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(130px, 30%), 1fr));
    gap: var(--space-2);
  }

  button {
    --tint: 9%;

    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    min-height: var(--touch);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--band, var(--ink-soft)) var(--tint), var(--surface));
    text-align: start;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--band, var(--accent));
  }

  b {
    font-weight: 620;
  }

  rect {
    fill: var(--band);
  }

  span {
    grid-column: 1 / -1;
    line-height: 1.3;
  }

  .random {
    display: flex;
    grid-column: 1 / -1;
    gap: var(--space-2);
  }

  @media (hover: hover) {
    button:hover {
      --tint: 17%;
    }
  }
</style>
