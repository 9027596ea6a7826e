<!-- @component In place of the pad while asking why a candidate can go: the selected cell's candidates. -->
<script lang="ts">
  import { DIGITS } from '../board/geometry';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { inquiry } = useStudio();
</script>

<div class="controls">
  <div class="digits" role="group" aria-label={t('controls.digits')}>
    {#each DIGITS as digit (digit)}
      <button
        class={['button', { primary: inquiry.asked?.digit === digit }]}
        disabled={!inquiry.choices.includes(digit)}
        onclick={() => inquiry.ask(digit)}
      >
        {digit}
      </button>
    {/each}
  </div>
  <button class="button" onclick={() => inquiry.switchOn(false)}>{t('editing.done')}</button>
</div>

<style>
  .controls {
    display: grid;
    grid-area: controls;
    gap: var(--space-2);
  }

  .digits {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
    gap: var(--space-1);
  }

  .digits button {
    min-width: 0;
    padding: 0;
    font-size: var(--text-l);
  }
</style>
