//! Commands of the truth-and-link editor and its library.

mod edit;
mod editor;
mod examples;
mod failure;
mod form;
mod library;
mod options;
mod view;

use std::sync::MutexGuard;

use data_encoding::BASE64;
use ninefold_tlg::files::{self, Case, Record};
use ninefold_tlg::{Findings, Grid, Limits, Structure, convert_redundant_truths, find, remove_unused_links};
use serde::Deserialize;
use ts_rs::TS;

use self::edit::TlgEdit;
pub(crate) use self::editor::TlgEditor;
use self::examples::TlgExample;
use self::failure::Cause;
pub(crate) use self::form::TlgForm;
pub(crate) use self::library::move_new_records;
use self::library::{TlgPlace, TlgShelf};
use self::view::{TlgSummary, TlgView};
use crate::commands::commands;
use crate::jobs::{JobId, Started, Subject};
use crate::view::GameView;
use crate::{Failure, Service, lock};

commands! {
    TlgRequest => TlgReplies;
    TlgView: tlg_view() -> TlgView;
    TlgEdit: tlg_edit(edit: TlgEdit) -> TlgView;
    TlgSolve: tlg_solve(job: JobId, task: TlgTask) -> Started<(), TlgView>;
    TlgApplyToBoard: tlg_apply_to_board() -> GameView;
    TlgWriteGrid: tlg_write_grid() -> String;
    TlgExamples: tlg_examples() -> Vec<TlgExample>;
    TlgPreviewText: tlg_preview_text(text: String) -> TlgSummary;
    TlgWriteText: tlg_write_text(one_line: bool) -> String;
    TlgRecords: tlg_records(query: String, limit: usize) -> TlgShelf;
    TlgRead: tlg_read(id: u32) -> TlgView;
    TlgSave: tlg_save(place: TlgPlace) -> u32;
    TlgDelete: tlg_delete(id: u32) -> ();
    TlgExport: tlg_export(id: Option<u32>) -> String;
    TlgCountRecords: tlg_count_records(base64: String) -> usize;
    TlgImport: tlg_import(base64: String, place: TlgPlace) -> usize;
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TlgTask {
    Find,
    ConvertTruths,
    RemoveLinks,
}

impl TlgTask {
    fn run(self, case: &Case, limits: Limits) -> Result<(Structure, Findings), ninefold_tlg::Error> {
        let structure = match self {
            Self::Find => case.structure.clone(),
            Self::ConvertTruths => convert_redundant_truths(&case.grid, &case.structure, limits)?,
            Self::RemoveLinks => remove_unused_links(&case.grid, &case.structure, limits)?,
        };
        let findings = find(&case.grid, &structure, limits)?;
        Ok((structure, findings))
    }
}

/// In Unix seconds, as the files count time.
fn now() -> u32 {
    (crate::system::now() / 1000).try_into().unwrap_or(u32::MAX)
}

/// Files cross to and from the UI in Base64, since a JSON array of bytes takes many times the memory.
fn records_in(base64: &str) -> Result<Vec<Record>, Failure> {
    Ok(files::read_database(&BASE64.decode(base64.as_bytes()).map_err(Failure::internal)?)?)
}

impl Service {
    /// The editor, brought up to date with the board if that is a Sudoku.
    fn tlg_editor(&self) -> MutexGuard<'_, TlgEditor> {
        let board = self.session().game.board.sudoku().map(Grid::of);
        let mut editor = lock(&self.tlg);
        if let Ok(board) = board {
            editor.follow(board);
        }
        editor
    }

    pub(crate) fn tlg_view(&self) -> Result<TlgView, Failure> {
        Ok(TlgView::new(&self.tlg_editor()))
    }

    pub(crate) fn tlg_edit(&self, edit: TlgEdit) -> Result<TlgView, Failure> {
        let mut editor = self.tlg_editor();
        edit.apply(&mut editor)?;
        Ok(editor.publish(&self.store))
    }

    /// A task that fails, or that an edit overtakes, changes nothing.
    pub(crate) fn tlg_solve(&self, job: JobId, task: TlgTask) -> Result<Started<(), TlgView>, Failure> {
        let case = self.tlg_editor().case().clone();
        if !case.has_own_grid {
            self.session().game.board.sudoku()?;
        }
        let (shared, store) = (self.tlg.clone(), self.store.clone());
        let subject = if case.has_own_grid { Subject::Other } else { Subject::Board };
        Ok(self.jobs.start(job, subject, move |job| {
            let limits = Limits { cancelled: &|| job.is_cancelled(), ..Limits::default() };
            let (structure, findings) = task.run(&case, limits).map_err(Failure::from)?;
            let mut editor = lock(&shared);
            if job.is_cancelled() || (&editor.case().grid, &editor.case().structure) != (&case.grid, &case.structure) {
                return Err(Failure::Stale.into());
            }
            editor.change(|case| case.structure = structure);
            editor.set_findings(findings);
            Ok(editor.publish(&store))
        }))
    }

    pub(crate) fn tlg_apply_to_board(&self) -> Result<GameView, Failure> {
        self.session().game.board.sudoku()?;
        let (grid, findings) = {
            let editor = self.tlg_editor();
            (editor.case().grid.clone(), editor.findings().ok_or(Failure::Stale)?.clone())
        };
        self.change_game(|session| {
            session.game.mark_helped();
            session.game.play(|board| {
                if Grid::of(board.sudoku()?) != grid {
                    return Err(Failure::Stale);
                }
                board.conclude(findings.placements, findings.eliminations)
            })
        })
    }

    /// The case's grid as text that opens as a puzzle.
    pub(crate) fn tlg_write_grid(&self) -> Result<String, Failure> {
        Ok(ninefold_formats::write(&self.tlg_editor().case().grid.to_draft(), ninefold_formats::Format::Library))
    }

    pub(crate) fn tlg_examples(&self) -> Result<Vec<TlgExample>, Failure> {
        examples::all()
    }

    pub(crate) fn tlg_preview_text(&self, text: String) -> Result<TlgSummary, Failure> {
        Ok(TlgSummary::new(&files::read_text(&text, now())?))
    }

    pub(crate) fn tlg_write_text(&self, one_line: bool) -> Result<String, Failure> {
        let case = self.tlg_editor().stamped(now());
        Ok(if one_line { files::write_one_line(&case) } else { files::write_lines(&case) })
    }

    pub(crate) fn tlg_records(&self, query: String, limit: usize) -> Result<TlgShelf, Failure> {
        self.store.transact(|connection| library::search(connection, &query, limit))
    }

    pub(crate) fn tlg_read(&self, id: u32) -> Result<TlgView, Failure> {
        let record = self.store.transact(|connection| library::read(connection, id))?;
        let mut editor = self.tlg_editor();
        editor.load(record.case());
        Ok(editor.publish(&self.store))
    }

    /// Saves the editor's case, and gives the id of its record.
    pub(crate) fn tlg_save(&self, place: TlgPlace) -> Result<u32, Failure> {
        let case = self.tlg_editor().stamped(now());
        self.store.transact(|connection| library::save(connection, case, place))
    }

    pub(crate) fn tlg_delete(&self, id: u32) -> Result<(), Failure> {
        self.store.transact(|connection| library::delete(connection, id))
    }

    /// One record, or with no `id` all of them, as a `.tlgdb` in Base64.
    pub(crate) fn tlg_export(&self, id: Option<u32>) -> Result<String, Failure> {
        let records = self.store.transact(|connection| match id {
            Some(id) => Ok(vec![library::read(connection, id)?]),
            None => library::read_all(connection),
        })?;
        if records.is_empty() {
            return Err(Cause::NoRecords.into());
        }
        Ok(BASE64.encode(&files::write_database(&records, now())))
    }

    pub(crate) fn tlg_count_records(&self, base64: String) -> Result<usize, Failure> {
        Ok(records_in(&base64)?.len())
    }

    pub(crate) fn tlg_import(&self, base64: String, place: TlgPlace) -> Result<usize, Failure> {
        let records = records_in(&base64)?;
        self.store.transact(|connection| Ok(library::add(connection, records, place)?.len()))
    }
}
