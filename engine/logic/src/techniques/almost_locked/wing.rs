//! Two or three sets in a row, each linked to the next by parts that cannot both be used.
//!
//! If the first set uses its linked part, the second leaves its own unused, so it uses all its others, and so on to the
//! last. So one of the two end sets leaves its linked part unused, and whatever both of them exclude is false.
//!
//! In a ring there are as many links as sets. Each link has an unused part and each set has only one, so the unused
//! parts are all at the start of their link or all at the end, and whatever both cases exclude is false.

use std::fmt::Write;

use itertools::Itertools;
use ninefold_grid::{CandidateSet, Constraint, DigitSet, Position};

use super::graph::Graph;
use super::parts::{AlmostSet, Part};
use crate::anatomy::Anatomy;
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique};

/// A wing as a search sees it: the two slots of each link, in order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Route {
    pub links: Vec<[usize; 2]>,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    Open,
    /// The last link leads back to the first set.
    Ring,
    /// The parts of the one link do not meet, but each member of this truth is a rival of one of them.
    Bridged(Constraint),
}

impl Route {
    /// A slot of each set, in order.
    fn stops(&self) -> impl Iterator<Item = usize> {
        let last = self.links.last().filter(|_| self.shape != Shape::Ring).map(|&[_, to]| to);
        self.links.iter().map(|&[from, _]| from).chain(last)
    }

    fn ends(&self) -> [usize; 2] {
        [self.links[0][0], self.links[self.links.len() - 1][1]]
    }

    pub(super) fn size<S: AlmostSet>(&self, graph: &Graph<S>) -> usize {
        self.stops().map(|slot| graph.set_of(slot).size()).sum()
    }

    pub(super) fn victims<S: AlmostSet>(&self, graph: &Graph<S>) -> CandidateSet {
        let excluded = |slot: usize| graph.slots[slot].excluded;
        let [one_way, other_way] = match self.shape {
            Shape::Ring => [0, 1].map(|side| self.links.iter().map(|link| excluded(link[side])).collect()),
            Shape::Open | Shape::Bridged(_) => self.ends().map(excluded),
        };
        one_way & other_way
    }

    /// The same sets as a ring, if the two ends are linked by further parts.
    pub(super) fn closed_if_possible<S: AlmostSet>(mut self, graph: &Graph<S>) -> Self {
        let [first, last] =
            self.ends().map(|end| graph.slots_of(graph.slots[end].set).filter(move |&slot| slot != end));
        let closing = last.cartesian_product(first).find(|&(from, to)| graph.are_linked(from, to));
        if let (Shape::Open, Some((from, to))) = (self.shape, closing) {
            self.links.push([from, to]);
            self.shape = Shape::Ring;
        }
        self
    }

    pub(super) fn step<S: AlmostSet>(&self, graph: &Graph<S>, technique: Technique) -> Step {
        let victims = self.victims(graph);
        let acting = |end: usize| {
            let others = graph.slots_of(graph.slots[end].set).filter(|&slot| slot != end);
            let nodes = others.map(|slot| graph.node_of(slot));
            nodes.filter(|node| node.rivals.intersects(victims)).map(|node| node.part).collect()
        };
        let wing = Wing {
            sets: self.stops().map(|slot| graph.set_of(slot).clone()).collect(),
            links: self.links.iter().map(|link| link.map(|slot| graph.node_of(slot).part)).collect(),
            shape: self.shape,
            tips: if self.shape == Shape::Ring { Default::default() } else { self.ends().map(acting) },
            removed: victims.digits(),
        };
        let bridge = if let Shape::Bridged(truth) = self.shape { Some(truth) } else { None };
        let truths = self.stops().flat_map(|slot| graph.set_of(slot).truths()).chain(bridge);
        Step::new(technique, wing).removing(victims).resting_on(truths)
    }
}

#[derive(Debug)]
struct Wing<S> {
    sets: Vec<S>,
    /// Link i leads from set i to the next.
    links: Vec<[Part; 2]>,
    shape: Shape,
    /// The parts of the first and last set that the eliminations would leave unused.
    tips: [Vec<Part>; 2],
    removed: DigitSet,
}

impl<S: AlmostSet> Pattern for Wing<S> {
    /// By custom the ends are A and B, and a set between them is C.
    fn notation(&self) -> String {
        let mut text = format!("A={}, B={}", self.sets[0], self.sets[self.sets.len() - 1]);
        if let [_, middle, _] = &self.sets[..] {
            let _ = write!(text, ", C={middle}");
        }
        match self.shape {
            Shape::Bridged(Constraint::InHouse(digit, house)) => text += &format!(", X={digit} in {house}"),
            Shape::Bridged(Constraint::Cell(cell)) => text += &format!(", pivot {cell}"),
            Shape::Open | Shape::Ring => {
                for (letter, &link) in "XYZ".chars().zip(&self.links) {
                    let _ = write!(text, ", {letter}={}", S::link_notation(link));
                }
            }
        }
        if self.shape == Shape::Ring { text } else { format!("{text}, Z={}", self.removed) }
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let sets = (0..).zip(&self.sets).map(|(index, set)| set.drawing(position, Role::Set(index)));
        let mut drawing = sets.fold(Drawing::default(), Drawing::and);
        let links: Vec<_> = self.links.iter().map(|link| link.map(Part::candidates)).collect();
        for tip in &self.tips[0] {
            drawing = with_strong_link(drawing, tip.candidates(), links[0][0]);
        }
        for (index, &[from, to]) in links.iter().enumerate() {
            drawing = drawing.with_candidates(from, Role::On).with_candidates(to, Role::Off);
            drawing = match self.shape {
                Shape::Bridged(truth) => with_bridge(drawing, position, truth, from, to),
                Shape::Open | Shape::Ring => drawing.with_link(from, to, false),
            };
            if let Some(&[next, _]) = links.get(index + 1).or(links.first().filter(|_| self.shape == Shape::Ring)) {
                drawing = with_strong_link(drawing, to, next);
            }
        }
        for tip in &self.tips[1] {
            drawing = with_strong_link(drawing, links[links.len() - 1][1], tip.candidates());
        }
        drawing
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::LinkedSets {
            sets: self.sets.iter().map(S::anatomy).collect(),
            links: self.links.iter().map(|link| link.map(Part::candidates)).collect(),
            bridge: if let Shape::Bridged(truth) = self.shape { Some(truth) } else { None },
        }
    }
}

fn with_strong_link(drawing: Drawing, off: CandidateSet, on: CandidateSet) -> Drawing {
    drawing.with_candidates(off, Role::Off).with_candidates(on, Role::On).with_link(off, on, true)
}

fn with_bridge(
    drawing: Drawing,
    position: &Position,
    truth: Constraint,
    from: CandidateSet,
    to: CandidateSet,
) -> Drawing {
    let near = position.members(truth) & from.common_rivals();
    let far = position.members(truth) - near;
    let drawing = drawing.with_outline(truth, Role::Base);
    with_strong_link(drawing.with_link(from, near, false), near, far).with_link(far, to, false)
}
