//! What the UI is told of a case.

use ninefold_grid::{CandidateSet, Constraint, HouseKind};
use ninefold_tlg::files::{Case, TextField};
use ninefold_tlg::{Findings, Gate, Sets, rectangle_body};
use serde::Serialize;
use ts_rs::TS;

use super::edit::{TlgGroup, TlgShape};
use super::editor::TlgEditor;
use super::options::{TlgAbout, TlgOptions};
use crate::store::StoreError;
use crate::view::{CandidateView, CellView, candidates};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TlgView {
    revision: u32,
    is_on: bool,
    cells: Vec<CellView>,
    has_own_grid: bool,
    live_candidates: usize,
    truths: TlgSets,
    links: TlgSets,
    /// Those that have members.
    groups: Vec<TlgMarks>,
    virtual_counts: [u8; 2],
    training: bool,
    options: TlgOptions,
    about: TlgAbout,
    /// The bytes that the library has for the title, tags, source and notes.
    text_limits: [usize; 4],
    result: Option<TlgResult>,
    can_undo: bool,
    can_redo: bool,
    save_failure: Option<StoreError>,
}

#[derive(Serialize, TS)]
struct TlgSets {
    /// As in `46N2 7R1`.
    notation: String,
    sets: Vec<TlgSet>,
}

#[derive(Serialize, TS)]
struct TlgSet {
    token: String,
    shape: TlgShape,
    /// The live ones, in reading order.
    members: Vec<CandidateView>,
}

#[derive(Serialize, TS)]
struct TlgMarks {
    group: TlgGroup,
    members: Vec<CandidateView>,
    /// The rest of the rectangle that an AUR's two corners stand for.
    implied: Vec<CandidateView>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct TlgResult {
    links: TlgSets,
    eliminations: Vec<CandidateView>,
    placements: Vec<CandidateView>,
    /// As in `r7c5=3, r7c5<>26`.
    conclusion: String,
    rank: Option<i32>,
    /// None for a result that was stored with the case, and has not been checked.
    search: Option<TlgSearch>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct TlgSearch {
    nodes: u64,
    may_have_spare_links: bool,
    rectangles: usize,
    six_cell_patterns: usize,
    clouds: usize,
    deadly_fillings: usize,
}

/// A case in brief: a row of the library, or what a text holds before it is loaded.
#[derive(Serialize, TS)]
pub(crate) struct TlgSummary {
    about: TlgAbout,
    truths: usize,
    links: usize,
    groups: Vec<TlgGroup>,
    training: bool,
    candidates: usize,
    eliminations: usize,
    placements: usize,
    /// Unix seconds.
    updated: u32,
}

impl TlgView {
    pub(super) fn new(editor: &TlgEditor) -> Self {
        let case = editor.case();
        let (structure, live) = (&case.structure, case.grid.live());
        let marks = |group: TlgGroup| {
            let members = group.marks(structure);
            let body = rectangle_body(members).filter(|_| matches!(group, TlgGroup::Aur1 | TlgGroup::Aur2));
            let implied = candidates((body.unwrap_or_default() - members) & live);
            TlgMarks { group, members: candidates(members), implied }
        };
        Self {
            revision: editor.revision,
            is_on: editor.is_on,
            cells: CellView::all(&case.grid.to_draft()),
            has_own_grid: case.has_own_grid,
            live_candidates: live.len(),
            truths: TlgSets::new(structure.truths, live, Sets::as_truths),
            links: TlgSets::new(structure.links, live, Sets::as_links),
            groups: used_groups(case).map(marks).collect(),
            virtual_counts: structure.virtual_sets.map(|set| set.count),
            training: structure.gate == Gate::Training,
            options: case.options.into(),
            about: case.about.clone().into(),
            text_limits: TextField::ALL.map(TextField::limit),
            result: TlgResult::new(case, editor.findings()),
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            save_failure: editor.save_failure.clone(),
        }
    }
}

fn used_groups(case: &Case) -> impl Iterator<Item = TlgGroup> {
    TlgGroup::ALL.into_iter().filter(|group| !group.marks(&case.structure).is_empty())
}

impl TlgSets {
    fn new(sets: Sets, live: CandidateSet, write: fn(Sets) -> String) -> Self {
        let view = |set: Constraint| TlgSet {
            token: write(Sets::from_iter([set])),
            shape: match set {
                Constraint::Cell(_) => TlgShape::Cell,
                Constraint::InHouse(_, house) => match house.kind() {
                    HouseKind::Row => TlgShape::Row,
                    HouseKind::Column => TlgShape::Column,
                    HouseKind::Block => TlgShape::Box,
                },
            },
            members: candidates(set.members() & live),
        };
        Self { notation: write(sets), sets: sets.iter().map(view).collect() }
    }
}

impl TlgResult {
    fn new(case: &Case, findings: Option<&Findings>) -> Option<Self> {
        let (conclusions, live) = (case.conclusions?, case.grid.live());
        let (removed, placed) = (conclusions.eliminations, conclusions.placements);
        let in_cells = |set: CandidateSet, sign: &'static str| {
            set.cells().iter().map(move |cell| format!("{cell}{sign}{}", set.digits_in(cell)))
        };
        let search = |found: &Findings| TlgSearch {
            nodes: found.nodes,
            may_have_spare_links: found.may_have_spare_links,
            rectangles: found.expansion.rectangles,
            six_cell_patterns: found.expansion.six_cell_patterns,
            clouds: found.expansion.clouds,
            deadly_fillings: found.expansion.deadly_fillings,
        };
        Some(Self {
            links: TlgSets::new(case.result_links.unwrap_or_default(), live, Sets::as_links),
            eliminations: candidates(removed),
            placements: candidates(placed),
            conclusion: in_cells(placed, "=").chain(in_cells(removed, "<>")).collect::<Vec<_>>().join(", "),
            rank: case
                .result_links
                .filter(|_| !(removed | placed).is_empty())
                .map(|links| case.structure.rank_with(links)),
            search: findings.map(search),
        })
    }
}

impl TlgSummary {
    pub(super) fn new(case: &Case) -> Self {
        let conclusions = case.conclusions.unwrap_or_default();
        Self {
            about: case.about.clone().into(),
            truths: case.structure.truths.len(),
            links: case.result_links.unwrap_or(case.structure.links).len(),
            groups: used_groups(case).collect(),
            training: case.structure.gate == Gate::Training,
            candidates: case.grid.live().len(),
            eliminations: conclusions.eliminations.len(),
            placements: conclusions.placements.len(),
            updated: case.updated,
        }
    }
}
