/** Every screen of the app and the way to it, in either language, for the checks that hold on all of them. */

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { ROOT } from '../support';
import { expect } from './app';

/** Made by the project's generator. It needs several chains. */
const CHAINS = '.43....968..9.3...25..7....682..5......6.4......2..685....6..59...8.2..112....84.';
/** Made by the project's Straights generator. */
export const STRAIGHTS = '..ih#a....4..........3..72##.......#a...#.5.##.71..34##....28.5..3.........#f##..';

const more = (words) => ['controls.more', words];
const tour = (name) => [...more('hub.title'), 'hub.page.learn', `tour.${name}.title`, 'tour.next'];
const analyse = (tab) => ['mode.analyse', `tabs.${tab}`];
/** Goes on from the screen before. Any other way starts at the board, in Play. */
const THEN = Symbol('then');

const sees = (selector) => (_, page) => expect(page.locator(selector).first()).toBeVisible({ timeout: 60_000 });
const first = (selector) => (_, page) => page.locator(selector).first().tap();
const cell = (index) => (app) => app.cell(index).tap();
const keys = (text) => (_, page) => page.keyboard.type(text);
const search = (text) => (_, page) => page.getByRole('searchbox').fill(text);

const offerPicture = async (app) => app.files.choose('board.png', await app.board.screenshot());

/** A step is a function, or the catalogue key of a button, tab or switch to press. */
export const SCREENS = {
  play: [(app) => app.paste(CHAINS), (app) => expect(app.cell(1)).toHaveAttribute('aria-label', /4$/), cell(0)],
  mistake: [THEN, keys('1'), sees('article.bad')],
  new: ['new.button', sees('dialog [role=note]')],
  hint: ['controls.undo', 'controls.hint', 'hint.whichTechnique'],
  step: [THEN, 'hint.showStep'],
  explanation: [THEN, 'explain.open'],
  filter: [keys('f')],
  marks: ['tabs.marks'],
  editing: more('status.edit'),
  'auto-solve': more('auto.title'),
  import: ['import.button'],
  more: ['controls.more'],
  settings: [THEN, 'settings.title'],
  tools: more('play.tools'),
  save: more('shelf.saveTitle'),
  export: more('export.title'),
  capture: [...more('places.capture'), sees('dialog img')],
  print: [...more('print.title'), sees('dialog img')],
  techniques: more('techniques.title'),
  restore: [...more('hub.title'), 'hub.page.restore'],
  tasks: [THEN, 'hub.page.tasks'],
  appearance: [THEN, 'hub.page.settings', sees('dialog pre')],
  about: [THEN, 'hub.page.about'],
  licence: [THEN, first('details:nth-child(2) summary'), first('details details summary'), sees('details pre')],
  learn: [THEN, 'hub.page.learn'],
  keys: [THEN, 'keys.title'],
  manual: [THEN, 'common.close', 'manual.title', sees('dialog .manual a')],
  'manual page': [THEN, first('dialog .manual a'), sees('dialog .manual section + section')],
  'manual search': [THEN, search('Ctrl'), sees('dialog mark')],
  tour: tour('start'),
  'marks tour': tour('marks'),
  'scan tour': tour('scan'),
  'tlg tour': tour('tlg'),
  scan: ['scan.button'],
  camera: [THEN, 'scan.source.camera', sees('dialog [role=alert]')],
  'scan review': [offerPicture, 'scan.button', 'scan.source.file', sees('dialog [role=grid]')],
  'manual entry': ['scan.button', 'scan.source.manual', sees('dialog [role=grid]')],
  guide: more('places.guide'),
  lesson: [THEN, 'technique.skyscraper.name', sees('dialog svg.thumbnail')],
  puzzles: [...more('places.shelf'), sees('dialog li')],
  details: [THEN, first('dialog li button[aria-label]:not(:has(svg.thumbnail))')],
  score: [THEN, 'shelf.tab.score'],
  backup: [THEN, 'shelf.tab.backup'],
  drills: more('places.create'),
  pattern: [THEN, 'tabs.pattern'],
  batch: [THEN, 'tabs.batch'],
  path: [...analyse('path'), sees('.list-panel .list li')],
  preview: [THEN, keys(']'), sees('article footer')],
  watch: [...analyse('path'), 'watch.open', 'watch.search.box-search.name', 'watch.stop'],
  searches: [THEN, 'watch.searches', sees('dialog [role=group]')],
  steps: [...analyse('steps'), sees('.list-panel .fold')],
  inquiry: [THEN, 'inquiry.title'],
  'marks tab': analyse('marks'),
  grade: analyse('grade'),
  'tlg off': analyse('tlg'),
  'tlg grid': [THEN, 'tlg.grid.title'],
  'tlg examples': [...analyse('tlg'), 'tlg.library.examples'],
  tlg: [THEN, 'tlg.example.x-wing.title', 'tlg.find', sees('[role=grid] .elimination')],
  'tlg case': [THEN, 'tlg.saveOrShare'],
  'tlg library': [THEN, 'tlg.library.records'],
  drill: [...more('places.create'), 'tabs.drills', 'technique.hidden-single.name', sees('main:not(:has(~ dialog))')],
  straights: [(app) => app.paste(STRAIGHTS), (app) => expect(app.cell(2)).toHaveAttribute('aria-label', /9$/)],
  'straights hint': [THEN, 'controls.hint', 'hint.whichTechnique', 'hint.showStep'],
  'straights path': [...analyse('path'), sees('.list-panel .list li')],
  'straights editor': more('status.edit'),
  'straights rules': more('straights.kind.straights'),
  'straights guide': [THEN, 'straights.strategies'],
  'straights lesson': [THEN, 'technique.straights-sure-candidates.name', sees('dialog svg.thumbnail')],
  'new straights': ['new.button', sees('dialog svg.thumbnail')],
};

export function wordsOf(language) {
  const folder = join(ROOT, 'ui/src/i18n', language);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'));
  const catalogues = files.map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
  return (key) => catalogues.map((all) => key.split('.').reduce((part, name) => part?.[name], all)).find(Boolean);
}

/** Calls `check` on each screen. The page's locale must be `language`. */
export async function visitScreens(app, page, language, check) {
  const words = wordsOf(language);

  // Found anew at each try, since a sheet may still be closing.
  const front = page.locator('main, dialog[open]').last();

  async function press(key) {
    // A name may go on with a detail, as "Skyscraper" does with its score.
    const name = new RegExp(`^${words(key).replace(/[?.()+]/g, '\\$&')}( |…|$)`);
    const [button, tab, toggle] = ['button', 'tab', 'switch'].map((role) => front.getByRole(role, { name }));
    await button.or(tab).or(toggle).first().tap();
  }

  async function returnToBoard() {
    const back = page.getByLabel(words('back.closes').split('{{')[0]);
    do await page.keyboard.press('Escape');
    while (await back.count());
    await press('mode.play');
  }

  for (const [name, steps] of Object.entries(SCREENS)) {
    if (steps[0] !== THEN) await returnToBoard();
    for (const step of steps) {
      if (step !== THEN) await (typeof step === 'string' ? press(step) : step(app, page));
    }
    await check(name);
  }
}
