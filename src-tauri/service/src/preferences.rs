//! How the user likes the app. Stored as it is, so a field may be added with a default but never changed.

use ninefold_formats::Format;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::marks::MarkPreferences;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Preferences {
    language: Language,
    theme: Theme,
    mode: Mode,
    mistake_check: MistakeCheck,
    /// In Play, a click on a candidate places it and a right click removes it. In Analyse they always do.
    direct_mouse: bool,
    /// Choose a digit and then tap cells, instead of a cell and then a digit.
    digit_first: bool,
    /// In Play, the board shows the player's own notes in place of the candidates.
    own_notes: bool,
    show_candidates: bool,
    candidate_style: CandidateStyle,
    /// A line says what the selected cell can be.
    show_cell_line: bool,
    show_labels: bool,
    /// The selected cell's digit is highlighted wherever it stands.
    highlight_digit: bool,
    /// The screen stays on while an unsolved puzzle is open.
    keep_awake: bool,
    /// Hidden, it still runs.
    show_timer: bool,
    /// Import opens a puzzle that is on the clipboard without showing its sheet.
    prefer_clipboard: bool,
    /// The id of the format last chosen.
    export_format: String,
    marks: MarkPreferences,
}

impl Preferences {
    pub(crate) fn in_system_language(&self) -> Self {
        Self { language: Language::System, ..self.clone() }
    }

    /// Whether the app tells the player what cells can be.
    pub(crate) fn shows_candidates(&self) -> bool {
        let keeps_own_notes = self.own_notes && matches!(self.mode, Mode::Play);
        self.show_cell_line || (self.show_candidates && !keeps_own_notes)
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: Language::System,
            theme: Theme::Auto,
            mode: Mode::Play,
            mistake_check: MistakeCheck::Solution,
            direct_mouse: false,
            digit_first: false,
            own_notes: false,
            show_candidates: true,
            candidate_style: CandidateStyle::Position,
            show_cell_line: false,
            show_labels: true,
            highlight_digit: true,
            keep_awake: true,
            show_timer: true,
            prefer_clipboard: false,
            export_format: Format::Original.id().to_owned(),
            marks: MarkPreferences::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Language {
    System,
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Theme {
    Auto,
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Mode {
    Play,
    Analyse,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum CandidateStyle {
    Position,
    Squares,
    List,
}

/// What is pointed out as soon as it happens. Asking for a hint always tells of a mistake.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum MistakeCheck {
    Off,
    Rules,
    Solution,
}
