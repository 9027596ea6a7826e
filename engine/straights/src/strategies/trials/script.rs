//! Turns the moves of a trial into passages. Each is derived afresh, so whatever can be told is sound.

use ninefold_grid::{Candidate, CandidateSet, DigitSet, House};

use super::known::Known;
use super::rules::{Rule, contradiction};
use super::supposition::Supposition;
use crate::strategies::Argument;
use crate::{LineDigits, Passage, Position, Reason};

#[derive(Clone)]
pub(crate) enum Cue {
    /// A rule, and what is wanted of it.
    Apply(Rule, Box<Known>),
    /// A further supposition, refuted in its turn.
    Refute(Script),
}

#[derive(Clone)]
pub(crate) struct Script {
    pub supposition: Supposition,
    pub cues: Vec<Cue>,
}

impl Script {
    /// The passages from the supposition to its refutation.
    pub(crate) fn tell(&self, position: &Position) -> Option<Argument> {
        let (mut argument, mut now) = (vec![self.supposition.made(position)], position.clone());
        now.conclude(&argument[0].conclusions);
        let mut cues = self.cues.iter();
        while !argument.last()?.reason.is_contradiction() {
            // The telling may know more than the script needed, and so come to a contradiction sooner.
            let passages = match contradiction(&now) {
                Some((_, passage)) => vec![passage],
                None => cues.next()?.tell(&now)?,
            };
            if let Some(last) = passages.last() {
                now.conclude(&last.conclusions);
            }
            argument.extend(passages);
        }
        argument.iter_mut().for_each(|passage| passage.depth += 1);
        argument.push(self.supposition.refuted(position));
        Some(argument)
    }

    /// Tells it without each cue that the others can do without. A placement shows more than it was kept for, and so
    /// may stand in for another cue. One pass from the end is enough, as no rule shows more when less is known.
    pub(crate) fn tell_briefly(mut self, position: &Position) -> Option<Argument> {
        let mut argument = self.tell(position)?;
        for index in (0..self.size()).rev() {
            let mut shorter = self.clone();
            shorter.leave_out(index);
            if let Some(told) = shorter.tell(position).filter(|told| told.len() <= argument.len()) {
                (self, argument) = (shorter, told);
            }
        }
        Some(argument)
    }

    /// The number of cues at every depth.
    fn size(&self) -> usize {
        self.cues.iter().map(Cue::size).sum()
    }

    /// `index` counts the cues at every depth, in the order in which they are told.
    fn leave_out(&mut self, mut index: usize) {
        for (place, cue) in self.cues.iter_mut().enumerate() {
            match cue {
                _ if index == 0 => return drop(self.cues.remove(place)),
                Cue::Refute(inner) if index <= inner.size() => return inner.leave_out(index - 1),
                _ => index -= cue.size(),
            }
        }
    }
}

impl Cue {
    /// No passages if it has nothing left to show, and `None` if it is a refutation that fails.
    fn tell(&self, position: &Position) -> Option<Argument> {
        match self {
            Self::Apply(rule, wanted) => {
                Some(Vec::from_iter(rule.apply(position).and_then(|passage| trim(passage, **wanted))))
            }
            Self::Refute(inner) if inner.supposition.refuted(position).conclusions.is_empty() => Some(Vec::new()),
            Self::Refute(inner) => inner.tell(position),
        }
    }

    fn size(&self) -> usize {
        match self {
            Self::Apply(..) => 1,
            Self::Refute(inner) => 1 + inner.size(),
        }
    }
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
