//! One puzzle under its caption.

use ninefold_brute::Outcome;
use ninefold_grid::{CandidateSet, Cell, CellSet, Digit, DigitGrid};

use crate::drawing::{BLACK, Bar, Drawing, GREY, Shade, WHITE};
use crate::grid::{Contents, Grid};
use crate::text::{DIGIT_HEIGHT, Face, Line};

const THIN_RULE: Shade = 130;
/// Of a picture, in millimetres: the width of its grid, and the clear space round it.
const PICTURE_SIDE: f32 = 120.0;
const PICTURE_MARGIN: f32 = 4.0;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub grid: Grid,
    /// Above the grid on the left.
    pub title: String,
    /// Above it on the right, such as a rating.
    pub remark: String,
}

/// A grid's top left corner and its width.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

/// The room that a caption takes above a grid of this width.
pub(crate) fn caption_height(side: f32) -> f32 {
    3.0 + side / 32.0
}

impl Puzzle {
    pub fn picture(&self, candidates: bool) -> Drawing {
        let has_caption = !self.title.trim().is_empty() || !self.remark.trim().is_empty();
        let top = PICTURE_MARGIN + if has_caption { caption_height(PICTURE_SIDE) } else { 0.0 };
        let mut drawing = Drawing::new(PICTURE_SIDE + 2.0 * PICTURE_MARGIN, top + PICTURE_SIDE + PICTURE_MARGIN);
        self.draw(&mut drawing, Square { x: PICTURE_MARGIN, y: top, side: PICTURE_SIDE }, candidates);
        drawing
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing, square: Square, candidates: bool) {
        square.fill(drawing, [&self.title, &self.remark], &self.grid.contents(candidates));
    }

    /// The puzzle as set, filled in. Without exactly one solution it is left empty, and `no_solution` says why.
    pub(crate) fn draw_solved(&self, drawing: &mut Drawing, square: Square, no_solution: &str) {
        let (placed, remark) = match self.grid.outcome() {
            Some(Outcome::Unique(solution)) => (solution, ""),
            Some(Outcome::None | Outcome::Multiple) => (DigitGrid::EMPTY, no_solution),
            // It may have one solution, for all that is known.
            None => (DigitGrid::EMPTY, ""),
        };
        let contents = Contents { placed, candidates: CandidateSet::EMPTY, ..self.grid.contents(false) };
        square.fill(drawing, [&self.title, remark], &contents);
    }
}

impl Square {
    fn fill(self, drawing: &mut Drawing, [title, remark]: [&str; 2], contents: &Contents) {
        let Self { x, y, side } = self;
        let size = 1.9 + side / 64.0;
        drawing.write_ends(
            [Line::new(title, size), Line::new(remark, 0.9 * size)],
            [x, x + side],
            y - 0.45 * size,
            BLACK,
        );
        let black = contents.black.unwrap_or(CellSet::EMPTY);
        black.iter().for_each(|cell| self.blacken(drawing, cell));
        self.rule(drawing, if contents.black.is_some() { 9 } else { 3 });

        for cell in Cell::ALL {
            if let Some(digit) = contents.givens[cell] {
                self.write(drawing, cell, digit, Face::BoldDigits, if black.contains(cell) { WHITE } else { BLACK });
            } else if let Some(digit) = contents.placed[cell] {
                self.write(drawing, cell, digit, Face::Regular, GREY);
            }
        }
        for candidate in contents.candidates {
            self.note(drawing, candidate.cell(), candidate.digit());
        }
    }

    fn blacken(self, drawing: &mut Drawing, cell: Cell) {
        let size = self.side / 9.0;
        let [x, y] = [self.x + size * cell.column().offset() as f32, self.y + size * cell.row().offset() as f32];
        drawing.bars.push(Bar { x, y, width: size, height: size, shade: BLACK });
    }

    /// The outer rules lie inside the square, so that the grid is as wide as it is said to be.
    fn rule(self, drawing: &mut Drawing, heavy_every: u8) {
        let heavy = 0.25 + self.side / 260.0;
        for (is_heavy, weight, shade) in [(false, heavy / 3.5, THIN_RULE), (true, heavy, BLACK)] {
            for line in (0..=9).filter(|line: &u8| line.is_multiple_of(heavy_every) == is_heavy) {
                let along = (self.side * f32::from(line) / 9.0 - weight / 2.0).clamp(0.0, self.side - weight);
                drawing.bars.push(Bar { x: self.x + along, y: self.y, width: weight, height: self.side, shade });
                drawing.bars.push(Bar { x: self.x, y: self.y + along, width: self.side, height: weight, shade });
            }
        }
    }

    fn write(self, drawing: &mut Drawing, cell: Cell, digit: Digit, face: Face, shade: Shade) {
        self.centre(drawing, &Line::digit(digit.value(), face, 0.64 * self.side / 9.0), cell, [0.5, 0.5], shade);
    }

    fn note(self, drawing: &mut Drawing, cell: Cell, digit: Digit) {
        let place = digit.value() - 1;
        let within = [place % 3, place / 3].map(|third| 0.21 + 0.29 * f32::from(third));
        self.centre(drawing, &Line::digit(digit.value(), Face::Regular, 0.26 * self.side / 9.0), cell, within, GREY);
    }

    /// `within` is a point of the cell, as fractions of its width and height.
    fn centre(self, drawing: &mut Drawing, line: &Line, cell: Cell, within: [f32; 2], shade: Shade) {
        let x = self.x + self.side * ((cell.index() % 9) as f32 + within[0]) / 9.0;
        let y = self.y + self.side * ((cell.index() / 9) as f32 + within[1]) / 9.0;
        drawing.write(line, x - line.width() / 2.0, y + line.size * DIGIT_HEIGHT / 2.0, shade);
    }
}
