//! The obvious solver, kept as the oracle for the fast one.

use ninefold_grid::{Constraint, DigitGrid, Position};

/// Up to `limit` solutions.
pub(crate) fn solutions(position: &Position, limit: usize) -> Vec<DigitGrid> {
    let mut found = Vec::new();
    search(position, Constraint::all().filter(|open| !is_met(position, *open)).collect(), limit, &mut found);
    found
}

fn is_met(position: &Position, constraint: Constraint) -> bool {
    position.values().entries().any(|entry| entry.constraints().contains(&constraint))
}

/// Tries each way to meet the open constraint that has the fewest.
fn search(position: &Position, open: Vec<Constraint>, limit: usize, found: &mut Vec<DigitGrid>) {
    if found.len() >= limit {
        return;
    }
    let Some(&tightest) = open.iter().min_by_key(|&&constraint| position.members(constraint).len()) else {
        return found.push(*position.values());
    };
    for candidate in position.members(tightest) {
        let mut next = position.clone();
        next.place(candidate);
        let met = candidate.constraints();
        search(&next, open.iter().copied().filter(|constraint| !met.contains(constraint)).collect(), limit, found);
    }
}
