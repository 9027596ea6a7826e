//! Checks that conclusions follow from *truths*: sets of candidates that must hold a true one.
//!
//! The checker knows no technique and never sees the solution. For each conclusion it assumes the opposite and shows
//! that the truths can no longer all be met without putting two rivals on the board.
//!
//! Start with [`check`], which accepts a [`Claim`] or names its [`Flaw`].
//!
//! ```
//! use ninefold_grid::{Candidate, Cell, Constraint, DigitGrid, Draft};
//! use ninefold_proof::{Claim, check};
//!
//! let givens = DigitGrid::parse(&format!("{:.<81}", ".23456789")).unwrap();
//! let placements = Candidate::parse("1r1c1").unwrap().into();
//! let claim = Claim { placements, truths: vec![Constraint::Cell(Cell::at(0, 0))], ..Claim::default() };
//! assert_eq!(check(&Draft::from_givens(&givens).check()?, &claim), Ok(()));
//! # Ok::<(), ninefold_grid::Conflict>(())
//! ```

mod budget;
mod deadly;
mod premise;
mod search;
mod symmetry;

use ninefold_grid::{Candidate, CandidateSet, Constraint, Position};

use crate::budget::Budget;
pub use crate::deadly::twin;
pub use crate::premise::Premise;
use crate::search::Search;
pub use crate::symmetry::Symmetry;

/// Search nodes allowed for one claim. Ordinary steps take a few dozen.
const NODE_BUDGET: u64 = 20_000_000;

/// What a step concludes, and what that rests on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Claim {
    pub placements: CandidateSet,
    pub eliminations: CandidateSet,
    pub truths: Vec<Constraint>,
    /// Further facts that hold only if the puzzle has exactly one solution, which the caller must know.
    pub premises: Vec<Premise>,
}

/// Why a claim is not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("it concludes nothing")]
    NoConclusion,
    #[error("{0} is not a live candidate")]
    NotLive(Candidate),
    #[error("the conclusion about {0} does not follow from the truths")]
    DoesNotFollow(Candidate),
    #[error("its uniqueness premise does not hold for this puzzle")]
    FalsePremise,
    #[error("the check ran out of its node budget")]
    Incomplete,
}

/// Confirms every conclusion of `claim` in `position`.
pub fn check(position: &Position, claim: &Claim) -> Result<(), Flaw> {
    let live = position.candidates();
    let concluded = claim.placements | claim.eliminations;
    if concluded.is_empty() {
        return Err(Flaw::NoConclusion);
    }
    if let Some(gone) = (concluded - live).first() {
        return Err(Flaw::NotLive(gone));
    }

    let mut budget = Budget::new(NODE_BUDGET);
    let on_board: CandidateSet = position.values().entries().collect();
    let mut truths: Vec<CandidateSet> = claim.truths.iter().map(|truth| truth.members()).collect();
    for premise in &claim.premises {
        truths.extend(premise.truths(position, &mut budget)?);
    }
    let open = truths.into_iter().filter(|truth| !truth.intersects(on_board)).map(|truth| truth & live);
    let mut search = Search::new(open.collect(), budget);

    for placed in claim.placements {
        if search.can_meet_all(live.without(placed), None)? {
            return Err(Flaw::DoesNotFollow(placed));
        }
    }
    for removed in claim.eliminations {
        if search.can_meet_all(live, Some(removed))? {
            return Err(Flaw::DoesNotFollow(removed));
        }
    }
    Ok(())
}
