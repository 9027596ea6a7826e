//! The mapping from a board to a picture of it: a perspective, and the bends of the paper.

use super::{NEARLY_WHOLE, least_squares};
use crate::point::{Point, point};

/// The terms of a polynomial in two variables, to the fourth degree.
const TERMS: usize = 15;
/// Keeps the bends small where no cell was found to hold them.
const STIFFNESS: f64 = 0.03;
/// Each cell short of a nearly whole grid adds this, since the finder's other middles are then unsteady too.
const STIFFNESS_PER_MISSING_CELL: f64 = 0.03;
/// A middle further than this from the fit, in cells, is left out of the next.
const STRAY: f32 = 0.15;
const CORNERS: [Point; 4] = [point(0.0, 0.0), point(9.0, 0.0), point(9.0, 9.0), point(0.0, 9.0)];

#[derive(Clone, Debug)]
pub struct Mesh {
    /// The fit is made about this point and in this unit, to keep its numbers near 1.
    centre: Point,
    unit: f32,
    perspective: [f32; 8],
    bends: [[f32; TERMS]; 2],
    /// The quarter turns anticlockwise at which the board lies in the fit.
    turns: usize,
    is_mirrored: bool,
}

impl Mesh {
    /// Fits pairs of a place on the board and one in the picture.
    pub fn through(cells: &[(Point, Point)]) -> Option<Self> {
        let first = Self::flat(cells)?.bent(cells)?;
        let slack = STRAY * first.cell_width();
        let kept = Vec::from_iter(cells.iter().copied().filter(|&(from, to)| (first.at(from) - to).length() < slack));
        (kept.len() * 4 >= cells.len() * 3).then(|| Self::flat(&kept)?.bent(&kept)).flatten()
    }

    pub fn within(corners: [Point; 4]) -> Option<Self> {
        Self::flat(&std::array::from_fn::<_, 4, _>(|index| (CORNERS[index], corners[index])))
    }

    /// Where a place on the board, which runs from 0 to 9 each way, lies in the picture.
    pub fn at(&self, place: Point) -> Point {
        let place = (0..self.turns).fold(about_middle(place), |place, _| point(place.y, -place.x));
        let place = if self.is_mirrored { point(-place.x, place.y) } else { place };
        let [a, b, c, d, e, f, g, h] = self.perspective;
        let depth = (g * place.x + h * place.y + 1.0).max(0.1);
        let flat = point(a * place.x + b * place.y + c, d * place.x + e * place.y + f) * (1.0 / depth);
        let terms = powers(place);
        let [x, y] = self.bends.map(|weights| weights.iter().zip(terms).map(|(weight, term)| weight * term).sum());
        self.centre + (flat + point(x, y)) * self.unit
    }

    pub fn corners(&self) -> [Point; 4] {
        CORNERS.map(|corner| self.at(corner))
    }

    pub fn cell_width(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt() / 9.0
    }

    /// Whether the two agree to within half a cell on where the corner cells are.
    pub fn is_near(&self, other: &Self) -> bool {
        let middles = CORNERS.map(|corner| corner * (8.0 / 9.0) + point(0.5, 0.5));
        middles.iter().all(|&middle| (self.at(middle) - other.at(middle)).length() < 0.5 * self.cell_width())
    }

    /// The mesh that shows upright what this one shows so many quarter turns anticlockwise.
    pub fn turned(&self, turns: usize) -> Self {
        Self { turns: (self.turns + turns) % 4, ..*self }
    }

    pub fn mirrored(&self) -> Self {
        Self { is_mirrored: !self.is_mirrored, ..*self }
    }

    fn flat(cells: &[(Point, Point)]) -> Option<Self> {
        let centre = cells.iter().fold(Point::default(), |sum, cell| sum + cell.1) * (1.0 / cells.len() as f32);
        let unit = cells.iter().map(|cell| (cell.1 - centre).length()).sum::<f32>() / cells.len() as f32;
        let rows = cells.iter().flat_map(|&(from, to)| {
            let (Point { x, y }, to) = (about_middle(from), (to - centre) * (1.0 / unit));
            [
                ([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x),
                ([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y),
            ]
        });
        Some(Self {
            centre,
            unit,
            perspective: least_squares::fit(rows, 0.0)?,
            bends: [[0.0; TERMS]; 2],
            turns: 0,
            is_mirrored: false,
        })
    }

    fn bent(self, cells: &[(Point, Point)]) -> Option<Self> {
        let misses =
            cells.iter().map(|&(from, to)| (powers(about_middle(from)), (to - self.at(from)) * (1.0 / self.unit)));
        let stiffness = STIFFNESS + STIFFNESS_PER_MISSING_CELL * NEARLY_WHOLE.saturating_sub(cells.len()) as f64;
        let across = least_squares::fit(misses.clone().map(|(terms, miss)| (terms, miss.x)), stiffness)?;
        let down = least_squares::fit(misses.map(|(terms, miss)| (terms, miss.y)), stiffness)?;
        Some(Self { bends: [across, down], ..self })
    }
}

/// From -1 to 1 across the board.
fn about_middle(place: Point) -> Point {
    place * (1.0 / 4.5) - point(1.0, 1.0)
}

/// A polynomial runs wild beyond its data, so outside the board the bends stay as they are at its edge.
fn powers(place: Point) -> [f32; TERMS] {
    let (x, y) = (place.x.clamp(-1.0, 1.0), place.y.clamp(-1.0, 1.0));
    let (xx, xy, yy) = (x * x, x * y, y * y);
    [1.0, x, y, xx, xy, yy, xx * x, xx * y, x * yy, yy * y, xx * xx, xx * xy, xx * yy, xy * yy, yy * yy]
}
