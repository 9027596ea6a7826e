//! A step's explanation as the UI gets it: codes and facts to word, and what to light while each passage is read.

use std::collections::BTreeMap;

use ninefold_explain::{Fact, Passage, Reason};
use ninefold_grid::{CandidateSet, Cell, Constraint};
use serde::Serialize;
use ts_rs::TS;

use super::drawing::{DrawingView, Tone, tone};
use super::{CandidateView, candidates, cells, digits, houses};

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct PassageView {
    pub(super) reasons: Vec<ReasonView>,
    pub(super) light: DrawingView,
    pub(super) placements: Vec<CandidateView>,
    pub(super) eliminations: Vec<CandidateView>,
    /// How many suppositions it stands under, its own included.
    pub(super) depth: usize,
    /// Whether it makes a supposition, which ends any other at its depth.
    pub(super) supposes: bool,
    pub(super) branch: Option<usize>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct ReasonView {
    pub(super) code: String,
    pub(super) facts: BTreeMap<&'static str, FactView>,
}

/// A list with `any` is joined by "or", and otherwise by "and".
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum FactView {
    Number { number: usize },
    Digits { items: Vec<u8>, any: bool },
    Cells { items: Vec<usize>, any: bool },
    Route { items: Vec<usize> },
    Houses { items: Vec<usize>, any: bool },
    DigitInHouse { digit: u8, house: usize },
    Candidates { items: Vec<CandidateView>, form: Form },
    Colors { items: Vec<Tone> },
    // Those of Straights: a compartment's cells, alternative runs or sets of digits, and the terms of a sum.
    Compartment { items: Vec<usize> },
    Runs { items: Vec<Vec<u8>> },
    Sets { items: Vec<Vec<u8>> },
    Sum { items: Vec<usize> },
}

/// How candidates are worded: "5 in r1c2 and r1c3", the same with "or", "5 from r1c2", "r1c2 is 5", "r1c2 is not 5".
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CandidatesForm")]
pub(super) enum Form {
    All,
    Any,
    Removal,
    Holds,
    Lacks,
}

impl PassageView {
    /// Only `live` candidates are on the board to be marked.
    pub(super) fn new(passage: &Passage, live: CandidateSet) -> Self {
        let reason = |reason: &Reason| ReasonView {
            code: reason.code().to_owned(),
            facts: reason.facts().into_iter().map(|(name, fact)| (name, FactView::new(fact))).collect(),
        };
        Self {
            reasons: passage.reasons.iter().map(reason).collect(),
            light: DrawingView::new(&passage.light, live),
            placements: candidates(passage.placements),
            eliminations: candidates(passage.eliminations),
            depth: passage.depth,
            supposes: passage.logic.supposes.is_some(),
            branch: passage.branch,
        }
    }
}

impl FactView {
    pub(super) fn new(fact: Fact) -> Self {
        let any = matches!(fact, Fact::AnyDigit(_) | Fact::AnyCell(_) | Fact::AnyHouse(_));
        let worded = |set, form| Self::Candidates { items: candidates(set), form };
        match fact {
            Fact::Number(number) => Self::Number { number },
            Fact::Digit(digit) => Self::Digits { items: vec![digit.value()], any },
            Fact::Digits(set) | Fact::AnyDigit(set) => Self::Digits { items: digits(set), any },
            Fact::Cell(cell) | Fact::Truth(Constraint::Cell(cell)) => Self::Cells { items: vec![cell.index()], any },
            Fact::Cells(set) | Fact::AnyCell(set) => Self::Cells { items: cells(set), any },
            Fact::Route(route) => Self::Route { items: route.into_iter().map(Cell::index).collect() },
            Fact::House(house) => Self::Houses { items: vec![house.index()], any },
            Fact::Houses(set) | Fact::AnyHouse(set) => Self::Houses { items: houses(set), any },
            Fact::Truth(Constraint::InHouse(digit, house)) => {
                Self::DigitInHouse { digit: digit.value(), house: house.index() }
            }
            Fact::Candidates(set) => worded(set, Form::All),
            Fact::Node(set) => worded(set, Form::Any),
            Fact::Removal(set) => worded(set, Form::Removal),
            Fact::Holds(set) => worded(set, Form::Holds),
            Fact::Lacks(set) => worded(set, Form::Lacks),
            Fact::Color(role) => Self::Colors { items: vec![tone(role)] },
            Fact::AnyColor(roles) => Self::Colors { items: roles.map(tone).into() },
        }
    }
}
