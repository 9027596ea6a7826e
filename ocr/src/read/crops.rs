//! Cuts out the cells and levels them for the network. `models/training/cell_data.py` must do the same.

use ninefold_grid::Cell;

use crate::locate::Mesh;
use crate::point::{Point, point};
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

/// On the board, which runs from 0 to 9 each way.
pub fn middle(cell: Cell) -> Point {
    point((cell.index() % 9) as f32 + 0.5, (cell.index() / 9) as f32 + 0.5)
}

/// A cell and a little of its neighbours.
pub struct Crop(Vec<Colour>);

impl Crop {
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: Cell) -> Self {
        let middle = middle(cell);
        let half = point(CROP as f32, CROP as f32) * 0.5;
        Self(pyramid.view(CROP, |place| mesh.at(middle + (place - half) * (1.0 / CELL_IN_CROP)), |colour| colour))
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

/// A crop, and how to bring its ground near 0 and its ink near 1 whatever their colours.
pub struct Levelled<'a> {
    crop: &'a Crop,
    mean: Colour,
    gain: f32,
    /// How far the ink lay from the ground, in grey levels.
    pub contrast: f32,
}

impl Levelled<'_> {
    /// Red, green and blue, one after another.
    pub fn planes(&self) -> Vec<f32> {
        let mut levels = Vec::with_capacity(3 * CROP * CROP);
        for (channel, mean) in self.mean.into_iter().enumerate() {
            let level = |colour: &Colour| ((colour[channel] - mean) * self.gain).clamp(-LOUDEST, LOUDEST);
            levels.extend(self.crop.0.iter().map(level));
        }
        levels
    }
}

pub fn level(crops: &[Crop; 81]) -> [Levelled<'_>; 81] {
    let shadings = crops.each_ref().map(Shading::of);
    let mut ranked = shadings.each_ref().map(|shading| shading.contrast);
    ranked.sort_by(f32::total_cmp);
    let floor = (ranked[81 - INK_RANK] * FAINTEST).max(LEAST_CONTRAST);
    let polarity = shadings.iter().map(|shading| shading.skew).sum::<f32>().signum();

    std::array::from_fn(|index| {
        let Shading { mean, contrast, skew } = shadings[index];
        let gain = (skew + polarity * OWN_POLARITY).signum() / contrast.max(floor);
        Levelled { crop: &crops[index], mean, gain, contrast }
    })
}
