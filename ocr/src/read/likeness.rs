//! How like a group of digits another one looks.

use ninefold_grid::CellSet;

use super::look::Look;
use super::statistics::middle_and_spread;
use crate::pyramid::luma;

/// The least spread that each trait is taken to have.
const NOISE: [f32; 5] = [0.025, 0.025, 0.04, 0.08, 0.035];

/// The middle and the spread of each trait.
pub struct Likeness([(f32, f32); 5]);

impl Likeness {
    pub fn of(looks: &[Look; 81], cells: CellSet) -> Self {
        Self(std::array::from_fn(|index| {
            let (middle, spread) = middle_and_spread(cells.iter().map(|cell| traits(&looks[cell.index()])[index]));
            (middle, (1.5 * spread).max(NOISE[index]))
        }))
    }

    /// The negative log likelihood under heavy-tailed distributions, so that no one trait decides.
    pub fn distance(&self, look: &Look) -> f32 {
        let each = self.0.iter().zip(traits(look)).zip(NOISE);
        each.map(|(((middle, spread), value), noise)| {
            2.0 * (((value - middle) / spread).powi(2) / 3.0).ln_1p() + (spread / noise).ln()
        })
        .sum()
    }
}

/// Colours are shares of the brighter of ink and paper, which cancels shadows.
fn traits(look: &Look) -> [f32; 5] {
    let light = luma(look.ground).max(luma(look.ink)).max(1.0);
    let [red, blue] = look.hue();
    [red / light, blue / light, look.contrast() / light, look.weight, look.height]
}
