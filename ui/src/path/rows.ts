import type { StepSummary } from '../host/bindings/StepSummary';

export interface Numbered {
  index: number;
  step: StepSummary;
}

export const isSingle = (step: StepSummary): boolean => step.isSingle;

/** Groups a path into rows: each run of routine steps is one row, and every other step a row of its own. */
export function foldRuns(steps: StepSummary[], isRoutine: (step: StepSummary) => boolean): [Numbered, ...Numbered[]][] {
  const rows: [Numbered, ...Numbered[]][] = [];
  steps.forEach((step, index) => {
    const last = rows.at(-1);
    if (last && isRoutine(step) && isRoutine(last[0].step)) last.push({ index, step });
    else rows.push([{ index, step }]);
  });
  return rows;
}
