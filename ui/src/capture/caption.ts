import { conclusionWords, stepName } from '../i18n/words';
import type { Studio } from '../shell/studio';
import { conclusionCounts } from '../tlg/words';

/** Words for under the board, so that a picture says what it shows. */
export interface Caption {
  title: string;
  text: string;
  /** Stands in for a text that would dwarf the board, as a net's does. */
  brief: string;
}

/** Of the step or the TLG result that is on the board, if one is. */
export function captionOf({ session, explainer, tlg }: Studio): Caption | null {
  if (tlg.isActive) {
    const { view, result } = tlg;
    if (!view || !result?.conclusion) return null;
    const sets = [view.truths.notation, result.links.notation].filter(Boolean);
    const title = conclusionCounts(result.eliminations.length, result.placements.length);
    return { title, text: [...sets, `=> ${result.conclusion}`].join('\n'), brief: result.conclusion };
  }
  const step = explainer.offered;
  if (!step) return null;
  const brief = conclusionWords(step);
  return { title: stepName(step.summary), text: session.isStraights ? brief : step.notation, brief };
}
