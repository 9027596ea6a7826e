import type { PathText } from '../host/bindings/PathText';
import { t } from '../i18n/index.svelte';
import { stepName } from '../i18n/words';
import { foldRuns, isSingle } from './rows';

/** A path as it is posted: the grid in a code block, then a numbered line for each step or run of singles. */
export function forumText({ grid, steps }: PathText, solved: boolean): string {
  const rows = foldRuns(
    steps.map(({ summary }) => summary),
    isSingle,
  );
  const lines = rows.map((row, number) => {
    const [{ index, step }] = row;
    if (!step.isSingle) return `${stepName(step)}: ${steps[index]?.notation.replaceAll('\n', '\n   ')}`;
    if (solved && number > 0 && number === rows.length - 1) return t('path.forum.singlesToTheEnd');
    return t('path.forum.singles', { placements: row.map(({ step }) => step.conclusion).join(', ') });
  });
  const numbered = lines.map((line, index) => `${index + 1}. ${line}`);
  return ['[code]', grid.trimEnd(), '[/code]', ...numbered, ...(solved ? [] : [t('path.forum.stuck')]), ''].join('\n');
}
