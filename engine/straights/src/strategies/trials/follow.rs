//! Follows a supposition to a contradiction, and keeps only what that rests on.
//!
//! Consequences are drawn in rounds, so that the first contradiction is a near one. Then the rounds are walked back,
//! keeping each rule that showed something needed, and needing in turn the least from which it still shows that.

use ninefold_grid::{Candidate, DigitSet};

use super::known::Known;
use super::rules::{Rule, Tier, contradiction};
use super::script::{Cue, Script};
use super::supposition::Supposition;
use crate::position::State;
use crate::{Grade, Passage, Position};

/// What may be used under a supposition.
#[derive(Clone, Copy)]
pub(crate) struct Means {
    /// Each group is used only when those before it show nothing.
    pub tiers: &'static [&'static [Tier]],
    /// How many levels of further suppositions.
    pub nesting: usize,
    pub most_rounds: usize,
}

impl Means {
    const SIMPLE: &[Tier] = &[Tier::Singles, Tier::Compartments];
    const MODERATE: Self = Self { tiers: &[Self::SIMPLE], nesting: 0, most_rounds: usize::MAX };
    pub(crate) const STRONG: Self = Self { tiers: &[Self::SIMPLE, &[Tier::Fitting, Tier::Counting]], ..Self::MODERATE };
    pub(crate) const COUNTING: Self =
        Self { tiers: &[&[Tier::Compartments, Tier::Fitting, Tier::Counting]], nesting: 0, most_rounds: 3 };

    const fn inner(self) -> Self {
        Self { nesting: self.nesting - 1, ..Self::MODERATE }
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

pub(crate) struct Follower<'a> {
    /// The step's position, which costs nothing to cite.
    pub root: &'a Position,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Follower<'_> {
    pub(crate) fn script(&self, position: &Position, supposition: Supposition, means: Means) -> Option<Script> {
        self.outline(position, supposition, means).map(|(script, _)| script)
    }

    /// The moves that matter, and what they need from before the supposition.
    fn outline(&self, position: &Position, supposition: Supposition, means: Means) -> Option<(Script, Known)> {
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

        let mut needed = self.premises(last, &now, Known::NOTHING, &|_, passage| passage.reason.is_contradiction());
        let mut cues = vec![Cue::Apply(last, Box::new(Known::NOTHING))];
        for (before, round) in rounds.iter().rev() {
            for &(next, after) in round {
                let wanted = (needed & after) - Known::of(before);
                if wanted == Known::NOTHING {
                    continue;
                }
                let shows = |position: &Position, passage: &Passage| Known::after(position, passage).covers(wanted);
                let (cue, premises) = match next {
                    Move::Rule(rule) => {
                        (Cue::Apply(rule, Box::new(wanted)), self.premises(rule, before, needed, &shows))
                    }
                    Move::Refute(case) => {
                        let (inner, premises) = self.outline(before, Supposition::Is(case), means.inner())?;
                        (Cue::Refute(inner), premises)
                    }
                };
                needed = (needed - wanted) | premises;
                cues.push(cue);
            }
        }
        cues.reverse();
        Some((Script { supposition, cues }, needed - supposed))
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
    pub(crate) fn fails(&self, state: State, case: Candidate, nesting: usize) -> bool {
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
