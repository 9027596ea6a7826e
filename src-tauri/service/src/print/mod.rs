//! Commands that put puzzles on paper. Files cross to the UI as Base64, and it saves them where the user says.

mod booklet;
mod options;
mod order;
mod queue;

use data_encoding::BASE64;
use ninefold_print::{MOST_PUZZLES, PrintError, Sheets, unprintable};
use serde::Serialize;
use ts_rs::TS;

use self::booklet::BookletShare;
use self::options::PrintOptions;
use self::order::{PrintKind, PrintOrder};
use self::queue::Unqueued;
use crate::commands::commands;
use crate::jobs::{JobId, Started, Stop, Subject};
use crate::shelf::NewCollection;
use crate::view::CellView;
use crate::{Failure, Service};

commands! {
    PrintRequest => PrintReplies;
    PrintOptions: print_options() -> PrintOptions;
    SetPrintOptions: set_print_options(options: PrintOptions) -> ();
    PreviewPrint: preview_print(job: JobId, order: PrintOrder, page: usize) -> Started<(), PrintPreview>;
    Print: print(job: JobId, order: PrintOrder, kind: PrintKind) -> Started<(), String>;

    PrintQueue: print_queue() -> Vec<Vec<CellView>>;
    PrintLater: print_later() -> Vec<Vec<CellView>>;
    Unqueue: unqueue(places: Vec<usize>) -> Vec<Unqueued>;
    Requeue: requeue(removed: Vec<Unqueued>) -> ();

    MakeBooklet: make_booklet(job: JobId, name: String, shares: Vec<BookletShare>) -> Started<(), NewCollection>;
}

const SETTING: &str = "print";

/// The words are at `print.failure.<code>`.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Cause {
    Nothing,
    TooMany { most: usize },
    QueueFull { most: usize },
    Unnamed,
    BookletSize { most: usize },
}

#[derive(Serialize, TS)]
pub(crate) struct PrintPreview {
    svg: String,
    /// The one shown, from 0, which is the last if the one asked for is past the end.
    page: usize,
    pages: usize,
    puzzles: usize,
    /// The characters of the titles that will be printed as boxes.
    unprintable: String,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::of("print", cause)
    }
}

impl From<PrintError> for Stop {
    fn from(error: PrintError) -> Self {
        Self::Failed(match error {
            PrintError::Cancelled => return Self::Cancelled,
            PrintError::Nothing => Cause::Nothing.into(),
            PrintError::TooMany => Cause::TooMany { most: MOST_PUZZLES }.into(),
            PrintError::Encoding(_) => Failure::internal(error),
        })
    }
}

impl Service {
    pub(crate) fn print_options(&self) -> Result<PrintOptions, Failure> {
        // The board can be printed even when the store cannot be read.
        Ok(self.store.setting(SETTING).unwrap_or_default())
    }

    pub(crate) fn set_print_options(&self, options: PrintOptions) -> Result<(), Failure> {
        Ok(self.store.set_setting(SETTING, &options)?)
    }

    pub(crate) fn preview_print(
        &self,
        job: JobId,
        order: PrintOrder,
        page: usize,
    ) -> Result<Started<(), PrintPreview>, Failure> {
        let (items, layout) = (self.items(&order)?, order.layout()?);
        Ok(self.jobs.start(job, Subject::Other, move |job| {
            let pages = layout.page_count(items.len());
            let (page, count) = (page.min(pages.saturating_sub(1)), layout.per_page.count());
            let puzzles = order.captioned(items, page * count..(page + 1) * count, job)?;
            let drawing = Sheets::new(&puzzles, &layout)?.page(page).ok_or(Failure::Stale)?;
            let titles: String = puzzles.iter().map(|puzzle| &puzzle.title).chain([&layout.heading]).cloned().collect();
            Ok(PrintPreview {
                svg: drawing.svg(),
                page,
                pages,
                puzzles: puzzles.len(),
                unprintable: unprintable(&titles),
            })
        }))
    }

    pub(crate) fn print(&self, job: JobId, order: PrintOrder, kind: PrintKind) -> Result<Started<(), String>, Failure> {
        let items = self.items(&order)?;
        Ok(self.jobs.start(job, Subject::Other, move |job| Ok(BASE64.encode(&order.file(items, kind, job)?))))
    }
}
