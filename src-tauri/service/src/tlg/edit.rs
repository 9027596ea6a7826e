//! What the user can do to the case in the editor. A refused edit changes nothing.

use ninefold_grid::{Candidate, CandidateSet, Constraint, DigitGrid, DigitSet};
use ninefold_tlg::files::{self, Case, LinkType};
use ninefold_tlg::{Gate, Grid, Sets, Structure, VirtualSet, notation};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::editor::TlgEditor;
use super::failure::Cause;
use super::options::{TlgAbout, TlgOptions};
use crate::Failure;
use crate::game::Slot;

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum TlgEdit {
    Switch {
        on: bool,
    },
    Options {
        options: TlgOptions,
    },
    Describe {
        about: TlgAbout,
    },
    /// Toggles the set that two candidates share, as the link type reads them.
    Endpoints {
        role: TlgRole,
        first: Slot,
        second: Slot,
    },
    /// Adds each slot's set of this shape, or removes them if all are there.
    ToggleSets {
        role: TlgRole,
        shape: TlgShape,
        slots: Vec<Slot>,
    },
    /// Adds the slots to a group, or removes them if all are there.
    ToggleMarks {
        group: TlgGroup,
        slots: Vec<Slot>,
    },
    /// The same for the GUR and every candidate in the slots' cells.
    ToggleGurCells {
        slots: Vec<Slot>,
    },
    /// Adds truths in upper case and links in lower case.
    TypeSets {
        text: String,
    },
    TypeMarks {
        group: TlgGroup,
        text: String,
    },
    RemoveSets {
        text: String,
    },
    ClearGroup {
        group: TlgGroup,
    },
    VirtualCount {
        second: bool,
        count: u8,
    },
    Gate {
        training: bool,
    },
    ImportGrid {
        text: String,
    },
    /// These two change the current candidates of the case's own grid, making one if need be.
    RemoveCandidates {
        slots: Vec<Slot>,
    },
    ApplyConclusions,
    /// A text case. `about` replaces its description.
    Load {
        text: String,
        about: Option<TlgAbout>,
    },
    ClearLogic,
    /// Also lets go of the case's own grid and its description.
    ClearAll,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TlgRole {
    Truth,
    Link,
}

/// In the order of [`Candidate::constraints`].
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TlgShape {
    Cell,
    Row,
    Column,
    Box,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TlgGroup {
    Virtual1,
    Virtual2,
    Aur1,
    Aur2,
    Daur,
    Gur,
}

impl TlgRole {
    /// No set is both a truth and a link, so adding it as one takes it from the other.
    fn add(self, structure: &mut Structure, sets: Sets) {
        let (own, other) = self.sides(structure);
        (*own, *other) = (*own | sets, *other - sets);
    }

    fn toggle(self, structure: &mut Structure, sets: Sets) {
        let (own, _) = self.sides(structure);
        if (sets - *own).is_empty() { *own = *own - sets } else { self.add(structure, sets) }
    }

    const fn sides(self, structure: &mut Structure) -> (&mut Sets, &mut Sets) {
        match self {
            Self::Truth => (&mut structure.truths, &mut structure.links),
            Self::Link => (&mut structure.links, &mut structure.truths),
        }
    }
}

impl TlgShape {
    fn through(self, candidate: Candidate) -> Constraint {
        candidate.constraints()[self as usize]
    }
}

impl TlgGroup {
    pub(super) const ALL: [Self; 6] = [Self::Virtual1, Self::Virtual2, Self::Aur1, Self::Aur2, Self::Daur, Self::Gur];

    pub(super) fn marks(self, structure: &Structure) -> CandidateSet {
        let Structure { virtual_sets: [first, second], aurs, daur, gur, .. } = *structure;
        [first.members, second.members, aurs[0], aurs[1], daur, gur][self as usize]
    }

    const fn marks_mut(self, structure: &mut Structure) -> &mut CandidateSet {
        match self {
            Self::Virtual1 => &mut structure.virtual_sets[0].members,
            Self::Virtual2 => &mut structure.virtual_sets[1].members,
            Self::Aur1 => &mut structure.aurs[0],
            Self::Aur2 => &mut structure.aurs[1],
            Self::Daur => &mut structure.daur,
            Self::Gur => &mut structure.gur,
        }
    }

    fn toggle(self, structure: &mut Structure, chosen: CandidateSet) {
        let marks = self.marks_mut(structure);
        *marks = if chosen.is_subset(*marks) { *marks - chosen } else { *marks | chosen };
    }
}

/// Of a line and a box that both hold the endpoints, "auto" takes the line.
fn shared_set(first: Candidate, second: Candidate, link_type: LinkType) -> Result<Constraint, Cause> {
    let shapes: &[TlgShape] = match link_type {
        LinkType::Auto => &[TlgShape::Cell, TlgShape::Row, TlgShape::Column, TlgShape::Box],
        LinkType::RowColumn => &[TlgShape::Row, TlgShape::Column],
        LinkType::Box => &[TlgShape::Box],
        LinkType::Cell => &[TlgShape::Cell],
    };
    let shared = shapes.iter().map(|shape| shape.through(first)).find(|set| set.members().contains(second));
    let (is_other_type, first, second) = (first.is_rival_of(second), first.to_string(), second.to_string());
    shared.ok_or(if is_other_type { Cause::OtherType { first, second } } else { Cause::NoSharedSet { first, second } })
}

/// The candidates of a pasted grid are its initial ones. A game in progress brings those of its puzzle.
fn imported_grid(text: &str) -> Result<Grid, Failure> {
    let draft = ninefold_formats::read(text).into_iter().next().ok_or(Cause::NoGrid)??;
    draft.check().map_err(|clash| Cause::Clash { digit: clash.digit.value(), cells: clash.cells.to_string() })?;
    let grid = Grid::of(&draft);
    Ok(if draft.placed() == DigitGrid::EMPTY { Grid { initial: grid.active, ..grid } } else { grid })
}

fn edit_grid(case: &mut Case, placements: CandidateSet, eliminations: CandidateSet) {
    case.has_own_grid = true;
    case.grid.apply(placements, eliminations);
}

impl TlgEdit {
    pub(super) fn apply(self, editor: &mut TlgEditor) -> Result<(), Failure> {
        match self {
            Self::Switch { on } => editor.switch(on),
            Self::Options { options } => editor.set_options(options.into()),
            Self::Describe { about } => editor.describe(&about.into()),
            Self::Endpoints { role, first, second } => {
                let set = shared_set(first.into(), second.into(), editor.case().options.link_type)?;
                editor.change(|case| role.toggle(&mut case.structure, Sets::from_iter([set])));
            }
            Self::ToggleSets { role, shape, slots } => {
                let sets = Slot::set_of(&slots).iter().map(|candidate| shape.through(candidate)).collect();
                editor.change(|case| role.toggle(&mut case.structure, sets));
            }
            Self::ToggleMarks { group, slots } => {
                let chosen = Slot::set_of(&slots);
                editor.change(|case| group.toggle(&mut case.structure, chosen));
            }
            Self::ToggleGurCells { slots } => {
                let chosen = CandidateSet::new(DigitSet::ALL, Slot::set_of(&slots).cells()) & editor.case().grid.live();
                editor.change(|case| TlgGroup::Gur.toggle(&mut case.structure, chosen));
            }
            Self::TypeSets { text } => {
                let typed = notation::truths_and_links(&text)?;
                editor.change(|case| {
                    TlgRole::Link.add(&mut case.structure, typed.links);
                    TlgRole::Truth.add(&mut case.structure, typed.truths);
                });
            }
            Self::TypeMarks { group, text } => {
                let typed = notation::candidates(&text)?;
                editor.change(|case| *group.marks_mut(&mut case.structure) |= typed);
            }
            Self::RemoveSets { text } => {
                let sets = notation::sets(&text)?;
                editor.change(|Case { structure, .. }| {
                    (structure.truths, structure.links) = (structure.truths - sets, structure.links - sets);
                });
            }
            Self::ClearGroup { group } => {
                editor.change(|case| *group.marks_mut(&mut case.structure) = CandidateSet::EMPTY)
            }
            Self::VirtualCount { second, count } => editor.change(|case| {
                case.structure.virtual_sets[usize::from(second)].count = count.clamp(1, VirtualSet::MAX_COUNT);
            }),
            Self::Gate { training } => {
                editor.change(|case| case.structure.gate = if training { Gate::Training } else { Gate::Strict });
            }
            Self::ImportGrid { text } => {
                let grid = imported_grid(&text)?;
                editor.change(|case| (case.grid, case.has_own_grid) = (grid, true));
                editor.switch(true);
            }
            Self::RemoveCandidates { slots } => {
                let removed = Slot::set_of(&slots);
                editor.change(|case| edit_grid(case, CandidateSet::EMPTY, removed));
            }
            Self::ApplyConclusions => {
                let findings = editor.findings().ok_or(Failure::Stale)?.clone();
                editor.change(|case| edit_grid(case, findings.placements, findings.eliminations));
            }
            Self::Load { text, about } => {
                let case = files::read_text(&text, super::now())?;
                editor.load(Case { about: about.map_or_else(|| case.about.clone(), Into::into), ..case });
            }
            Self::ClearLogic => {
                editor.change(|case| case.structure = Structure { gate: case.structure.gate, ..Structure::default() })
            }
            Self::ClearAll => editor.change(|case| {
                *case = Case { options: case.options, ..Case::new(case.grid.clone(), Structure::default()) };
            }),
            Self::Undo => editor.undo(),
            Self::Redo => editor.redo(),
        }
        Ok(())
    }
}
