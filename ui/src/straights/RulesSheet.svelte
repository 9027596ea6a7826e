<!-- @component The rules of Straights, each with a row that shows it. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';

  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { session, guide, straights } = useStudio();

  /** `#` is an empty black cell, and `#5` a black cell with a clue. */
  const RULES = {
    compartments: [{ row: '. . . # . . # . .', holds: null }],
    straights: [
      { row: '3 1 2 # 8 9 # 6 5', holds: true },
      { row: '4 1 2 # 8 9 # 6 5', holds: false },
    ],
    repeats: [{ row: '3 1 2 # 8 9 # 4 3', holds: false }],
    clues: [{ row: '3 1 2 #7 8 9 # 6 5', holds: true }],
  };
</script>

<Sheet title={t('straights.kind.straights')} onclose={() => (session.sheet = null)}>
  <ol class="stack">
    {#each Object.entries(RULES) as [rule, examples] (rule)}
      <li class="stack">
        <p>{t(`straights.rules.${rule}`)}</p>
        {#each examples as { row, holds } (row)}
          <div class="example" aria-hidden="true">
            {#each row.split(' ') as cell, index (index)}
              <span class={{ black: cell.startsWith('#') }}>{cell.replace(/[#.]/, '')}</span>
            {/each}
            {#if holds}<Check color="var(--placement)" />{:else if holds === false}<X color="var(--elimination)" />{/if}
          </div>
        {/each}
      </li>
    {/each}
  </ol>
  <p class="soft">{t('straights.rules.habits')}</p>
  <div class="row">
    <button class="button primary" onclick={() => straights.offerNew()}>{t('new.title')}</button>
    <button class="button" onclick={() => guide.openStraights()}>
      <BookOpen size={18} />{t('straights.strategies')}
    </button>
  </div>
</Sheet>

<style>
  ol {
    gap: var(--space-4);
  }

  .example {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 36px)) 32px;
    place-items: center end;
  }

  span {
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    outline: 1px solid var(--line-heavy);
    background: var(--white-cell);
    font-size: var(--text-l);
    font-weight: 560;
    line-height: 1;
  }

  .black {
    background: var(--black-cell);
    color: var(--on-black);
  }
</style>
