/** The tours of the main screen. */

import { board, named } from './controls';
import { type Tour, borrow, borrowPlay, together } from './tour';

export const quickStart: Tour = (studio) => ({
  restore: borrowPlay(studio),
  tools: [],
  steps: [
    { name: 'board', find: board },
    { name: 'pad', find: named('controls.digits') },
    { name: 'notes', find: named('controls.notes', 'controls.erase', 'controls.undo', 'controls.redo') },
    { name: 'hint', find: () => named('controls.hint', 'hint.apply')().slice(-1) },
    { name: 'sources', find: named('new.button', 'import.button', 'scan.button') },
    { name: 'mode', find: named('mode.label') },
    { name: 'more', find: named('controls.more') },
  ],
});

export const marksTour: Tour = (studio) => {
  const { marks } = studio;
  const restore = together(borrowPlay(studio), marks.lend());
  return {
    restore,
    tools: [marks],
    steps: [
      { name: 'tools', find: named('marks.tools'), show: () => marks.choose('candidates') },
      { name: 'colours', find: named('marks.colours'), show: () => marks.choose('candidates') },
      { name: 'board', find: board, show: () => marks.choose('candidates') },
      { name: 'chain', find: named('marks.tool.chain.short'), show: () => marks.choose('chain') },
      { name: 'explore', find: named('marks.tool.explore.short'), show: () => marks.choose('explore') },
      { name: 'apply', find: named('marks.apply'), show: () => marks.choose('formal') },
    ],
  };
};

export const tlgTour: Tour = ({ session, tlg }) => ({
  restore: together(
    borrow(session, { tab: 'tlg', preferences: { ...session.preferences, mode: 'analyse' } }),
    borrow(tlg, { view: tlg.view && { ...tlg.view, isOn: true }, usesKeypad: false }),
  ),
  tools: [tlg],
  steps: [
    { name: 'switch', find: named('tlg.switch') },
    { name: 'modes', find: named('tlg.mode.label') },
    { name: 'board', find: board },
    { name: 'notation', find: named('tlg.type.label', 'tlg.type.add') },
    { name: 'find', find: named('tlg.find') },
    { name: 'examples', find: named('tlg.library.examples') },
  ],
});
