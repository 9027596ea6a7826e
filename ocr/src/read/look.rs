//! Measures how a digit is drawn, whichever digit it is.

use super::crops::{Crop, INNER};
use crate::pyramid::{Colour, luma};

/// The pixels furthest from the ground that are taken as pure ink.
const INK_PIXELS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub ink: Colour,
    pub ground: Colour,
    /// In the crop's pixels.
    pub stroke: f32,
    pub height: f32,
}

impl Look {
    pub fn of(crop: &Crop) -> Self {
        let mut pixels: Vec<Colour> = crop.inner().collect();
        // The rim of this part is ground even behind a very bold digit.
        let on_rim = |index: &usize| [index % INNER, index / INNER].iter().any(|at| !(4..INNER - 4).contains(at));
        let ground = [0, 1, 2].map(|channel| {
            let mut levels = Vec::from_iter((0..pixels.len()).filter(on_rim).map(|index| pixels[index][channel]));
            let middle = levels.len() / 2;
            *levels.select_nth_unstable_by(middle, f32::total_cmp).1
        });
        // Files keep brightness sharp and smear colour, so the strokes are measured by brightness.
        let depth = |colour: &Colour| (luma(*colour) - luma(ground)).abs();
        let depths: Vec<f32> = pixels.iter().map(depth).collect();
        pixels.select_nth_unstable_by(INK_PIXELS, |a, b| depth(b).total_cmp(&depth(a)));
        let ink = [0, 1, 2].map(|c| pixels[..INK_PIXELS].iter().map(|colour| colour[c]).sum::<f32>() / INK_PIXELS as f32);

        let full = depth(&ink).max(1.0);
        let cover = |x: usize, y: usize| ((depths[y * INNER + x] / full - 0.2) / 0.6).clamp(0.0, 1.0);
        let (mut area, mut outline, mut height) = (0.0, 0.0, 0.0);
        for y in 1..INNER {
            for x in 1..INNER {
                area += cover(x, y);
                outline += (cover(x, y) - cover(x - 1, y)).hypot(cover(x, y) - cover(x, y - 1));
            }
            height += (0..INNER).map(|x| cover(x, y)).fold(0.0, f32::max);
        }
        // A stroke has two sides.
        Self { ink, ground, stroke: 2.0 * area / f32::max(outline, 1.0), height }
    }

    /// The ink's colour apart from its brightness: how much redder and how much bluer than grey it is.
    pub fn hue(&self) -> [f32; 2] {
        [self.ink[0] - luma(self.ink), self.ink[2] - luma(self.ink)]
    }

    pub fn contrast(&self) -> f32 {
        (luma(self.ink) - luma(self.ground)).abs()
    }
}
