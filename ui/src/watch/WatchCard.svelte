<!-- @component The move in view, or how the search ended. -->
<script lang="ts">
  import Card from '../design/Card.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import MethodDot from './MethodDot.svelte';
  import { moveWords, searchName } from './words';

  const { session, watcher } = useStudio();
  const frame = $derived(watcher.frame);
  const last = $derived(frame?.playedInSearch ? frame.working[0] : undefined);
  const TONES = { solved: 'good', 'no-solution': 'bad' } as Record<string, 'good' | 'bad'>;

  /** The words for an ending. "No solution" names its cause where that is not the puzzle. */
  const ending = $derived.by(() => {
    if (frame?.ending === 'unfinished' && !last) return 'nothing';
    if (frame?.ending === 'solved' && session.game.solutions === 'several' && frame.guesses.length)
      return 'one-of-many';
    if (frame?.ending === 'solved' && frame.search === 'complete' && !frame.guesses.length) return 'unique';
    if (frame?.ending !== 'no-solution') return frame?.ending;
    if (session.game.mistake) return 'mistake';
    return frame.guesses.length ? 'wrong-guess' : 'no-solution';
  });
</script>

<!-- A screen reader could not keep up with Fast. -->
<div class={{ idle: !last && !ending }} aria-busy={watcher.running && watcher.speed !== 'slow'}>
  {#if frame && last && ending === 'unfinished'}
    <!-- A round may have only the one move, so the card goes on explaining it. -->
    <Card title={t('watch.ending.unfinished.title')}>
      {#snippet badge()}<span class="soft">{t('watch.moves', { count: frame.playedInSearch })}</span>{/snippet}
      <p>{moveWords(last)}</p>
    </Card>
  {:else if frame?.search && ending}
    <Card title={t(`watch.ending.${ending}.title`)} tone={TONES[frame.ending ?? '']}>
      <p>{t(`watch.ending.${ending}.text`, { search: searchName(frame.search), moves: frame.playedInSearch })}</p>
    </Card>
  {:else if frame && last}
    <Card title={searchName(last.method)}>
      {#snippet badge()}
        <MethodDot method={last.method} />
        {#if frame.guesses.length}<span class="soft">{t('watch.guesses', { count: frame.guesses.length })}</span>{/if}
      {/snippet}
      <p>{moveWords(last)}</p>
    </Card>
  {:else}
    <Card title={t('watch.title')}><p>{t('watch.how')}</p></Card>
  {/if}
</div>

<style>
  div {
    display: grid;
    margin-bottom: var(--gap);
  }

  /* Room for two lines, so that the buttons beside the card stay still as the moves go by. */
  p {
    min-height: 2.9em;
  }

  span {
    margin-left: auto;
  }

  /* Where room is short, the searches themselves come first. */
  @container (max-height: 235px) {
    .idle {
      display: none;
    }
  }

  @container (max-height: 80px) {
    p {
      min-height: 0;
    }
  }

  @media (min-aspect-ratio: 1/1) and (min-height: 720px) {
    div {
      margin: var(--space-2) 0 0;
    }
  }
</style>
