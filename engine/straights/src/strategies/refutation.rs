//! Follows a supposition to a contradiction, and tells only what the contradiction rests on.
//!
//! Consequences are drawn in rounds, so that the first contradiction is a near one. Then the rounds are walked back,
//! keeping each rule that showed something needed, and needing in turn the least from which it still shows that.

use std::ops::{BitAnd, BitOr, Sub};

use ninefold_grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, House, HouseSet};

use super::Argument;
use super::rules::{Rule, Tier};
use crate::position::State;
use crate::{Compartment, Grade, LineDigits, Passage, Position, Reason};

#[derive(Clone, Copy, Debug)]
pub enum Supposition {
    Is(Candidate),
    Run(Compartment, DigitSet),
    Required(House, Digit),
    Absent(House, Digit),
}

impl Supposition {
    pub fn made(self, position: &Position) -> Passage {
        match self {
            Self::Is(case) => Passage::from(Reason::Suppose { case }).placing(case),
            Self::Run(compartment, run) => Passage::from(Reason::SupposeRun { compartment: compartment.cells(), run })
                .removing(position.candidates_of(!run, compartment.cells())),
            Self::Required(line, digit) => {
                Passage::from(Reason::SupposeRequired { line, digit }).requiring(position, line, digit.into())
            }
            Self::Absent(line, digit) => {
                Passage::from(Reason::SupposeAbsent { line, digit }).excluding(position, line, digit.into())
            }
        }
    }

    pub fn refuted(self, position: &Position) -> Passage {
        let passage = Passage::from(Reason::Refuted {});
        match self {
            Self::Is(case) => passage.removing(case.into()),
            Self::Run(compartment, run) => {
                let mut others = position.state.runs(compartment);
                others.remove(run);
                passage.removing(position.candidates_of(run - others.digits(), compartment.cells()))
            }
            Self::Required(line, digit) => passage.excluding(position, line, digit.into()),
            Self::Absent(line, digit) => passage.requiring(position, line, digit.into()),
        }
    }
}

/// What may be used under a supposition.
#[derive(Clone, Copy)]
pub struct Means {
    /// Each group is used only when those before it show nothing.
    pub tiers: &'static [&'static [Tier]],
    /// How many levels of further suppositions.
    pub nesting: usize,
    pub most_rounds: usize,
}

impl Means {
    const SIMPLE: &[Tier] = &[Tier::Singles, Tier::Compartments];
    const MODERATE: Self = Self { tiers: &[Self::SIMPLE], nesting: 0, most_rounds: usize::MAX };
    pub const STRONG: Self = Self { tiers: &[Self::SIMPLE, &[Tier::Fitting, Tier::Counting]], ..Self::MODERATE };
    pub const COUNTING: Self =
        Self { tiers: &[&[Tier::Compartments, Tier::Fitting, Tier::Counting]], nesting: 0, most_rounds: 3 };

    const fn inner(self) -> Self {
        Self { nesting: self.nesting - 1, ..Self::MODERATE }
    }
}

/// What is known: the digits ruled out of each cell, and then those required in each line.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Known([DigitSet; 99]);

macro_rules! slot_by_slot {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Known {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|slot| self.0[slot].$method(other.0[slot])))
            }
        }
    )*};
}

slot_by_slot!(BitAnd bitand, BitOr bitor, Sub sub);

impl Known {
    const NOTHING: Self = Self([DigitSet::EMPTY; 99]);

    fn of(position: &Position) -> Self {
        let State { options, required } = &position.state;
        Self(std::array::from_fn(|slot| if slot < 81 { !options[slot] } else { required.0[slot - 81] }))
    }

    fn after(position: &Position, passage: &Passage) -> Self {
        let mut after = position.clone();
        after.conclude(&passage.conclusions);
        Self::of(&after)
    }

    fn within(lines: HouseSet) -> Self {
        let cells = lines.cells();
        let is_within = |slot| match Cell::try_from_index(slot) {
            Some(cell) => cells.contains(cell),
            None => lines.contains(House::from_index(slot - 81)),
        };
        Self(std::array::from_fn(|slot| if is_within(slot) { DigitSet::ALL } else { DigitSet::EMPTY }))
    }

    fn to_state(self) -> State {
        let required = LineDigits::from_fn(|line| self.0[81 + line.index()]);
        State { options: std::array::from_fn(|slot| !self.0[slot]), required }
    }
}

#[derive(Clone, Copy)]
enum Move {
    Rule(Rule),
    /// A further supposition, refuted in its turn.
    Refute(Candidate),
}

/// A position, and the moves made from it with all that is known after each.
type Round = (Position, Vec<(Move, Known)>);

/// The moves that matter, each with what is wanted of it, and what they need from before the supposition.
struct Outline {
    moves: Vec<(Move, Known)>,
    premises: Known,
}

pub struct Refuter<'a> {
    /// The step's position, which costs nothing to cite.
    pub root: &'a Position,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Refuter<'_> {
    /// The passages from the supposition to its refutation.
    pub fn refute(&self, position: &Position, supposition: Supposition, means: Means) -> Option<Argument> {
        let outline = self.outline(position, supposition, means)?;
        let (mut argument, mut now) = (vec![supposition.made(position)], position.clone());
        now.conclude(&argument[0].conclusions);
        for (next, wanted) in outline.moves {
            // The telling may know more than the outline needed, and so come to a contradiction sooner.
            let passages = match (contradiction(&now), next) {
                (Some((_, passage)), _) => vec![passage],
                (None, Move::Rule(rule)) => Vec::from_iter(rule.apply(&now).and_then(|passage| trim(passage, wanted))),
                (None, Move::Refute(case)) if !now.options(case.cell()).contains(case.digit()) => Vec::new(),
                (None, Move::Refute(case)) => self.refute(&now, Supposition::Is(case), means.inner())?,
            };
            let Some(last) = passages.last().cloned() else { continue };
            now.conclude(&last.conclusions);
            argument.extend(passages);
            if last.reason.is_contradiction() {
                argument.iter_mut().for_each(|passage| passage.depth += 1);
                argument.push(supposition.refuted(position));
                return Some(argument);
            }
        }
        None
    }

    fn outline(&self, position: &Position, supposition: Supposition, means: Means) -> Option<Outline> {
        let (mut now, mut rounds) = (position.clone(), Vec::<Round>::new());
        now.conclude(&supposition.made(position).conclusions);
        let supposed = Known::of(&now) - Known::of(position);
        let last = loop {
            if let Some((rule, _)) = contradiction(&now) {
                break rule;
            }
            let shown = |tiers: &&[Tier]| {
                let rules = tiers.iter().flat_map(|tier| tier.rules(&now));
                Some(Vec::from_iter(rules.filter_map(|rule| Some((rule, rule.apply(&now)?)))))
                    .filter(|all| !all.is_empty())
            };
            let found = means.tiers.iter().find_map(shown).unwrap_or_default();
            if let Some(&(rule, _)) = found.iter().find(|(_, passage)| passage.reason.is_contradiction()) {
                break rule;
            }
            if rounds.len() == means.most_rounds {
                return None;
            }
            let mut found = Vec::from_iter(found.into_iter().map(|(rule, passage)| (Move::Rule(rule), passage)));
            if found.is_empty() {
                let case = self.inner_case(&now, means)?;
                found.push((Move::Refute(case), Supposition::Is(case).refuted(&now)));
            }
            let moves = Vec::from_iter(found.iter().map(|(next, passage)| (*next, Known::after(&now, passage))));
            let before = now.clone();
            // Two placements of one round may clash, which only shows if each is applied to the position before both.
            found.iter().for_each(|(_, passage)| now.conclude(&passage.conclusions));
            now.state = moves.iter().fold(Known::NOTHING, |all, &(_, known)| all | known).to_state();
            rounds.push((before, moves));
        };

        let is_contradiction = |_: &Position, passage: &Passage| passage.reason.is_contradiction();
        let mut needed = self.premises(last, &now, Known::NOTHING, &is_contradiction);
        let mut moves = vec![(Move::Rule(last), Known::NOTHING)];
        for (before, round) in rounds.iter().rev() {
            for &(next, after) in round {
                let wanted = (needed & after) - Known::of(before);
                if wanted == Known::NOTHING {
                    continue;
                }
                let shows =
                    |position: &Position, passage: &Passage| wanted - Known::after(position, passage) == Known::NOTHING;
                let premises = match next {
                    Move::Rule(rule) => self.premises(rule, before, needed, &shows),
                    Move::Refute(case) => self.outline(before, Supposition::Is(case), means.inner())?.premises,
                };
                needed = (needed - wanted) | premises;
                moves.push((next, wanted));
            }
        }
        moves.reverse();
        Some(Outline { moves, premises: needed - supposed })
    }

    /// A least part of what `position` knows beyond the root from which the rule still `serves`. What is `needed`
    /// anyway is the last to be given up.
    fn premises(
        &self,
        rule: Rule,
        position: &Position,
        needed: Known,
        serves: &dyn Fn(&Position, &Passage) -> bool,
    ) -> Known {
        let (root, mut trying) = (Known::of(self.root), self.root.clone());
        let mut kept = (Known::of(position) - root) & Known::within(rule.scope());
        let mut give_up = |kept: &mut Known, slot: usize, digits: DigitSet| {
            let mut less = *kept;
            less.0[slot] -= digits;
            trying.state = (root | less).to_state();
            let is_spare = rule.apply(&trying).is_some_and(|passage| serves(&trying, &passage));
            if is_spare {
                *kept = less;
            }
            is_spare
        };
        for group in [kept - needed, kept & needed] {
            for (slot, digits) in group.0.into_iter().enumerate().filter(|(_, digits)| !digits.is_empty()) {
                if !give_up(&mut kept, slot, digits) && digits.len() > 1 {
                    digits.iter().for_each(|digit| _ = give_up(&mut kept, slot, digit.into()));
                }
            }
        }
        kept
    }

    /// Of the candidates that a further supposition refutes, the one whose loss shows most.
    fn inner_case(&self, position: &Position, means: Means) -> Option<Candidate> {
        let (layout, state) = (&position.layout, position.state);
        let doubt_left =
            |&case: &Candidate| state.without(layout, Grade::Moderate, case).map_or(0, |left| left.doubt());
        (0..means.nesting).find_map(|nesting| {
            let mut refuted = state.undecided().filter(|&case| self.fails(state, case, nesting));
            if nesting == 0 { refuted.min_by_key(doubt_left) } else { refuted.next() }
        })
    }

    /// Whether the moderate rules and `nesting` levels of further suppositions refute `case` in a settled state.
    pub fn fails(&self, state: State, case: Candidate, nesting: usize) -> bool {
        let layout = &self.root.layout;
        let Ok(mut state) = state.with(layout, Grade::Moderate, case) else { return true };
        while nesting > 0 && !(self.cancelled)() {
            let before = state;
            for inner in before.undecided() {
                if state.at(inner.cell()).contains(inner.digit()) && self.fails(state, inner, nesting - 1) {
                    let Ok(left) = state.without(layout, Grade::Moderate, inner) else { return true };
                    state = left;
                }
            }
            if state == before {
                break;
            }
        }
        false
    }
}

fn contradiction(position: &Position) -> Option<(Rule, Passage)> {
    Tier::Contradictions.rules(position).into_iter().find_map(|rule| Some((rule, rule.apply(position)?)))
}

/// Leaves out the conclusions that nothing later uses.
fn trim(mut passage: Passage, wanted: Known) -> Option<Passage> {
    let (conclusions, wanted) = (&mut passage.conclusions, wanted.to_state());
    let is_wanted = |victim: &Candidate| !wanted.at(victim.cell()).contains(victim.digit());
    let mut kept: CandidateSet = conclusions.eliminations.iter().filter(is_wanted).collect();
    let kept_in = |line: House| (kept & CandidateSet::new(DigitSet::ALL, line.cells())).digits();
    conclusions.absent = LineDigits::from_fn(|line| conclusions.absent[line] & kept_in(line));
    for (line, digits) in conclusions.absent.iter() {
        kept |= CandidateSet::new(digits, line.cells());
    }
    conclusions.eliminations &= kept;
    conclusions.required = LineDigits::from_fn(|line| conclusions.required[line] & wanted.required[line]);
    if let Reason::Sure { digits, .. } = &mut passage.reason {
        *digits &= conclusions.eliminations.digits();
    }
    if passage.reason.is_contradiction() { Some(passage) } else { passage.if_useful() }
}
