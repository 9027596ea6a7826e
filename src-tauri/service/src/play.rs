//! Commands that start the app, change the board or change a setting.

use ninefold_formats::Format;
use ninefold_grid::Draft;
use serde::Serialize;
use ts_rs::TS;

use crate::autosave::Change;
use crate::commands::commands;
use crate::exchange::MAX_IMPORT_MEGABYTES;
use crate::game::{Board, Edit, Origin, Standing};
use crate::jobs::Subject;
use crate::preferences::Preferences;
use crate::session::{Findings, Revision, Session};
use crate::store::StoreNotice;
use crate::straights::StraightsCatalogue;
use crate::techniques::{TechniqueChange, TechniquesView};
use crate::view::GameView;
use crate::{Failure, Service};

commands! {
    PlayRequest => PlayReplies;
    Start: start() -> Startup;
    SetPreferences: set_preferences(preferences: Preferences) -> ();
    ChangeTechniques: change_techniques(change: TechniqueChange) -> TechniquesView;

    Edit: edit(edit: Edit) -> GameView;
    Undo: undo() -> GameView;
    Redo: redo() -> GameView;
    RewindMistake: rewind_mistake() -> GameView;
    MendMistake: mend_mistake() -> GameView;
    ApplyHint: apply_hint(revision: Revision) -> GameView;

    OpenBlank: open_blank() -> GameView;
    OpenRecent: open_recent(index: usize) -> GameView;
}

/// All that the first screen needs.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Startup {
    game: GameView,
    preferences: Preferences,
    techniques: TechniquesView,
    export_formats: Vec<&'static str>,
    straights: StraightsCatalogue,
    max_import_megabytes: usize,
    store_notice: Option<StoreNotice>,
}

impl Service {
    pub(crate) fn start(&self) -> Result<Startup, Failure> {
        // A reloaded page knows nothing of the old one's jobs, or of what has been saved.
        self.jobs.cancel_all();
        let game = self.change_game(|_| Ok(()))?;
        let session = self.session();
        Ok(Startup {
            game,
            preferences: session.preferences.clone(),
            techniques: session.techniques.view(),
            export_formats: Format::ALL.iter().map(|format| format.id()).collect(),
            straights: StraightsCatalogue::new(),
            max_import_megabytes: MAX_IMPORT_MEGABYTES,
            store_notice: self.store_notice.clone(),
        })
    }

    pub(crate) fn set_preferences(&self, preferences: Preferences) -> Result<(), Failure> {
        let mut session = self.session();
        session.preferences = preferences.clone();
        self.autosave.send(Change::Preferences(preferences));
        Ok(())
    }

    pub(crate) fn change_techniques(&self, change: TechniqueChange) -> Result<TechniquesView, Failure> {
        let mut session = self.session();
        session.techniques.change(change)?;
        self.forget_findings(&mut session);
        self.autosave.send(Change::Techniques(session.techniques.clone()));
        Ok(session.techniques.view())
    }

    pub(crate) fn edit(&self, edit: Edit) -> Result<GameView, Failure> {
        self.change_game(|session| {
            session.game.play(|board| board.edit(&edit))?;
            if edit.uses_notes(session.preferences.shows_candidates()) {
                session.game.mark_notes_used();
            }
            Ok(())
        })
    }

    pub(crate) fn undo(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            session.game.undo();
            Ok(())
        })
    }

    pub(crate) fn redo(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            session.game.redo();
            Ok(())
        })
    }

    /// The undone moves can be redone.
    pub(crate) fn rewind_mistake(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let moves =
                Standing::of(&session.game).mistake.and_then(|mistake| mistake.moves_ago).ok_or(Failure::Stale)?;
            (0..moves).for_each(|_| session.game.undo());
            Ok(())
        })
    }

    pub(crate) fn mend_mistake(&self) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let mistake = Standing::of(&session.game).mistake.ok_or(Failure::Stale)?;
            session.game.mark_helped();
            session.game.play(|board| {
                mistake.mend(board);
                Ok(())
            })
        })
    }

    pub(crate) fn apply_hint(&self, revision: Revision) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let hint = session.findings.hint.as_ref().filter(|_| revision == session.revision).ok_or(Failure::Stale)?;
            session.game.mark_helped();
            session.game.play(|board| hint.apply(board))
        })
    }

    pub(crate) fn open_blank(&self) -> Result<GameView, Failure> {
        self.begin(Draft::default())
    }

    pub(crate) fn open_recent(&self, index: usize) -> Result<GameView, Failure> {
        self.change_game(|session| {
            let game = (index < session.recent.len()).then(|| session.recent.remove(index)).ok_or(Failure::Stale)?;
            session.switch_to(game);
            Ok(())
        })
    }

    pub(crate) fn begin(&self, board: impl Into<Board>) -> Result<GameView, Failure> {
        self.change_game(|session| {
            session.begin(board);
            Ok(())
        })
    }

    pub(crate) fn begin_from(&self, origin: Origin, board: impl Into<Board>) -> Result<GameView, Failure> {
        self.change_game(|session| {
            session.begin(board);
            session.game.record.origin = origin;
            Ok(())
        })
    }

    /// Every change to the board passes through here, so each is saved and outdates what was found before it.
    pub(crate) fn change_game(
        &self,
        change: impl FnOnce(&mut Session) -> Result<(), Failure>,
    ) -> Result<GameView, Failure> {
        let mut session = self.session();
        session.keeping_record(change)?;
        session.revision = session.revision.wrapping_add(1);
        self.forget_findings(&mut session);
        self.autosave.send_game(&session.game, session.revision);
        Ok(session.view())
    }

    fn forget_findings(&self, session: &mut Session) {
        self.jobs.cancel_about(Subject::Board);
        session.findings = Findings::default();
    }
}
