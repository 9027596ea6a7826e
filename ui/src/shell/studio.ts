import { createContext } from 'svelte';

import { AutoSolver } from '../auto/auto-solver.svelte';
import { Batch } from '../batch/batch.svelte';
import { Creator } from '../create/creator.svelte';
import { Drill } from '../drill/drill.svelte';
import { Explainer } from '../explain/explainer.svelte';
import { Explorer } from '../explorer/explorer.svelte';
import { Grade } from '../grade/grade.svelte';
import { Guide } from '../guide/guide.svelte';
import { Hints } from '../hints/hints.svelte';
import { Hub } from '../hub/hub.svelte';
import { Manual } from '../manual/manual.svelte';
import { Marks } from '../marks/marks.svelte';
import { PathState } from '../path/path.svelte';
import { Previewer } from '../path/previewer.svelte';
import { Input } from '../play/input.svelte';
import { Printing } from '../print/printing.svelte';
import { Opener } from '../puzzles/opener.svelte';
import { Scan } from '../scan/scan.svelte';
import { Backup } from '../shelf/backup.svelte';
import { Shelf } from '../shelf/shelf.svelte';
import { Inquiry } from '../steps/inquiry.svelte';
import { Steps } from '../steps/steps.svelte';
import { Straights } from '../straights/straights.svelte';
import { Timer } from '../timer/timer.svelte';
import { TlgEditor } from '../tlg/editor.svelte';
import { Tours } from '../tours/tours.svelte';
import { Watcher } from '../watch/watcher.svelte';
import type { Session } from './session.svelte';
import type { BoardTool } from './tool';

/** The app's state. Each piece has one owner, whose constructor may use only the pieces made before it. */
export class Studio {
  readonly previewer: Previewer;
  readonly path: PathState;
  readonly input: Input;
  readonly hints: Hints;
  readonly opener: Opener;
  readonly printing: Printing;
  readonly scan: Scan;
  readonly shelf: Shelf;
  readonly backup: Backup;
  readonly tours = new Tours(this);
  readonly timer: Timer;
  readonly guide: Guide;
  readonly hub: Hub;
  readonly manual = new Manual();
  readonly grade: Grade;
  readonly creator: Creator;
  readonly batch: Batch;
  readonly tlg: TlgEditor;
  readonly explorer: Explorer;
  readonly marks: Marks;
  readonly explainer: Explainer;
  readonly steps: Steps;
  readonly inquiry: Inquiry;
  readonly drill: Drill;
  readonly watcher: Watcher;
  readonly autoSolver: AutoSolver;
  readonly straights: Straights;
  /** The earlier a tool stands here, the sooner it gets input and the later it dresses the scene. */
  readonly #tools: BoardTool[];

  constructor(readonly session: Session) {
    this.previewer = new Previewer(session);
    this.path = new PathState(session, this.previewer);
    this.input = new Input(session, this.previewer);
    this.hints = new Hints(session, this.input, this.previewer);
    this.opener = new Opener(session, this.input);
    this.printing = new Printing(session);
    this.scan = new Scan(this);
    this.shelf = new Shelf(this);
    this.backup = new Backup(this);
    this.timer = new Timer(this);
    this.guide = new Guide(this);
    this.hub = new Hub(this);
    this.grade = new Grade(this);
    this.creator = new Creator(this);
    this.batch = new Batch(this);
    this.tlg = new TlgEditor(this);
    this.explorer = new Explorer(this);
    this.marks = new Marks(this);
    this.explainer = new Explainer(this);
    this.steps = new Steps(this);
    this.inquiry = new Inquiry(this);
    this.drill = new Drill(this);
    this.watcher = new Watcher(this);
    this.autoSolver = new AutoSolver(this);
    this.straights = new Straights(this);
    this.#tools = [
      this.watcher,
      this.tlg,
      this.explorer,
      this.marks,
      this.explainer,
      this.inquiry,
      this.steps,
      this.drill,
      this.autoSolver,
      this.straights,
    ];
  }

  /** The tools that suit the puzzle on the board. */
  get tools(): BoardTool[] {
    return this.#tools.filter(({ needsSudoku }) => !(needsSudoku && this.session.isStraights));
  }
}

export const [useStudio, provideStudio] = createContext<Studio>();
