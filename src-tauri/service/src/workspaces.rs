//! Commands for the hub: what can be gone back to, clearing that, and facts about this copy of the app.

use std::env::consts::{ARCH, OS};

use ninefold_grid::Cell;
use serde::Serialize;
use ts_rs::TS;

use crate::autosave::Change;
use crate::commands::commands;
use crate::game::{Game, Notes};
use crate::store::{FORMAT_VERSION, clear_restored};
use crate::system::all_cores;
use crate::view::CellView;
use crate::{Failure, Service};

commands! {
    WorkspacesRequest => WorkspacesReplies;
    ListWorkspaces: list_workspaces() -> Workspaces;
    KeepOpen: keep_open() -> ();
    ClearSavedState: clear_saved_state() -> Workspaces;
    UndoClearing: undo_clearing() -> Workspaces;
    DescribeBuild: describe_build() -> Build;
}

#[derive(Serialize, TS)]
pub(crate) struct Workspaces {
    /// What the next launch opens. Once the saved state is cleared, there is none until the next move.
    autosave: Option<Snapshot>,
    /// Latest first, each with the index that opens it.
    recent: Vec<(usize, Snapshot)>,
}

#[derive(Serialize, TS)]
struct Snapshot {
    cells: Vec<CellView>,
    givens: usize,
    filled: usize,
    /// The empty cells with a note or a removed candidate.
    noted: usize,
    marks: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Build {
    version: &'static str,
    system: &'static str,
    architecture: &'static str,
    threads: usize,
    store_version: usize,
}

impl Snapshot {
    fn new(game: &Game) -> Self {
        let board = &game.board;
        let squares = Cell::ALL.into_iter().map(|cell| game.board.square(cell));
        let noted = squares
            .filter(|square| square.content.entry.digit().is_none())
            .filter(|square| !square.content.removed.is_empty() || square.notes != Notes::default());
        Self {
            cells: CellView::of(board),
            givens: board.givens().filled().len(),
            filled: board.placed().filled().len(),
            noted: noted.count(),
            marks: game.marks.count(),
        }
    }
}

impl Service {
    /// The question about closing unsaved is over, so the next try to close asks again.
    pub(crate) fn keep_open(&self) -> Result<(), Failure> {
        self.autosave.end_question();
        Ok(())
    }

    pub(crate) fn list_workspaces(&self) -> Result<Workspaces, Failure> {
        let session = self.session();
        let recent = session.game.offered(&session.recent);
        Ok(Workspaces {
            autosave: (!session.game.cleared).then(|| Snapshot::new(&session.game)),
            recent: recent.into_iter().map(|(index, game)| (index, Snapshot::new(game))).collect(),
        })
    }

    /// The next launch starts afresh. What is on the screen stays, and is saved again when it next changes.
    pub(crate) fn clear_saved_state(&self) -> Result<Workspaces, Failure> {
        {
            let session = &mut *self.session();
            self.autosave.flush();
            self.store.transact(|connection| clear_restored(connection, &session.preferences))?;
            for game in session.recent.iter_mut().chain([&mut session.game]) {
                game.cleared = true;
            }
        }
        self.list_workspaces()
    }

    /// All that was cleared is still in memory, and is saved again, oldest first.
    pub(crate) fn undo_clearing(&self) -> Result<Workspaces, Failure> {
        {
            let session = &mut *self.session();
            for game in session.recent.iter_mut().rev().chain([&mut session.game]) {
                game.cleared = false;
                self.autosave.send_game(game, session.revision);
            }
            self.autosave.send(Change::Preferences(session.preferences.clone()));
            self.autosave.send(Change::Techniques(session.techniques.clone()));
        }
        self.list_workspaces()
    }

    pub(crate) fn describe_build(&self) -> Result<Build, Failure> {
        Ok(Build {
            version: env!("CARGO_PKG_VERSION"),
            system: OS,
            architecture: ARCH,
            threads: all_cores().get(),
            store_version: FORMAT_VERSION,
        })
    }
}
