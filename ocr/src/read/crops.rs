//! Cuts out the cells and levels them for the network. `models/training/cell_data.py` must do the same.

use ninefold_grid::Cell;

use crate::locate::Mesh;
use crate::point::point;
use crate::pyramid::{Colour, Pyramid, luma};

pub const CROP: usize = 48;
pub const CELL_IN_CROP: f32 = 42.0;
/// Leaving this much out on each side keeps clear of the grid's lines.
const RIM: usize = 8;
pub const INNER: usize = CROP - 2 * RIM;
/// A puzzle has at least 17 givens, so the cell of this rank by contrast shows full ink.
const INK_RANK: usize = 12;
/// A cell with less than this share of that contrast stays faint, so that show-through is not taken for a digit.
const FAINTEST: f32 = 0.35;
const LEAST_CONTRAST: f32 = 8.0;
/// How lopsided a cell's shades must be to overrule the board on whether ink is dark or light.
const OWN_POLARITY: f32 = 0.7;
const LOUDEST: f32 = 1.9;

/// A cell and a little of its neighbours.
pub struct Crop(Vec<Colour>);

impl Crop {
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: Cell) -> Self {
        let middle = point((cell.index() % 9) as f32 + 0.5, (cell.index() / 9) as f32 + 0.5);
        let half = point(CROP as f32, CROP as f32) * 0.5;
        Self(pyramid.view(CROP, |place| mesh.at(middle + (place - half) * (1.0 / CELL_IN_CROP))))
    }

    pub fn inner(&self) -> impl Iterator<Item = Colour> + Clone + '_ {
        self.0.chunks(CROP).skip(RIM).take(INNER).flat_map(|row| &row[RIM..RIM + INNER]).copied()
    }
}

struct Shading {
    mean: Colour,
    contrast: f32,
    /// Ink covers less than half of a cell, so it lies on the side of the long tail: this is positive for light ink.
    skew: f32,
}

impl Shading {
    fn of(crop: &Crop) -> Self {
        let count = (INNER * INNER) as f32;
        let mean = [0, 1, 2].map(|channel| crop.inner().map(|colour| colour[channel]).sum::<f32>() / count);
        let shades = crop.inner().map(|colour| luma(colour) - luma(mean));
        let moment = |power: i32| shades.clone().map(|shade| shade.powi(power)).sum::<f32>() / count;
        let skew = moment(3) / (moment(2) + 4.0).powf(1.5);
        Self { mean, contrast: shades.fold(0.0, |most, shade| shade.abs().max(most)), skew }
    }
}

/// The crops as planes of red, green and blue, with the ground near 0 and ink near 1 whatever their colours, and
/// the contrast that each had.
pub fn level(crops: &[Crop; 81]) -> (Vec<f32>, [f32; 81]) {
    let shadings = crops.each_ref().map(Shading::of);
    let contrasts = shadings.each_ref().map(|shading| shading.contrast);
    let mut ranked = contrasts;
    ranked.sort_by(f32::total_cmp);
    let floor = (ranked[81 - INK_RANK] * FAINTEST).max(LEAST_CONTRAST);
    let polarity = shadings.iter().map(|shading| shading.skew).sum::<f32>().signum();

    let mut levels = Vec::with_capacity(81 * 3 * CROP * CROP);
    for (crop, shading) in crops.iter().zip(shadings) {
        let gain = (shading.skew + polarity * OWN_POLARITY).signum() / shading.contrast.max(floor);
        for (channel, mean) in shading.mean.into_iter().enumerate() {
            levels.extend(crop.0.iter().map(|colour| ((colour[channel] - mean) * gain).clamp(-LOUDEST, LOUDEST)));
        }
    }
    (levels, contrasts)
}
