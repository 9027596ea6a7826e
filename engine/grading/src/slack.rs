use ninefold_grid::{CandidateSet, CellSet, DigitSet, Draft, Position};

/// What a puzzle could do without, each on its own, and still have one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slack {
    /// Clues that could be taken out.
    pub clues: CellSet,
    /// Candidates that a Sukaku rules out and could allow.
    pub candidates: CandidateSet,
}

/// The slack of the puzzle as it was set. Nothing if that has not exactly one solution, or if cancelled.
pub fn slack(position: &Position, cancelled: &dyn Fn() -> bool) -> Option<Slack> {
    let puzzle = position.puzzle();
    let draft = puzzle.to_draft();
    let proper_after = |change: &dyn Fn(&mut Draft)| {
        let mut looser = draft.clone();
        change(&mut looser);
        !cancelled() && looser.check().is_ok_and(|looser| ninefold_brute::count(&looser, 2) == 1)
    };
    if !proper_after(&|_| {}) {
        return None;
    }
    let clues = puzzle.given_cells().iter().filter(|&cell| {
        proper_after(&|looser| {
            looser.set_given(cell, None);
            looser[cell].start = DigitSet::ALL;
        })
    });
    let ruled_out = puzzle.givens().legal_candidates() - puzzle.start();
    let candidates =
        ruled_out.iter().filter(|extra| proper_after(&|looser| looser[extra.cell()].start.insert(extra.digit())));
    let slack = Slack { clues: clues.collect(), candidates: candidates.collect() };
    (!cancelled()).then_some(slack)
}
