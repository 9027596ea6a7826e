<!-- @component Every technique, by family and easiest first, narrowed by a search. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';

  import { focusUnlessTouch } from '../design/focus';
  import ScoreChip from '../design/ScoreChip.svelte';
  import { t } from '../i18n/index.svelte';
  import { techniqueName } from '../i18n/words';
  import { useStudio } from '../shell/studio';
  import { isNamedBy, matches, plain } from './matching';

  const { guide } = useStudio();
  const byScore = $derived(guide.entries.toSorted((a, b) => a.score - b.score));

  /** Those that match by name or family, or failing any, those whose page mentions the words. */
  const found = $derived.by(() => {
    const named = byScore.filter((entry) => isNamedBy(guide.query, entry));
    const mentions = ({ id }: { id: string }): boolean =>
      matches(guide.query, t(`technique.${id}.idea`), t(`lesson.${id}.why`), t(`lesson.${id}.spot`));
    return named.length ? named : byScore.filter(mentions);
  });
  const families = $derived([...new Set(found.map(({ family }) => family))]);

  function openBest(event: SubmitEvent): void {
    event.preventDefault();
    const best = found.find(({ id }) => plain(techniqueName(id)) === plain(guide.query)) ?? found[0];
    if (best) guide.open(best.id);
  }
</script>

<form role="search" onsubmit={openBest}>
  <Search size={18} />
  <input
    type="search"
    aria-label={t('guide.search')}
    placeholder={t('guide.search')}
    bind:value={guide.query}
    {@attach focusUnlessTouch}
  />
</form>
<div class="families">
  {#each families as family (family)}
    <section>
      <h3>{t(`family.${family}`)}</h3>
      <ul>
        {#each found.filter((technique) => technique.family === family) as { id, score, tier } (id)}
          <li>
            <button class="hoverable" onclick={() => guide.open(id)}>
              <span>{techniqueName(id)}</span><ScoreChip {score} {tier} />
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {:else}
    <p class="soft">{t('guide.nothing', { query: guide.query })}</p>
  {/each}
</div>

<style>
  form {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-bottom: var(--space-4);
    padding: 0 var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--page);
    color: var(--ink-soft);
  }

  form:focus-within {
    outline: 2px solid var(--accent);
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--touch);
    border: 0;
    outline: none;
    background: none;
    color: var(--ink);
    -webkit-user-select: text;
    user-select: text;
  }

  .families {
    column-gap: var(--space-5);
    columns: 230px;
  }

  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }

  h3 {
    margin-bottom: var(--space-1);
    padding: 0 var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--border);
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    text-align: left;
  }

  @media (pointer: fine) {
    button {
      min-height: 32px;
    }
  }
</style>
