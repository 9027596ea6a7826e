//! Puzzles laid out on pages, with their solutions on pages that follow.

use crate::board::{Square, caption_height};
use crate::drawing::{BLACK, Drawing, GREY};
use crate::text::Line;
use crate::{MOST_PUZZLES, PrintError, Puzzle};

/// In millimetres. Printers cannot reach much nearer to the edge than this.
const TOP_MARGIN: f32 = 8.0;
const FOOTER_HEIGHT: f32 = 13.0;
const HEADING_HEIGHT: f32 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    One,
    Two,
    #[default]
    Four,
    Six,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub paper: Paper,
    pub per_page: PerPage,
    pub candidates: bool,
    pub page_numbers: bool,
    /// On every page, and the document's title.
    pub heading: String,
    /// With none, there are no solution pages.
    pub solutions: Option<SolutionWords>,
}

#[derive(Clone, Debug)]
pub struct SolutionWords {
    pub heading: String,
    /// Above a puzzle that has no solution or several.
    pub not_unique: String,
}

/// The pages of one document.
pub struct Sheets<'a> {
    puzzles: &'a [Puzzle],
    pub(crate) layout: &'a Layout,
}

/// How the grids stand on a page, and the width of each.
#[derive(Clone, Copy)]
struct Arrangement {
    columns: usize,
    rows: usize,
    side: f32,
}

const SOLUTIONS: Arrangement = Arrangement { columns: 3, rows: 4, side: 52.0 };

impl Paper {
    const fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

impl PerPage {
    pub(crate) const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub const fn count(self) -> usize {
        self.arrangement().count()
    }

    pub fn of(count: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|per_page| per_page.count() == count)
    }

    const fn arrangement(self) -> Arrangement {
        let (columns, rows, side) = match self {
            Self::One => (1, 1, 170.0),
            Self::Two => (1, 2, 110.0),
            Self::Four => (2, 2, 88.0),
            Self::Six => (2, 3, 80.0),
        };
        Arrangement { columns, rows, side }
    }
}

impl Arrangement {
    const fn count(self) -> usize {
        self.columns * self.rows
    }
}

impl Layout {
    pub fn page_count(&self, puzzles: usize) -> usize {
        let solution_pages = self.solutions.as_ref().map_or(0, |_| puzzles.div_ceil(SOLUTIONS.count()));
        puzzles.div_ceil(self.per_page.count()) + solution_pages
    }
}

impl<'a> Sheets<'a> {
    pub fn new(puzzles: &'a [Puzzle], layout: &'a Layout) -> Result<Self, PrintError> {
        match puzzles.len() {
            0 => Err(PrintError::Nothing),
            1..=MOST_PUZZLES => Ok(Self { puzzles, layout }),
            _ => Err(PrintError::TooMany),
        }
    }

    pub(crate) fn page_count(&self) -> usize {
        self.layout.page_count(self.puzzles.len())
    }

    /// Counts from 0.
    pub fn page(&self, index: usize) -> Option<Drawing> {
        let Layout { per_page, heading, solutions, .. } = self.layout;
        let Some(solution_index) = index.checked_sub(self.puzzle_pages()) else {
            let puzzles = self.puzzles.chunks(per_page.count()).nth(index)?;
            let draw = |puzzle: &Puzzle, page: &mut Drawing, square| puzzle.draw(page, square, self.layout.candidates);
            return Some(self.lay_out(index, heading, puzzles, per_page.arrangement(), draw));
        };
        let words = solutions.as_ref()?;
        let puzzles = self.puzzles.chunks(SOLUTIONS.count()).nth(solution_index)?;
        let draw = |puzzle: &Puzzle, page: &mut Drawing, square| puzzle.draw_solved(page, square, &words.not_unique);
        let heading =
            if heading.trim().is_empty() { &words.heading } else { &format!("{} · {heading}", words.heading) };
        Some(self.lay_out(index, heading, puzzles, SOLUTIONS, draw))
    }

    fn puzzle_pages(&self) -> usize {
        self.puzzles.len().div_ceil(self.layout.per_page.count())
    }

    fn lay_out(
        &self,
        index: usize,
        heading: &str,
        puzzles: &[Puzzle],
        grids: Arrangement,
        draw: impl Fn(&Puzzle, &mut Drawing, Square),
    ) -> Drawing {
        let (width, height) = self.layout.paper.size();
        let mut page = Drawing::new(width, height);
        let Arrangement { columns, rows, side } = grids;
        let caption = caption_height(side);
        let mut spare = height - TOP_MARGIN - FOOTER_HEIGHT - rows as f32 * (caption + side);
        let gutter = 10.0;
        let left = (width - columns as f32 * (side + gutter) + gutter) / 2.0;
        let edges = [left, width - left];

        // Six grids leave no room above them on Letter paper, so there the heading goes in the footer.
        let heads_the_page = !heading.trim().is_empty() && spare >= HEADING_HEIGHT;
        let mut top = TOP_MARGIN;
        if heads_the_page {
            (top, spare) = (top + HEADING_HEIGHT, spare - HEADING_HEIGHT);
            page.write(&Line::new(heading, 5.5).fitted(width - 2.0 * left), left, top - 4.0, BLACK);
        }
        let number =
            if self.layout.page_numbers { format!("{} / {}", index + 1, self.page_count()) } else { String::new() };
        let footer = [if heads_the_page { "" } else { heading }, &number].map(|text| Line::new(text, 3.0));
        page.write_ends(footer, edges, height - 8.0, GREY);

        let gap = (spare / rows as f32).min(24.0);
        for (place, puzzle) in puzzles.iter().enumerate() {
            let x = left + (place % columns) as f32 * (side + gutter);
            let y = top + gap / 2.0 + caption + (place / columns) as f32 * (caption + side + gap);
            draw(puzzle, &mut page, Square { x, y, side });
        }
        page
    }
}

#[cfg(test)]
mod tests {
    use ninefold_grid::{DigitGrid, Draft};

    use super::*;
    use crate::Grid;

    const PUZZLE: &str = "7.64.....41......82.91...3.....9.8..84..5..69..7.4.....5...93.76......82.....41.6";
    const SOLUTION: &str = "736485291415932678289176435561397824843251769927648513152869347674513982398724156";

    fn puzzle(givens: &str, title: &str) -> Puzzle {
        let draft = Draft::from_givens(&DigitGrid::parse(givens).unwrap());
        Puzzle { grid: Grid::Sudoku(draft), title: title.to_owned(), remark: String::new() }
    }

    fn with_solutions() -> Layout {
        Layout { solutions: Some(SolutionWords { heading: "S".into(), not_unique: "?".into() }), ..Layout::default() }
    }

    fn text_of(page: &Drawing) -> String {
        page.runs.iter().map(|run| run.text.as_str()).collect()
    }

    #[test]
    fn everything_stays_within_reach_of_a_printer_and_no_grids_overlap() {
        let long = "很长的标题 and more ".repeat(40);
        let puzzles = vec![Puzzle { remark: long.clone(), ..puzzle(PUZZLE, &long) }; 13];
        for (paper, per_page) in [Paper::A4, Paper::Letter].into_iter().flat_map(|one| PerPage::ALL.map(|n| (one, n))) {
            let layout = Layout { paper, per_page, page_numbers: true, heading: long.clone(), ..with_solutions() };
            let sheets = Sheets::new(&puzzles, &layout).unwrap();
            assert_eq!(sheets.page_count(), 13usize.div_ceil(per_page.count()) + 2);
            assert!(sheets.page(sheets.page_count()).is_none());
            for page in (0..sheets.page_count()).map(|index| sheets.page(index).unwrap()) {
                let is_inside =
                    |x: f32, y: f32| (7.0..page.width - 7.0).contains(&x) && (7.0..page.height - 7.0).contains(&y);
                assert!(
                    page.bars
                        .iter()
                        .all(|bar| is_inside(bar.x, bar.y) && is_inside(bar.x + bar.width, bar.y + bar.height))
                );
                let end = |run: &crate::drawing::Run| run.x + Line::new(&run.text, run.size).width();
                assert!(page.runs.iter().all(|run| is_inside(run.x, run.y - run.size) && is_inside(end(run), run.y)));

                // Each grid has 20 rules, and the 13th is its left edge.
                let edges: Vec<_> = page.bars.iter().skip(12).step_by(20).collect();
                for (one, other) in
                    edges.iter().zip(1..).flat_map(|(one, next)| edges[next..].iter().map(move |other| (one, other)))
                {
                    assert!((one.x - other.x).abs().max((one.y - other.y).abs()) > one.height + 5.0);
                }
            }
        }
    }

    #[test]
    fn six_to_a_page_are_80_mm_wide() {
        let (puzzles, layout) = ([puzzle(PUZZLE, "")], Layout { per_page: PerPage::Six, ..Layout::default() });
        let bars = Sheets::new(&puzzles, &layout).unwrap().page(0).unwrap().bars;
        let left = bars.iter().map(|bar| bar.x).fold(f32::MAX, f32::min);
        let right = bars.iter().map(|bar| bar.x + bar.width).fold(0.0, f32::max);
        assert!((right - left - 80.0).abs() < 0.01);
    }

    #[test]
    fn a_solution_has_its_puzzles_title_and_is_never_a_guess() {
        let (puzzles, layout) = ([puzzle(PUZZLE, "a"), puzzle(&format!("5{:.<80}", ""), "b")], with_solutions());
        let page = Sheets::new(&puzzles, &layout).unwrap().page(1).unwrap();
        assert_eq!(text_of(&page), format!("Sa{SOLUTION}b?5"));
    }

    #[test]
    fn candidates_are_optional_except_in_a_sukaku() {
        let (plain, mut draft) = (puzzle(PUZZLE, ""), Draft::from_givens(&DigitGrid::parse(PUZZLE).unwrap()));
        let (clues, candidates) = (draft.givens().filled().len(), draft.candidates().len());
        assert_eq!([false, true].map(|shown| plain.picture(shown).runs.len()), [clues, clues + candidates]);
        let cell = ninefold_grid::Cell::ALL[1];
        draft[cell].start = ninefold_grid::DigitSet::of(ninefold_grid::Digit::new(3).unwrap());
        let sukaku = Puzzle { grid: Grid::Sudoku(draft.clone()), ..plain };
        assert_eq!(sukaku.picture(false).runs.len(), clues + draft.candidates().len());
    }

    #[test]
    fn straights_have_black_cells_with_white_clues_and_no_boxes() {
        let made = ninefold_straights::generate(ninefold_straights::Grade::Easy, 1, &|| false).unwrap();
        let (black, clues) = (made.puzzle.black, made.puzzle.clues.filled());
        let puzzles = [Puzzle { grid: Grid::Straights(made.puzzle.into()), ..puzzle(PUZZLE, "") }];
        let picture = puzzles[0].picture(false);
        assert_eq!(picture.bars.iter().filter(|bar| bar.shade == BLACK).count(), black.len() + 4);
        assert_eq!(picture.runs.iter().filter(|run| run.shade == crate::drawing::WHITE).count(), (black & clues).len());
        let solved = Sheets::new(&puzzles, &with_solutions()).unwrap().page(1).unwrap();
        assert_eq!(text_of(&solved), format!("S{}", made.solution).replace('.', ""));
    }

    #[test]
    fn a_character_that_no_font_has_is_named_and_shown_as_a_box() {
        let title = "数独 數獨 Ωé\n🙂";
        assert_eq!(crate::unprintable(title), "🙂");
        assert!(text_of(&puzzle(PUZZLE, title).picture(false)).starts_with("数独 數獨 Ωé □7"));
    }
}
