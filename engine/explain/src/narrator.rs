//! Keeps track of what has been said, supposed and concluded while a step is told.

use ninefold_grid::{CandidateSet, CellSet, Constraint, DigitSet, Position};
use ninefold_logic::{Role, Step};

use crate::argument::Rule;
use crate::{Passage, Reason, Statement};

pub(crate) struct Narrator<'a> {
    pub step: &'a Step,
    pub position: &'a Position,
    /// The step's conclusions that no passage has reached yet.
    pub to_place: CandidateSet,
    pub to_remove: CandidateSet,
    /// What the passages so far allow later ones to use, besides the step's truths.
    pub rules: Vec<Rule>,
    /// What has been made false under the suppositions in force, in order.
    pub causes: Vec<Cause>,
    passages: Vec<Passage>,
    depth: usize,
    branch: Option<usize>,
    branches: usize,
}

pub(crate) struct Cause {
    /// The true node that did it. Nothing if the victims were supposed or shown to be false.
    pub node: Option<CandidateSet>,
    pub victims: CandidateSet,
}

impl<'a> Narrator<'a> {
    pub(crate) fn new(step: &'a Step, position: &'a Position) -> Self {
        Self {
            step,
            position,
            to_place: step.placements(),
            to_remove: step.eliminations(),
            rules: Vec::new(),
            causes: Vec::new(),
            passages: Vec::new(),
            depth: 0,
            branch: None,
            branches: 0,
        }
    }

    pub(crate) fn into_passages(self) -> Vec<Passage> {
        self.passages
    }

    pub(crate) fn length(&self) -> usize {
        self.passages.len()
    }

    /// Starts a passage that has nothing to say yet.
    pub(crate) fn begin(&mut self) -> &mut Passage {
        self.passages.push(Passage { depth: self.depth, branch: self.branch, ..Passage::default() });
        self.current()
    }

    /// Starts a passage.
    pub(crate) fn say(&mut self, reason: Reason) -> &mut Passage {
        self.begin().say(reason)
    }

    /// The latest passage.
    pub(crate) fn current(&mut self) -> &mut Passage {
        if self.passages.is_empty() {
            self.passages.push(Passage::default());
        }
        let last = self.passages.len() - 1;
        &mut self.passages[last]
    }

    /// The live candidates that are not known to be false.
    pub(crate) fn open(&self) -> CandidateSet {
        self.causes.iter().fold(self.position.candidates(), |open, cause| open - cause.victims)
    }

    /// Whether a passage in force has said that one of exactly these is true.
    pub(crate) fn is_noted_true(&self, node: CandidateSet) -> bool {
        self.causes.iter().any(|cause| cause.node == Some(node))
    }

    /// Whether the passage before the latest supposed `victims` false, so that the reader needs no reminder.
    pub(crate) fn has_just_denied(&self, victims: CandidateSet) -> bool {
        let supposed = self.passages.iter().nth_back(1).and_then(|passage| passage.logic.supposes);
        supposed == Some(Statement::NoneOf(victims))
    }

    pub(crate) fn note_true(&mut self, node: CandidateSet) {
        self.causes.push(Cause { node: Some(node), victims: node.common_rivals() });
    }

    pub(crate) fn note_false(&mut self, victims: CandidateSet) {
        self.causes.push(Cause { node: None, victims });
    }

    /// Tells `body` under a supposition, which ends with it.
    pub(crate) fn suppose(&mut self, statement: Statement, body: impl FnOnce(&mut Self)) {
        let known = self.causes.len();
        self.depth += 1;
        let passage = match statement {
            Statement::AnyOf(case) => {
                self.note_true(case);
                self.say(Reason::Suppose { case }).candidates(case, Role::On)
            }
            Statement::NoneOf(case) => {
                self.note_false(case);
                self.say(Reason::SupposeNot { case }).candidates(case, Role::Off)
            }
        };
        passage.logic.supposes = Some(statement);
        body(self);
        self.depth -= 1;
        self.causes.truncate(known);
    }

    /// Tells `body` as a branch that can be shown on its own. A branch within a branch is just part of it.
    pub(crate) fn branch(&mut self, body: impl FnOnce(&mut Self)) {
        if self.branch.is_some() {
            return body(self);
        }
        self.branch = Some(self.branches);
        self.branches += 1;
        body(self);
        self.branch = None;
    }

    /// Ends the latest passage by removing those of `victims` that the step still has to.
    pub(crate) fn remove(&mut self, victims: CandidateSet) {
        let victims = victims & self.to_remove;
        if !victims.is_empty() {
            self.to_remove -= victims;
            self.current().say(Reason::Remove { victims }).shows_none(victims).eliminations |= victims;
        }
    }

    /// Ends the latest passage by placing those of `placed` that the step still has to.
    pub(crate) fn place(&mut self, placed: CandidateSet) {
        let placed = placed & self.to_place;
        if !placed.is_empty() {
            self.to_place -= placed;
            let passage = self.current().say(Reason::Place { placed });
            passage.placements |= placed;
            for candidate in placed {
                passage.shows_any(candidate);
            }
        }
    }

    /// Places and removes what every case has led to, each in a passage of its own.
    pub(crate) fn conclude_cases(&mut self, placed: CandidateSet, victims: CandidateSet) {
        if !placed.is_empty() {
            self.say(Reason::AllCasesPlace { placed });
            self.place(placed);
        }
        if !victims.is_empty() {
            self.say(Reason::AllCasesRemove { victims });
            self.remove(victims);
        }
    }

    /// What the step still has to remove, and every one of `options` rules out.
    pub(crate) fn victims_of(&self, options: CandidateSet) -> CandidateSet {
        if options.is_empty() { options } else { options.common_rivals() & self.to_remove }
    }

    /// Removes, in a passage of its own, what follows from knowing that one of `options` is true.
    pub(crate) fn remove_either_way(&mut self, options: CandidateSet) {
        let victims = self.victims_of(options);
        if victims.is_empty() {
            return;
        }
        if options.len() == 1 {
            self.say(Reason::Therefore { result: options }).say(Reason::RulesOut { cause: options, victims });
        } else {
            self.say(Reason::EitherWay { options, victims });
        }
        self.current().candidates(options, Role::On).shows_any(options);
        self.remove(victims);
    }

    /// A passage that lists the options of a cell, or of a digit in a house.
    pub(crate) fn list_options(&mut self, truth: Constraint, role: Role) -> &mut Passage {
        let members = self.position.members(truth);
        let reason = match truth {
            Constraint::Cell(cell) => Reason::HoldsOnly { cell, options: members.digits() },
            Constraint::InHouse(digit, house) => Reason::Places { house, digit, options: members.cells() },
        };
        self.say(reason).outline(truth, role).candidates(members, role).using([truth]).shows_any(members)
    }

    /// Every live candidate of some cells.
    pub(crate) fn all_in(&self, cells: impl Into<CellSet>) -> CandidateSet {
        self.position.live(DigitSet::ALL, cells)
    }
}
