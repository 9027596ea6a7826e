//! Pages as a PDF. Text stays text, in embedded subsets of the fonts.

use krilla::Document;
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use crate::drawing::{Drawing, Run, Shade};
use crate::text::Face;
use crate::{PrintError, Sheets};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

impl Sheets<'_> {
    /// Before each page, `cancelled_at` is told what fraction of them is done, and says whether to stop.
    pub fn pdf(&self, cancelled_at: &dyn Fn(f32) -> bool) -> Result<Vec<u8>, PrintError> {
        let failure = |what: &str| PrintError::Encoding(what.to_owned());
        let fonts: Option<Vec<Font>> = Face::ALL.iter().map(|face| Font::new(face.bytes().into(), 0)).collect();
        let fonts = fonts.ok_or_else(|| failure("a built-in font is damaged"))?;
        let mut document = Document::new();
        let metadata = Metadata::new().creator("Ninefold".to_owned());
        let heading = self.layout.heading.trim();
        document.set_metadata(if heading.is_empty() { metadata } else { metadata.title(heading.to_owned()) });
        for (index, drawing) in (0..).map_while(|index| self.page(index)).enumerate() {
            if cancelled_at(index as f32 / self.page_count() as f32) {
                return Err(PrintError::Cancelled);
            }
            let settings = PageSettings::from_wh(drawing.width * POINTS_PER_MM, drawing.height * POINTS_PER_MM);
            let mut page = document.start_page_with(settings.ok_or_else(|| failure("the page has no size"))?);
            draw(&drawing, &fonts, &mut page.surface());
        }
        document.finish().map_err(|error| PrintError::Encoding(format!("{error:?}")))
    }
}

fn draw(drawing: &Drawing, fonts: &[Font], surface: &mut Surface) {
    let fill = |shade: Shade| Some(Fill { paint: luma::Color::new(shade).into(), ..Fill::default() });
    surface.push_transform(&Transform::from_scale(POINTS_PER_MM, POINTS_PER_MM));
    for alike in drawing.bars.chunk_by(|one, next| one.shade == next.shade) {
        let mut path = PathBuilder::new();
        for rectangle in alike.iter().filter_map(|bar| Rect::from_xywh(bar.x, bar.y, bar.width, bar.height)) {
            path.push_rect(rectangle);
        }
        if let Some(path) = path.finish() {
            surface.set_fill(fill(alike[0].shade));
            surface.draw_path(&path);
        }
    }
    for run in &drawing.runs {
        let font = fonts[run.face as usize].clone();
        surface.set_fill(fill(run.shade));
        surface.draw_glyphs(Point::from_xy(run.x, run.y), &glyphs(run), font, &run.text, run.size, false);
    }
    surface.pop();
}

fn glyphs(run: &Run) -> Vec<KrillaGlyph> {
    let glyph = |(start, character): (usize, char)| {
        let letter = run.face.letter(character)?;
        let source = start..start + character.len_utf8();
        Some(KrillaGlyph::new(GlyphId::new(letter.glyph.to_u32()), letter.advance, 0.0, 0.0, 0.0, source, None))
    };
    run.text.char_indices().filter_map(glyph).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use ninefold_grid::{DigitGrid, Draft};

    use crate::{Grid, Layout, PerPage, PrintError, Puzzle, Sheets};

    #[test]
    fn a_pdf_tells_of_each_page_and_stops_when_told_to() {
        let blank = |_| Puzzle {
            grid: Grid::Sudoku(Draft::from_givens(&DigitGrid::EMPTY)),
            title: String::new(),
            remark: String::new(),
        };
        let (puzzles, layout) = ([(); 4].map(blank), Layout { per_page: PerPage::One, ..Layout::default() });
        let told = RefCell::new(Vec::new());
        let outcome = Sheets::new(&puzzles, &layout).unwrap().pdf(&|done| {
            told.borrow_mut().push(done);
            done >= 0.5
        });
        assert_eq!((outcome, told.into_inner()), (Err(PrintError::Cancelled), vec![0.0, 0.25, 0.5]));
    }
}
