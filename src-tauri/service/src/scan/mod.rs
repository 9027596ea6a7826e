//! Commands that read a picture into a draft, correct a draft or type one in, and bring it to the board.

mod camera;
mod drafts;
mod editor;
mod reading;
mod view;

use std::sync::Arc;

use data_encoding::BASE64;
use ninefold_grid::Cell;
use ninefold_ocr::{Picture, ScanError};
use serde::Serialize;

use self::camera::CameraPreview;
pub(crate) use self::camera::Viewfinder;
pub use self::camera::{CameraError, Cameras, Frame, FrameSource};
pub(crate) use self::drafts::Drafts;
use self::editor::{DraftEdit, DraftKind};
use self::reading::{Corners, Photo, ScanPictures};
use self::view::{DraftView, ScanState};
use crate::commands::commands;
use crate::game::{Notes, Origin, Square};
use crate::jobs::{JobId, Started, Subject};
use crate::view::GameView;
use crate::{Failure, Service, lock};

commands! {
    ScanRequest => ScanReplies;
    ScanState: scan_state() -> ScanState;
    ScanPictures: scan_pictures() -> ScanPictures;
    ScanFile: scan_file(job: JobId, base64: String, corners: Option<Corners>) -> Started<(), Option<Photo>>;
    WatchCamera: watch_camera(job: JobId, camera: usize) -> Started<CameraPreview, ()>;
    ScanFrame: scan_frame(job: JobId) -> Started<(), Option<Photo>>;
    DiscardScan: discard_scan() -> ScanState;
    RestoreScan: restore_scan() -> ScanState;
    EditDraft: edit_draft(kind: DraftKind, edit: DraftEdit) -> ScanState;
    ImportDraft: import_draft(kind: DraftKind, candidates: bool) -> GameView;
}

/// Room for the largest photo that a phone takes.
const MAX_PICTURE_MEGABYTES: usize = 48;

/// Why a typed draft cannot be imported.
#[derive(Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
enum Refusal {
    Repeated { digit: u8, cells: String },
    NoCandidates { cell: String },
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::of("scan", refusal)
    }
}

impl Service {
    /// Lets Scan use a host's cameras. Only the first call counts.
    pub fn use_cameras(&self, cameras: impl Cameras + 'static) {
        self.viewfinder.get_or_init(|| Arc::new(Viewfinder::new(Box::new(cameras))));
    }

    pub(crate) fn scan_state(&self) -> Result<ScanState, Failure> {
        let drafts = lock(&self.drafts);
        Ok(ScanState {
            scan: drafts.scan.as_ref().map(|scan| DraftView::new(&scan.editor, DraftKind::Scan)),
            manual: DraftView::new(&drafts.manual, DraftKind::Manual),
            has_earlier: drafts.earlier.is_some(),
            save_failure: drafts.save_failure.clone(),
            max_megabytes: MAX_PICTURE_MEGABYTES,
        })
    }

    pub(crate) fn scan_pictures(&self) -> Result<ScanPictures, Failure> {
        lock(&self.drafts).scan.as_ref().map(|scan| scan.pictures.clone()).ok_or(Failure::Stale)
    }

    pub(crate) fn scan_file(
        &self,
        job: JobId,
        base64: String,
        corners: Option<Corners>,
    ) -> Result<Started<(), Option<Photo>>, Failure> {
        let decode = move || {
            let bytes = BASE64.decode(base64.as_bytes()).map_err(Failure::internal)?;
            Ok(Arc::new(Picture::decode(&bytes)?))
        };
        Ok(self.start_reading(job, decode, corners))
    }

    pub(crate) fn watch_camera(&self, job: JobId, camera: usize) -> Result<Started<CameraPreview, ()>, Failure> {
        let viewfinder = self.viewfinder.get().cloned().ok_or(CameraError::NoCamera)?;
        Ok(self.jobs.start(job, Subject::Other, move |job| viewfinder.watch(camera, job)))
    }

    /// Reads the frame that the preview last showed.
    pub(crate) fn scan_frame(&self, job: JobId) -> Result<Started<(), Option<Photo>>, Failure> {
        let frame = self.viewfinder.get().and_then(|viewfinder| viewfinder.shown()).ok_or(Failure::Stale)?;
        Ok(self.start_reading(job, || Ok(frame), None))
    }

    /// A grid becomes the scan draft. With no grid the draft stays, and the job gives the photo to set corners on.
    fn start_reading(
        &self,
        job: JobId,
        picture: impl FnOnce() -> Result<Arc<Picture>, Failure> + Send + 'static,
        corners: Option<Corners>,
    ) -> Started<(), Option<Photo>> {
        let drafts = self.drafts.clone();
        self.jobs.start(job, Subject::Other, move |job| {
            let picture = picture()?;
            let scan = match reading::read(&picture, corners) {
                Err(ScanError::NoGrid) if corners.is_none() => {
                    return Ok(Some(Photo::new(&picture, None).map_err(Failure::from)?));
                }
                read => read.map_err(Failure::from)?,
            };
            let mut drafts = lock(&drafts);
            if !job.is_cancelled() {
                drafts.replace_scan(Some(scan));
            }
            Ok(None)
        })
    }

    pub(crate) fn discard_scan(&self) -> Result<ScanState, Failure> {
        lock(&self.drafts).replace_scan(None);
        self.scan_state()
    }

    /// The scan in hand becomes the earlier one, so this too can be taken back.
    pub(crate) fn restore_scan(&self) -> Result<ScanState, Failure> {
        let mut drafts = lock(&self.drafts);
        let earlier = drafts.earlier.take().ok_or(Failure::Stale)?;
        drafts.replace_scan(Some(earlier));
        drop(drafts);
        self.scan_state()
    }

    pub(crate) fn edit_draft(&self, kind: DraftKind, edit: DraftEdit) -> Result<ScanState, Failure> {
        let mut drafts = lock(&self.drafts);
        drafts.editor(kind)?.edit(kind, edit)?;
        drafts.save();
        drop(drafts);
        self.scan_state()
    }

    /// A scan's marks always become the player's own notes, and with `candidates` the real candidates too.
    pub(crate) fn import_draft(&self, kind: DraftKind, candidates: bool) -> Result<GameView, Failure> {
        let mut drafts = lock(&self.drafts);
        let editor = drafts.editor(kind)?;
        if let Some(obstacle) = editor.obstacle(kind) {
            return Err(obstacle.into());
        }
        let draft = if candidates { editor.with_candidates() } else { editor.digits_only() };
        let game = match kind {
            DraftKind::Manual => self.begin_from(Origin::Entered, draft)?,
            DraftKind::Scan => {
                self.begin_from(Origin::Scanned, draft)?;
                self.change_game(|session| {
                    let board = &mut session.game.board;
                    for (cell, centre) in Cell::ALL.into_iter().zip(editor.marks(kind)) {
                        board.replace(
                            cell,
                            Square { notes: Notes { centre, ..Notes::default() }, ..board.square(cell) },
                        );
                    }
                    Ok(())
                })?
            }
        };
        editor.is_imported = true;
        drafts.save();
        Ok(game)
    }
}
