<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { CUSTOM_COLOURS, PALETTE } from './palette';
  import { colourName } from './words';

  const { marks } = useStudio();
  const colours = $derived([...Object.values(PALETTE), ...marks.preferences.customColours]);

  function keep(colour: string): void {
    marks.prefer({ colour });
    if (colours.includes(colour)) return;
    marks.prefer({ customColours: [...marks.preferences.customColours, colour].slice(-CUSTOM_COLOURS) });
  }
</script>

<div role="group" aria-label={t('marks.colours')}>
  {#each colours as colour (colour)}
    <button
      aria-label={colourName(colour)}
      aria-pressed={colour === marks.colour}
      onclick={() => marks.prefer({ colour })}
    >
      <span style:--colour={colour}></span>
    </button>
  {/each}
  <label title={t('marks.custom')}>
    <span><Plus size={16} /></span>
    <input
      type="color"
      aria-label={t('marks.custom')}
      value={marks.colour}
      onchange={({ currentTarget }) => {
        keep(currentTarget.value);
        // Keys go to the board only while no field has the focus.
        currentTarget.blur();
      }}
    />
  </label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(30px, 1fr));
  }

  button,
  label {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius);
  }

  span {
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--colour);
  }

  [aria-pressed='true'] span {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }

  label span {
    border: 1.5px dashed var(--ink-soft);
    color: var(--ink-soft);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
