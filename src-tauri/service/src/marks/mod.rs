//! Commands for manual marks and the chain explorer.

mod view;

use ninefold_grid::CandidateSet;
use ninefold_logic::{Family, Settings, Solver, Technique};
use ninefold_marks::{DrawnLink, Premise, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::view::{NetView, VerdictView};
use crate::commands::commands;
use crate::game::{Board, Colour, GameId, Marks, Slot};
use crate::view::GameView;
use crate::{Failure, Service, straights};

commands! {
    MarksRequest => MarksReplies;
    SetMarks: set_marks(game: GameId, marks: Box<Marks>) -> ();
    ApplyMarks: apply_marks(clear_easy_steps: bool) -> MarksApplied;
    CheckChain: check_chain() -> Option<VerdictView>;
    ExploreChains: explore_chains(roots: Vec<NetRoot>, within_cells: bool) -> Option<Vec<NetView>>;
}

/// Part of the preferences, and stored with them.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct MarkPreferences {
    /// The one last chosen.
    tool: MarkTool,
    /// Until one is chosen, the palette's first.
    colour: Option<Colour>,
    custom_colours: Vec<Colour>,
    clear_easy_steps: bool,
    links_within_cells: bool,
}

impl Default for MarkPreferences {
    fn default() -> Self {
        Self {
            tool: MarkTool::Candidates,
            colour: None,
            custom_colours: Vec::new(),
            clear_easy_steps: false,
            links_within_cells: true,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum MarkTool {
    Cells,
    Candidates,
    Circles,
    Provisional,
    Formal,
    Chain,
    Construction,
    Regions,
    Blocks,
    Explore,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MarksApplied {
    game: GameView,
    removed: usize,
    easy_steps: usize,
}

/// The candidate that a net starts from, taken to be true (`on`) or false.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub(crate) struct NetRoot {
    slot: Slot,
    on: bool,
}

impl Service {
    /// Marks are no change to the board, so a hint or a path stays valid.
    pub(crate) fn set_marks(&self, game: GameId, marks: Box<Marks>) -> Result<(), Failure> {
        let mut session = self.session();
        if session.game.id != game {
            return Err(Failure::Stale);
        }
        session.game.marks = *marks;
        session.game.cleared = false;
        self.autosave.send_game(&session.game, session.revision);
        Ok(())
    }

    /// Removes the live candidates that have a formal elimination, and takes any easy steps, all as one move.
    pub(crate) fn apply_marks(&self, clear_easy_steps: bool) -> Result<MarksApplied, Failure> {
        let (mut removed, mut easy_steps) = (CandidateSet::EMPTY, 0);
        let game = self.change_game(|session| {
            let game = &mut session.game;
            if clear_easy_steps {
                game.mark_helped();
            }
            removed = Slot::set_of(&game.marks.formal) & game.board.candidates();
            game.play(|board| {
                board.eliminate(removed);
                if clear_easy_steps {
                    easy_steps = take_easy_steps(board)?;
                }
                Ok(())
            })?;
            game.marks.formal.retain(|&slot| !removed.contains(slot.into()));
            Ok(())
        })?;
        Ok(MarksApplied { game, removed: removed.len(), easy_steps })
    }

    /// Judges the chain links of the game's marks. Nothing if two digits on the board clash.
    pub(crate) fn check_chain(&self) -> Result<Option<VerdictView>, Failure> {
        let marks = self.session().game.marks.clone();
        let chain = marks.links.iter().filter(|link| !link.construction);
        let links: Vec<DrawnLink> =
            chain.map(|link| DrawnLink { from: link.from.into(), to: link.to.into(), strong: link.strong }).collect();
        let blocks: Vec<CandidateSet> = marks.blocks.iter().map(|block| Slot::set_of(&block.members)).collect();
        Ok(self.rules().map(|rules| VerdictView::new(ninefold_marks::check(&rules, &links, &blocks), &links)))
    }

    /// Nothing if two digits on the board clash.
    pub(crate) fn explore_chains(
        &self,
        roots: Vec<NetRoot>,
        within_cells: bool,
    ) -> Result<Option<Vec<NetView>>, Failure> {
        let premises: Vec<Premise> =
            roots.iter().map(|root| Premise { candidate: root.slot.into(), on: root.on }).collect();
        let nets = |rules| ninefold_marks::spread(&rules, &premises, within_cells).iter().map(NetView::new).collect();
        Ok(self.rules().map(nets))
    }

    fn rules(&self) -> Option<Rules> {
        let board = &self.session().game.board;
        match board.sudoku() {
            Ok(draft) => draft.check().ok().map(|position| Rules::sudoku(&position)),
            Err(_) => straights::link_rules(board),
        }
    }
}

/// Singles, locked candidates and subsets, until none is left. A board with no solution has none. Tells how many.
fn take_easy_steps(board: &mut Board) -> Result<usize, Failure> {
    let Ok(draft) = board.sudoku() else { return straights::take_easy_steps(board) };
    let Ok(position) = draft.check() else { return Ok(0) };
    let settings = Settings::only(Technique::all().filter(|technique| technique.family() == Family::Basics));
    let path = Solver::new(&position, &settings).path().map_err(Failure::internal)?;
    path.steps().iter().try_for_each(|step| board.apply(step))?;
    Ok(path.steps().len())
}
