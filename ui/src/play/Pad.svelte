<!-- @component The nine digit keys. `--key-columns`, `--key-height` and `--key-size` lay them out. -->
<script lang="ts" module>
  export interface Key {
    pressed?: boolean;
    /** The selected cell lacks this candidate. */
    absent?: boolean;
    /** How many of the digit are left to place. */
    left?: number | null;
  }
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';

  import { DIGITS } from '../board/geometry';
  import { longPress } from '../design/long-press';
  import { t } from '../i18n/index.svelte';

  interface Props {
    keyOf: (digit: number) => Key;
    /** The keys write candidates or notes. */
    notes?: boolean;
    /** There is no cell to write in. */
    idle?: boolean;
    onpress: (digit: number) => void;
    onhold?: (digit: number) => void;
  }

  let { keyOf, notes = false, idle = false, onpress, onhold }: Props = $props();
</script>

<div class={['pad', { notes, idle }]} role="group" aria-label={t('controls.digits')}>
  {#each DIGITS as digit (digit)}
    {const { pressed, absent, left = null } = $derived(keyOf(digit))}
    <button
      class={{ absent, done: left === 0 }}
      title={left === null ? undefined : t('play.padLeft', { count: left })}
      aria-pressed={pressed}
      onclick={() => onpress(digit)}
      {@attach onhold && longPress(() => onhold(digit))}
    >
      {digit}
      {#if left !== null}
        <span class="left" aria-hidden="true">
          {#if left}{left}{:else}<Check size={11} strokeWidth={3} />{/if}
        </span>
      {/if}
    </button>
  {/each}
</div>

<style>
  .pad {
    display: grid;
    grid-template-columns: repeat(var(--key-columns, 9), minmax(0, 1fr));
    gap: var(--key-gap, var(--space-1));
  }

  button {
    display: grid;
    place-content: center;
    justify-items: center;
    line-height: 1.05;
    height: var(--key-height, clamp(var(--touch), 7dvh, 58px));
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent);
    font-size: var(--key-size, 1.6rem);
    font-weight: 480;
  }

  .left {
    display: flex;
    height: 1.1em;
    color: var(--ink-soft);
    font-size: var(--left-size, var(--text-xs));
    font-weight: 500;
  }

  [aria-pressed='true'] .left {
    color: inherit;
  }

  .idle button {
    color: var(--ink-soft);
  }

  .notes button {
    border-style: dashed;
    border-color: var(--ink-soft);
    color: var(--ink);
    font-size: var(--text-l);
  }

  .pad button:is(.absent, .done) {
    border-color: var(--border);
    background: none;
    color: var(--ink-soft);
  }

  button:active {
    background: var(--accent-soft);
  }

  .pad button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
    }
  }
</style>
