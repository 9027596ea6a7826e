//! What is on a page, apart from any file format. Lengths are millimetres, from the top left corner.

use crate::text::{Face, Line};

/// From black, 0, to white, 255. Grey alone prints the same on every printer.
pub(crate) type Shade = u8;

pub(crate) const BLACK: Shade = 0;
pub(crate) const GREY: Shade = 85;
pub(crate) const WHITE: Shade = 255;

/// A page, or the picture of one puzzle.
#[derive(Debug)]
pub struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) bars: Vec<Bar>,
    pub(crate) runs: Vec<Run>,
}

/// A filled rectangle. Rules are bars, since bars meet squarely in every format.
#[derive(Debug)]
pub(crate) struct Bar {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub shade: Shade,
}

/// Text in one face, starting at `x` on the baseline `y`.
#[derive(Debug)]
pub(crate) struct Run {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub shade: Shade,
    pub face: Face,
    pub text: String,
}

impl Drawing {
    pub(crate) const fn new(width: f32, height: f32) -> Self {
        Self { width, height, bars: Vec::new(), runs: Vec::new() }
    }

    pub(crate) fn write(&mut self, line: &Line, mut x: f32, y: f32, shade: Shade) {
        for part in line.letters.chunk_by(|one, next| one.face == next.face) {
            let text = part.iter().map(|letter| letter.character).collect();
            self.runs.push(Run { x, y, size: line.size, shade, face: part[0].face, text });
            x += line.size * part.iter().map(|letter| letter.advance).sum::<f32>();
        }
    }

    /// Writes at both ends of one baseline. Where they would meet, the left is cut short.
    pub(crate) fn write_ends(&mut self, [left, right]: [Line; 2], [start, end]: [f32; 2], y: f32, shade: Shade) {
        let right = right.fitted((end - start) / 2.0);
        let room = end - start - right.width() - right.size;
        self.write(&left.fitted(room), start, y, shade);
        self.write(&right, end - right.width(), y, GREY);
    }
}
