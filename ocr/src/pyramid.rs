//! Takes views of a picture at any scale without losing thin lines.

use std::iter;

use image::RgbImage;

use crate::picture::halve;
use crate::point::{Point, point};

pub type Colour = [f32; 3];

pub fn luma(colour: Colour) -> f32 {
    0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]
}

/// A picture and its halvings.
pub struct Pyramid<'a> {
    whole: &'a RgbImage,
    halves: Vec<RgbImage>,
}

impl<'a> Pyramid<'a> {
    pub fn new(whole: &'a RgbImage) -> Self {
        let next = |level: &RgbImage| (level.width().max(level.height()) > 128).then(|| halve(level));
        Self { whole, halves: iter::successors(next(whole), next).collect() }
    }

    pub fn size(&self) -> Point {
        point(self.whole.width() as f32, self.whole.height() as f32)
    }

    pub fn contains(&self, place: Point) -> bool {
        (0.0..self.size().x).contains(&place.x) && (0.0..self.size().y).contains(&place.y)
    }

    /// A square view, row by row. `to_picture` is smooth, and takes a place in the view to one in the picture, beyond
    /// whose edge the last pixels repeat. `keep` gives what is stored of each pixel.
    pub fn view<T>(&self, side: usize, to_picture: impl Fn(Point) -> Point, keep: impl Fn(Colour) -> T) -> Vec<T> {
        /// The mapping is worked out this often, and is as good as straight in between.
        const KNOT: usize = 8;

        let middle = point(side as f32, side as f32) * 0.5;
        let [across, down] =
            [point(1.0, 0.0), point(0.0, 1.0)].map(|step| to_picture(middle + step) - to_picture(middle));
        let step = across.cross(down).abs().sqrt();
        let depth = (step.log2().max(0.0) as usize).min(self.halves.len());
        let level = if depth == 0 { self.whole } else { &self.halves[depth - 1] };
        let shrink = 0.5_f32.powi(depth as i32);
        // Where a pixel of the view spans well over one of the level's, two taps on a diagonal catch every line.
        let spread = (step * shrink > 1.2).then(|| (across + down) * (0.25 * shrink));

        let mut view = Vec::with_capacity(side * side);
        for row in 0..side {
            let knot = |column: usize| to_picture(point(column as f32 + 0.5, row as f32 + 0.5)) * shrink;
            let mut from = knot(0);
            for start in (0..side).step_by(KNOT) {
                let to = knot(start + KNOT);
                view.extend((0..KNOT.min(side - start)).map(|index| {
                    let at = from + (to - from) * (index as f32 / KNOT as f32);
                    let [red, green, blue, _] = match spread {
                        None => bilinear(level, at),
                        Some(spread) => blend(bilinear(level, at - spread), bilinear(level, at + spread), 0.5),
                    };
                    keep([red, green, blue])
                }));
                from = to;
            }
        }
        view
    }
}

/// A colour and a spare number, which together fill one vector register.
type Lanes = [f32; 4];

#[inline(always)]
fn bilinear(picture: &RgbImage, at: Point) -> Lanes {
    let (left, right, across) = between(at.x, picture.width());
    let (top, bottom, down) = between(at.y, picture.height());
    let pixels = picture.as_raw().as_chunks::<3>().0;
    let (upper, lower) = (top * picture.width() as usize, bottom * picture.width() as usize);
    let lanes = |[red, green, blue]: [u8; 3]| [f32::from(red), f32::from(green), f32::from(blue), 0.0];
    let upper = blend(lanes(pixels[upper + left]), lanes(pixels[upper + right]), across);
    blend(upper, blend(lanes(pixels[lower + left]), lanes(pixels[lower + right]), across), down)
}

/// The pixels on either side of a place, and how far it is from the first to the second.
#[inline]
fn between(place: f32, length: u32) -> (usize, usize, f32) {
    let place = (place - 0.5).max(0.0).min((length - 1) as f32);
    let before = place as u32;
    (before as usize, (before + 1).min(length - 1) as usize, place - before as f32)
}

#[inline]
fn blend(from: Lanes, to: Lanes, share: f32) -> Lanes {
    let mix = |channel: usize| from[channel] + (to[channel] - from[channel]) * share;
    [mix(0), mix(1), mix(2), mix(3)]
}
