use ninefold_grid::CandidateSet;

use crate::{Findings, Gate, Grid, Sets, Structure};

/// A structure with its board, its last result and its description: what a record or a text case holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub grid: Grid,
    /// The grid was imported for the structure, and is not that of a game.
    pub has_own_grid: bool,
    pub structure: Structure,
    /// The last result, as the file tells it. Nothing checks that it follows.
    pub result_links: Option<Sets>,
    pub conclusions: Option<Conclusions>,
    pub options: Options,
    pub about: About,
    pub id: u32,
    /// Unix seconds.
    pub created: u32,
    pub updated: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conclusions {
    pub eliminations: CandidateSet,
    pub placements: CandidateSet,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub title: String,
    pub tags: String,
    pub source: String,
    pub notes: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextField {
    Title,
    Tags,
    Source,
    Notes,
}

/// How the editor was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Mode,
    pub link_type: LinkType,
    pub second_aur: bool,
    pub second_virtual_set: bool,
}

/// What a press on the board enters. The order is that of the files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Truths,
    Links,
    VirtualSet,
    Aur,
    Daur,
    Gur,
}

/// Which set two endpoints stand for. The order is that of the files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LinkType {
    #[default]
    Auto,
    RowColumn,
    Box,
    Cell,
}

impl Mode {
    pub const ALL: [Self; 6] = [Self::Truths, Self::Links, Self::VirtualSet, Self::Aur, Self::Daur, Self::Gur];

    pub(super) const fn name(self) -> &'static str {
        ["truths", "links", "virtualSet", "aur", "daur", "gur"][self as usize]
    }
}

impl LinkType {
    pub const ALL: [Self; 4] = [Self::Auto, Self::RowColumn, Self::Box, Self::Cell];

    pub(super) const fn name(self) -> &'static str {
        ["auto", "rowColumn", "box", "cell"][self as usize]
    }
}

impl TextField {
    pub const ALL: [Self; 4] = [Self::Title, Self::Tags, Self::Source, Self::Notes];

    pub(crate) const fn id(self) -> &'static str {
        ["title", "tags", "source", "notes"][self as usize]
    }

    /// The bytes of UTF-8 that a record has for it.
    pub const fn limit(self) -> usize {
        [128, 96, 128, 507][self as usize]
    }
}

impl About {
    /// In the order of [`TextField::ALL`].
    pub fn texts(&self) -> [&str; 4] {
        [&self.title, &self.tags, &self.source, &self.notes]
    }
}

impl From<[String; 4]> for About {
    fn from([title, tags, source, notes]: [String; 4]) -> Self {
        Self { title, tags, source, notes }
    }
}

const OWN_GRID: u16 = 1;
const TRAINING: u16 = 2;
const RESULT_LINKS: u16 = 4;
const RESULT: u16 = 8;

pub(super) const fn gate_of(flags: u16) -> Gate {
    if flags & TRAINING == 0 { Gate::Strict } else { Gate::Training }
}

impl Case {
    pub fn new(grid: Grid, structure: Structure) -> Self {
        Self {
            grid,
            has_own_grid: false,
            structure,
            result_links: None,
            conclusions: None,
            options: Options::default(),
            about: About::default(),
            id: 0,
            created: 0,
            updated: 0,
        }
    }

    pub fn set_result(&mut self, findings: Option<&Findings>) {
        self.result_links = findings.map(|findings| findings.links);
        self.conclusions =
            findings.map(|&Findings { eliminations, placements, .. }| Conclusions { eliminations, placements });
    }

    pub(super) fn flags(&self) -> u16 {
        let flags = [
            (OWN_GRID, self.has_own_grid),
            (TRAINING, self.structure.gate == Gate::Training),
            (RESULT_LINKS, self.result_links.is_some()),
            (RESULT, self.conclusions.is_some()),
        ];
        flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).sum()
    }

    /// A result counts as stored if the flags say so, or if it is not empty.
    pub(super) fn with_result(mut self, flags: u16, links: Sets, conclusions: Conclusions) -> Self {
        self.has_own_grid |= flags & OWN_GRID != 0;
        self.result_links = (flags & RESULT_LINKS != 0 || !links.is_empty()).then_some(links);
        self.conclusions = (flags & RESULT != 0 || conclusions != Conclusions::default()).then_some(conclusions);
        self
    }
}
