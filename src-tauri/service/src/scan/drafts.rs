//! The scan's draft and manual entry's, in memory and in the store. Neither ever touches the other.

use super::editor::{DraftKind, Editor};
use super::reading::ScanPictures;
use crate::Failure;
use crate::store::{SharedStore, write_setting};

const SCAN: &str = "scan-draft";
/// Apart from the draft, so that an edit does not write the pictures again.
const PICTURES: &str = "scan-pictures";
const MANUAL: &str = "manual-draft";

pub(super) struct ScanDraft {
    pub editor: Editor,
    pub pictures: ScanPictures,
}

pub(crate) struct Drafts {
    store: SharedStore,
    pub(super) scan: Option<ScanDraft>,
    /// The scan that was last discarded or replaced. It is kept until the app closes.
    pub(super) earlier: Option<ScanDraft>,
    pub(super) manual: Editor,
    /// A draft that cannot be saved can still be used.
    pub(super) save_failure: Option<Failure>,
}

impl Drafts {
    /// A draft that cannot be read is as none.
    pub(crate) fn restore(store: &SharedStore) -> Self {
        let editor = |name| {
            let saved: Option<Editor> = store.setting(name).ok()?;
            saved.filter(Editor::is_whole)
        };
        let pictures = || store.setting(PICTURES).ok().flatten();
        Self {
            store: store.clone(),
            scan: editor(SCAN).and_then(|editor| Some(ScanDraft { editor, pictures: pictures()? })),
            earlier: None,
            manual: editor(MANUAL).unwrap_or_else(Editor::with_all_candidates),
            save_failure: None,
        }
    }

    pub(super) fn editor(&mut self, kind: DraftKind) -> Result<&mut Editor, Failure> {
        match kind {
            DraftKind::Scan => self.scan.as_mut().map(|scan| &mut scan.editor).ok_or(Failure::Stale),
            DraftKind::Manual => Ok(&mut self.manual),
        }
    }

    pub(super) fn replace_scan(&mut self, scan: Option<ScanDraft>) {
        self.earlier = std::mem::replace(&mut self.scan, scan).or(self.earlier.take());
        self.write(true);
    }

    /// After an edit.
    pub(super) fn save(&mut self) {
        self.write(self.save_failure.is_some());
    }

    fn write(&mut self, with_pictures: bool) {
        let scan = self.scan.as_ref();
        let written = self.store.transact(|connection| {
            if with_pictures {
                write_setting(connection, PICTURES, &scan.map(|scan| &scan.pictures))?;
            }
            write_setting(connection, SCAN, &scan.map(|scan| &scan.editor))?;
            write_setting(connection, MANUAL, &self.manual)
        });
        self.save_failure = written.err().map(Failure::from);
    }
}
