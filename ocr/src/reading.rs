//! What a scan gives.

use ninefold_grid::{Digit, DigitSet};

use crate::Picture;

/// The `[x, y]` of a grid's top-left, top-right, bottom-right and bottom-left corners, in a [`Picture`]'s pixels.
pub type Corners = [[f32; 2]; 4];

/// A board as it was seen. Its digits may clash.
#[derive(Clone, Debug)]
pub struct Scan {
    /// Row by row, from the top left of the upright puzzle.
    pub cells: [ReadCell; 81],
    /// They may lie a little outside a picture that is cropped to the grid.
    pub corners: Corners,
    /// A square picture of the grid alone, upright and flat: each cell is a ninth of its side.
    pub straightened: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadCell {
    pub content: Content,
    /// From 0 to 1.
    pub confidence: f32,
    /// Worth a look from the user.
    pub unsure: bool,
    /// The rules of Sudoku chose this reading over the one that looked likeliest. Such a cell is also unsure.
    pub repaired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Given(Digit),
    Solved(Digit),
    /// The pencil marks seen, which are none in an empty cell.
    Marks(DigitSet),
}

impl Content {
    pub const EMPTY: Self = Self::Marks(DigitSet::EMPTY);
}
