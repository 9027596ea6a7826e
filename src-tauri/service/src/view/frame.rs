//! One moment of a search that is being watched.

use ninefold_grading::{Action, Eliminating, Ending, Move, Placing, Timeline};
use ninefold_grid::{CandidateSet, Cell, Constraint, Position};
use ninefold_logic::{Drawing, Role};
use serde::Serialize;
use ts_rs::TS;

use super::drawing::DrawingView;
use super::{CandidateView, CellView, candidates, cells, digits, houses};
use crate::solving::SearchId;

const MOVES_LISTED: usize = 100;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FrameView {
    /// The board after the last move, except that what it removed is still there to be struck out.
    cells: Vec<CellView>,
    found_by: Vec<Option<SearchId>>,
    /// The guesses on which the board rests, oldest first.
    guesses: Vec<CandidateView>,
    drawing: DrawingView,
    /// The latest moves, last first.
    working: Vec<MoveView>,
    played: usize,
    /// More than `played` whenever there is a next move.
    known: usize,
    search: Option<SearchId>,
    /// How many of that search's moves have been played.
    played_in_search: usize,
    ending: Option<SearchEnding>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum SearchEnding {
    Solved,
    Unfinished,
    NoSolution,
    SeveralSolutions,
    TooLong,
}

#[derive(Serialize, TS)]
struct MoveView {
    /// Counted from 1.
    number: usize,
    method: SearchId,
    reason: MoveReason,
    eliminations: Vec<CandidateView>,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum MoveReason {
    OnlyDigit { entry: CandidateView, after: Option<CandidateView> },
    OnlyPlace { entry: CandidateView, house: usize },
    BruteForce { entry: CandidateView },
    Confined { digit: u8, within: usize, crossing: usize },
    Subset { house: usize, cells: Vec<usize>, digits: Vec<u8> },
    Fish { digit: u8, base: Vec<usize>, cover: Vec<usize> },
    Guess { entry: CandidateView, options: Vec<u8> },
    NoDigit { cell: usize },
    NoPlace { digit: u8, house: usize },
    Backtrack { entry: CandidateView },
}

impl FrameView {
    pub(crate) fn new(timeline: &Timeline) -> Self {
        let (board, played, last) = (timeline.board(), timeline.played(), timeline.last_move());
        let mut shown = board.position().to_draft();
        for struck in last.map_or(CandidateSet::EMPTY, |(last, _)| eliminations(last.action)) {
            shown[struck.cell()].removed.remove(struck.digit());
        }
        let drawing = last.map(|(last, before)| drawing(last.action, before)).unwrap_or_default();
        let cut_short = (played.len() == Timeline::MOST_MOVES).then_some(SearchEnding::TooLong);
        Self {
            cells: CellView::all(&shown),
            found_by: Cell::ALL.map(|cell| board.found_by(cell).map(SearchId::from)).into(),
            guesses: board.guesses().map(CandidateView::from).collect(),
            drawing: DrawingView::new(&drawing, shown.candidates()),
            working: played.iter().enumerate().rev().take(MOVES_LISTED).map(MoveView::new).collect(),
            played: played.len(),
            known: timeline.known_moves(),
            search: timeline.search().map(|(search, _)| search.into()),
            played_in_search: timeline.search().map_or(0, |(_, moves)| moves),
            ending: timeline.ending().map(SearchEnding::from).or(cut_short),
        }
    }
}

impl From<Ending> for SearchEnding {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Solved => Self::Solved,
            Ending::Unfinished => Self::Unfinished,
            Ending::NoSolution => Self::NoSolution,
            Ending::SeveralSolutions => Self::SeveralSolutions,
        }
    }
}

impl MoveView {
    fn new((index, made): (usize, &Move)) -> Self {
        Self {
            number: index + 1,
            method: made.method.into(),
            reason: made.action.into(),
            eliminations: candidates(eliminations(made.action)),
        }
    }
}

impl From<Action> for MoveReason {
    fn from(action: Action) -> Self {
        match action {
            Action::Place(entry, Placing::OnlyDigit { after }) => {
                Self::OnlyDigit { entry: entry.into(), after: after.map(CandidateView::from) }
            }
            Action::Place(entry, Placing::OnlyPlace(house)) => {
                Self::OnlyPlace { entry: entry.into(), house: house.index() }
            }
            Action::Place(entry, Placing::BruteForce) => Self::BruteForce { entry: entry.into() },
            Action::Eliminate(_, Eliminating::Confined { digit, within, crossing }) => {
                Self::Confined { digit: digit.value(), within: within.index(), crossing: crossing.index() }
            }
            Action::Eliminate(_, Eliminating::NakedSubset { house, cells: members, digits: held }) => {
                Self::Subset { house: house.index(), cells: cells(members), digits: digits(held) }
            }
            Action::Eliminate(_, Eliminating::Fish { digit, base, cover }) => {
                Self::Fish { digit: digit.value(), base: houses(base), cover: houses(cover) }
            }
            Action::Guess { guess, options } => Self::Guess { entry: guess.into(), options: digits(options) },
            Action::DeadEnd(Constraint::Cell(cell)) => Self::NoDigit { cell: cell.index() },
            Action::DeadEnd(Constraint::InHouse(digit, house)) => {
                Self::NoPlace { digit: digit.value(), house: house.index() }
            }
            Action::Backtrack { guess } => Self::Backtrack { entry: guess.into() },
        }
    }
}

fn eliminations(action: Action) -> CandidateSet {
    match action {
        Action::Eliminate(victims, _) => victims,
        Action::Backtrack { guess } => guess.into(),
        Action::Place(..) | Action::Guess { .. } | Action::DeadEnd(_) => CandidateSet::EMPTY,
    }
}

/// Where the search looked, and the digits that ruled out the alternatives.
fn drawing(action: Action, before: &Position) -> Drawing {
    let witnesses = Drawing::default().with_cells(action.witnesses(before), Role::Cover);
    match action {
        Action::Place(_, Placing::OnlyPlace(house)) | Action::DeadEnd(Constraint::InHouse(_, house)) => {
            witnesses.with_houses(house, Role::Base)
        }
        Action::Eliminate(_, Eliminating::Confined { digit, within, crossing }) => witnesses
            .with_houses(within, Role::Base)
            .with_houses(crossing, Role::Cover)
            .with_candidates(before.live(digit, within.cells()), Role::Base),
        Action::Eliminate(_, Eliminating::NakedSubset { house, cells, digits }) => witnesses
            .with_houses(house, Role::Cover)
            .with_cells(cells, Role::Base)
            .with_candidates(before.live(digits, cells), Role::Base),
        Action::Eliminate(_, Eliminating::Fish { digit, base, cover }) => witnesses
            .with_houses(base, Role::Base)
            .with_houses(cover, Role::Cover)
            .with_candidates(before.live(digit, base.cells()), Role::Base),
        Action::Place(..) | Action::Guess { .. } | Action::DeadEnd(_) | Action::Backtrack { .. } => witnesses,
    }
}
