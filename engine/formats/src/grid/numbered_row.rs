//! A line that may be a row of a grid, and what else it may be.

use crate::line::LONGEST_ROW;
use crate::row::Row;
use crate::symbols::{is_digit, simplified, unquoted};
use crate::{abreast, labels, table};

/// Up to this many characters are a number, such as a rating, and not an attempt at a row.
pub(crate) const LONGEST_NUMBER: usize = 5;

pub(super) struct NumberedRow {
    pub(super) line: usize,
    pub(super) cells: Row,
    pub(super) spacing: Spacing,
}

/// What the gaps between a row's cells say of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    /// A field for each cell.
    Tabs,
    /// As between grids that stand side by side.
    Parted,
    Other,
}

impl NumberedRow {
    pub(super) fn new(line: usize, text: &str, cells: Row) -> Self {
        let spacing = match &cells {
            Row::Cells(cells) if cells.len() > 9 && abreast::is_parted(&simplified(text)) => Spacing::Parted,
            Row::Cells(cells) if table::is_tabbed(unquoted(&simplified(text)), cells.len()) => Spacing::Tabs,
            _ => Spacing::Other,
        };
        Self { line, cells, spacing }
    }

    pub(super) fn plain_cells(&self) -> Option<&str> {
        if let Row::Cells(cells) = &self.cells { Some(cells) } else { None }
    }

    pub(super) fn text(&self) -> &str {
        self.plain_cells().unwrap_or_default()
    }

    pub(super) fn may_number_columns(&self) -> bool {
        self.cells.contents().is_ok_and(|contents| labels::count_up(&contents))
    }

    pub(super) fn is_padding(&self) -> bool {
        table::is_empty_row(self.text())
    }

    pub(super) fn is_number(&self) -> bool {
        (1..=LONGEST_NUMBER).contains(&self.text().len()) && !self.may_be_trimmed()
    }

    pub(super) fn may_be_trimmed(&self) -> bool {
        self.spacing == Spacing::Tabs && self.text().len() < 9 && self.text().matches(is_digit).count() > 1
    }

    /// Digits that are not a row, such as a time, can be the title of a grid that is whole without them.
    pub(super) fn may_be_title(&self) -> bool {
        let is_row = matches!(self.text().len(), 9..=11) || self.spacing == Spacing::Parted || self.may_be_trimmed();
        (1..=LONGEST_ROW).contains(&self.text().len()) && !is_row
    }
}
