//! The player's drawing on a game. The UI edits it, and it is stored as it is, so a field may be added with a default
//! but never changed. Values that are out of range are refused as they are read.

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Marks {
    cells: Vec<CellColour>,
    candidates: Vec<CandidateColour>,
    circles: Vec<CandidateColour>,
    provisional: Vec<Slot>,
    pub formal: Vec<Slot>,
    /// Chain and construction links together, oldest first.
    pub links: Vec<MarkedLink>,
    regions: Vec<MiniRegion>,
    pub blocks: Vec<Block>,
    /// The block that is still being collected.
    draft_block: Option<Block>,
}

/// A candidate's place in its cell, whether or not the candidate is still there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Slot {
    #[ts(type = "number")]
    cell: Within<0, 80>,
    #[ts(type = "number")]
    digit: Within<1, 9>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
struct CellColour {
    #[ts(type = "number")]
    cell: Within<0, 80>,
    colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
struct CandidateColour {
    slot: Slot,
    colour: Colour,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct MarkedLink {
    pub from: Slot,
    pub to: Slot,
    pub strong: bool,
    /// A line that only helps to think. It is never checked.
    pub construction: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
struct MiniRegion {
    from: Slot,
    to: Slot,
    tint: RegionTint,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum RegionTint {
    Green,
    Blue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Block {
    pub members: Vec<Slot>,
    colour: Colour,
}

/// `#rrggbb`. Nothing else may pass, since it goes into styles and pictures.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Colour(String);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
struct Within<const MIN: u8, const MAX: u8>(u8);

impl Marks {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn count(&self) -> usize {
        let Self { cells, candidates, circles, provisional, formal, links, regions, blocks, draft_block } = self;
        let on_squares = cells.len() + candidates.len() + circles.len() + provisional.len() + formal.len();
        on_squares + links.len() + regions.len() + blocks.len() + usize::from(draft_block.is_some())
    }
}

impl<const MIN: u8, const MAX: u8> TryFrom<u8> for Within<MIN, MAX> {
    type Error = String;

    fn try_from(value: u8) -> Result<Self, String> {
        if (MIN..=MAX).contains(&value) { Ok(Self(value)) } else { Err(format!("{value} is not from {MIN} to {MAX}")) }
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.as_bytes() {
            [b'#', hex @ ..] if hex.len() == 6 && hex.iter().all(u8::is_ascii_hexdigit) => Ok(Self(text)),
            _ => Err(serde::de::Error::custom(format!("{text:?} is not a colour such as #3b82f6"))),
        }
    }
}

impl Slot {
    pub(crate) fn set_of(slots: &[Self]) -> CandidateSet {
        slots.iter().copied().map(Candidate::from).collect()
    }
}

impl From<Slot> for Candidate {
    fn from(Slot { cell, digit }: Slot) -> Self {
        Self::new(Cell::from_index(cell.0.into()), Digit::from_index(usize::from(digit.0) - 1))
    }
}

impl From<Candidate> for Slot {
    fn from(candidate: Candidate) -> Self {
        Self { cell: Within(candidate.cell().index() as u8), digit: Within(candidate.digit().value()) }
    }
}
