//! Asks the finder where the middles of cells are.

use crate::ScanError;
use crate::network::{FINDER, sigmoid};
use crate::point::{Point, point};
use crate::pyramid::{Pyramid, luma};

/// The side of the view that the finder takes.
pub const TILE: usize = 384;
/// Its maps have a value for each square of this many pixels.
const STRIDE: usize = 4;
const MAP: usize = TILE / STRIDE;
/// It gives a cell's width as a logarithm of the ratio to this.
const USUAL_WIDTH: f32 = 32.0;
const WEAKEST: f32 = 0.25;
/// Greys that lie this far apart, from black at 0 to white at 1, are ink and paper.
const PLAIN_INK: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Middle {
    pub at: Point,
    pub width: f32,
    /// From 0 to 1.
    pub strength: f32,
    /// The chance that the cell is the middle one of a box.
    pub amid_box: f32,
    /// How plainly something is written there, from 0 to 1.
    pub ink: f32,
}

/// The middles in a view of the picture, strongest first, in the view's pixels.
pub fn find(pyramid: &Pyramid, to_picture: impl Fn(Point) -> Point) -> Result<Vec<Middle>, ScanError> {
    let grey = pyramid.view(TILE, to_picture, |colour| luma(colour) / 255.0);
    let maps = FINDER.run([1, 1, TILE, TILE], &grey)?;
    let [bumps, boxes, widths] = maps.as_chunks::<{ MAP * MAP }>().0 else {
        return Err(ScanError::Model { detail: "the finder gave other than three maps".into() });
    };
    let bumps = bumps.map(sigmoid);

    let mut peaks = Vec::new();
    for (index, &strength) in bumps.iter().enumerate().filter(|&(_, &strength)| strength > WEAKEST) {
        if around(index, 1).all(|other| bumps[other] <= strength) {
            let width = USUAL_WIDTH * widths[index].clamp(-2.0, 1.0).exp();
            let reach = ((width * 0.3 / STRIDE as f32).round() as usize).max(1);
            let (sum, total) = around(index, reach).fold((Point::default(), 0.0), |(sum, total), other| {
                let weight = (bumps[other] - 0.3 * strength).max(0.0);
                (sum + point((other % MAP) as f32 + 0.5, (other / MAP) as f32 + 0.5) * weight, total + weight)
            });
            let at = sum * (STRIDE as f32 / total);
            peaks.push(Middle { at, width, strength, amid_box: sigmoid(boxes[index]), ink: ink(&grey, at, width) });
        }
    }
    peaks.sort_by(|a, b| b.strength.total_cmp(&a.strength));

    let mut middles: Vec<Middle> = Vec::new();
    for peak in peaks {
        if middles.iter().all(|stronger| (stronger.at - peak.at).length() > 0.5 * stronger.width) {
            middles.push(peak);
        }
    }
    Ok(middles)
}

fn ink(grey: &[f32], middle: Point, width: f32) -> f32 {
    let span = |at: f32| (at - 0.2 * width) as usize..((at + 0.2 * width) as usize + 1).min(TILE);
    let levels = span(middle.y).flat_map(|row| span(middle.x).map(move |column| grey[row * TILE + column]));
    let (darkest, lightest) = levels.fold((1.0, 0.0), |(low, high), level| (level.min(low), level.max(high)));
    ((lightest - darkest) / PLAIN_INK).clamp(0.0, 1.0)
}

fn around(index: usize, reach: usize) -> impl Iterator<Item = usize> {
    let span = move |middle: usize| middle.saturating_sub(reach)..(middle + reach + 1).min(MAP);
    span(index / MAP).flat_map(move |row| span(index % MAP).map(move |column| row * MAP + column))
}
