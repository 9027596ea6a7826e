//! Why a digit of the base must also be in a target.
//!
//! n cross houses that lack the digit need n copies of it. With the digit in the base, no cell that sees both base
//! cells has one. If the places that remain outside the targets lie in n-1 houses, they supply only n-1.

use std::ops::ControlFlow;

use ninefold_grid::{CellSet, Constraint, Digit, HouseSet, Position};

use super::base::Base;
pub(super) use crate::anatomy::Count;
use crate::techniques::multi_sector::cover::Uncovered;

impl Count {
    /// No cell may lie in more than two of `houses`, and no base cell in any.
    pub(super) fn new(
        position: &Position,
        base: &Base,
        digit: Digit,
        targets: CellSet,
        houses: HouseSet,
    ) -> Option<Self> {
        let places = position.cells_with(digit);
        let open: HouseSet = houses.iter().filter(|house| house.cells().intersects(places)).collect();
        let remaining = places - base.cells.common_peers() - targets;
        let mut uncovered = Uncovered::from(CellSet::EMPTY);
        for house in open {
            uncovered.doubly |= uncovered.cells & house.cells();
            uncovered.cells |= remaining & house.cells();
        }
        let size = open.len().checked_sub(1)?;
        let cover_from = |allowed| uncovered.try_covers(allowed, size, &mut ControlFlow::Break).break_value();
        let any_cover = cover_from(HouseSet::ALL)?;
        let covers = cover_from(!open).unwrap_or(any_cover);
        // A cross house that is its own cover cancels out.
        Some(Self { digit, cross_houses: open - covers, covers: covers - open })
    }

    pub(super) fn truths(self) -> impl Iterator<Item = Constraint> {
        self.cross_houses.iter().map(move |house| Constraint::InHouse(self.digit, house))
    }
}
