//! Measures how a digit is drawn, whichever digit it is.

use super::crops::{CELL_IN_CROP, Crop, INNER};
use super::opinion::Opinion;
use super::statistics::median;
use crate::pyramid::{Colour, luma};

/// Even a thin 1 has this many pixels of ink for each pixel of half its height.
const INK_PER_REACH: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ink: Colour,
    pub ground: Colour,
    /// Logarithms, so that a gap is a ratio.
    pub weight: f32,
    pub height: f32,
}

impl Look {
    pub fn of(crop: &Crop, opinion: &Opinion) -> Self {
        let mut pixels: Vec<Colour> = crop.inner().collect();
        // The rim of this part is ground even behind a very bold digit.
        let on_rim = |index: &usize| [index % INNER, index / INNER].iter().any(|at| !(4..INNER - 4).contains(at));
        let rim = (0..pixels.len()).filter(on_rim);
        let ground = [0, 1, 2].map(|channel| median(rim.clone().map(|index| pixels[index][channel])));

        // Files keep brightness sharp and smear colour, so the strokes are found by brightness. They pass near the
        // middle, where an arrow or a ring seldom does.
        let reach = (opinion.height * CELL_IN_CROP / 2.0).clamp(5.0, 13.0);
        let is_near = |at: usize, reach: f32| (at as f32 + 0.5 - INNER as f32 / 2.0).abs() < reach;
        let mut indices = 0..;
        pixels.retain(|_| {
            indices.next().is_some_and(|at| is_near(at % INNER, 0.8 * reach) && is_near(at / INNER, reach))
        });
        let depth = |colour: &Colour| (luma(*colour) - luma(ground)).abs();
        pixels.sort_by(|a, b| depth(b).total_cmp(&depth(a)));
        pixels.truncate((INK_PER_REACH * reach) as usize);
        let ink = [0, 1, 2].map(|channel| median(pixels.iter().map(|colour| colour[channel])));
        Self { ink, ground, weight: opinion.weight, height: opinion.height.ln() }
    }

    /// The ink's colour apart from its brightness: how much redder and how much bluer than grey it is.
    pub fn hue(&self) -> [f32; 2] {
        [self.ink[0] - luma(self.ink), self.ink[2] - luma(self.ink)]
    }

    pub fn contrast(&self) -> f32 {
        (luma(self.ink) - luma(self.ground)).abs()
    }
}
