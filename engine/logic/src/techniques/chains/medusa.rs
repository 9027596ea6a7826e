//! 3D Medusa: candidates joined by strong links, in cells and houses, take two colours. One colour is all true and the
//! other all false.
//!
//! A candidate that sees both colours is false. A colour that holds two rivals, or leaves a cell empty, is false.

use itertools::Itertools;
use ninefold_grid::{Candidate, CandidateSet, Cell, Constraint, DigitSet, Position};

use super::{
    MEDUSA_CELL_AND_HOUSE, MEDUSA_EMPTIED_CELL, MEDUSA_SEES_BOTH, MEDUSA_TWICE_IN_CELL, MEDUSA_TWICE_IN_HOUSE,
    MEDUSA_TWO_IN_CELL,
};
use crate::anatomy::{self, Anatomy};
use crate::context::Context;
use crate::guardians::by_digit;
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique, Variant};

const MAX_TRUTHS: usize = 60;

/// A coloured candidate, and the strong link by which it got its colour.
#[derive(Clone, Copy, Debug)]
struct Member {
    candidate: Candidate,
    colour: usize,
    parent: Option<(usize, Constraint)>,
}

/// A cluster, coloured breadth first from its first member, which has colour 0.
#[derive(Clone, Debug)]
struct Cluster {
    members: Vec<Member>,
    colours: [CandidateSet; 2],
}

#[derive(Debug)]
struct Medusa {
    cluster: Cluster,
    /// The coloured candidates that the rule is about.
    witnesses: Vec<Candidate>,
    emptied: Option<Cell>,
}

pub(crate) fn find(context: &Context, sink: &mut Sink) -> Flow {
    let position = context.position;
    let mut coloured = CandidateSet::EMPTY;
    // A cluster changes its digit only inside a cell with two candidates, and one that never does is simple colouring.
    for cell in position.bivalue_cells() {
        let Some(root) = position.digits_in(cell).first().map(|digit| Candidate::new(cell, digit)) else { continue };
        if coloured.contains(root) {
            continue;
        }
        let cluster = Cluster::around(position, root);
        coloured |= cluster.colours[0] | cluster.colours[1];
        let seen = cluster.colours.map(|colour| colour.iter().map(Candidate::rivals).collect::<CandidateSet>());
        for (colour, seen) in cluster.colours.into_iter().zip(seen) {
            if let Some(step) = false_colour(position, colour, seen) {
                sink.offer(step)?;
            }
        }
        let mut trapped = (seen[0] & seen[1] & position.candidates()) - (cluster.colours[0] | cluster.colours[1]);
        while let Some(victim) = trapped.first() {
            trapped.remove(victim);
            if let Some(step) = cluster.trap(victim) {
                trapped -= step.eliminations();
                sink.offer(step)?;
            }
        }
    }
    CONTINUE
}

/// The step that places the other colour, if `colour`, whose rivals are `seen`, cannot be true.
fn false_colour(position: &Position, colour: CandidateSet, seen: CandidateSet) -> Option<Step> {
    let witness_against = |victim: Candidate| (victim.rivals() & colour).first();
    let (variant, witnesses, emptied) = if let Some(first) = (colour & seen).first() {
        let second = witness_against(first)?;
        let variant = if first.cell() == second.cell() { MEDUSA_TWICE_IN_CELL } else { MEDUSA_TWICE_IN_HOUSE };
        (variant, vec![first, second], None)
    } else {
        let cell = (position.empty_cells() - (position.candidates() - seen).cells()).first()?;
        let witnesses = position.live(DigitSet::ALL, cell).iter().filter_map(witness_against).unique().collect();
        (MEDUSA_EMPTIED_CELL, witnesses, Some(cell))
    };
    // Rooted at a witness, the false colour is 0. Each witness is true if the root is, so the root is false; and the
    // root would be true if any member of colour 1 were false.
    let cluster = Cluster::around(position, *witnesses.first()?);
    let to_witnesses = witnesses.iter().flat_map(|&witness| cluster.ancestry(witness));
    let mut truths: Vec<Constraint> = to_witnesses.filter_map(|member| member.link_of_colour(0)).unique().collect();
    truths.extend(emptied.map(Constraint::Cell));
    let room = MAX_TRUTHS.checked_sub(truths.len())?;
    let true_members = cluster.members.iter().filter(|member| member.colour == 1).take(room);
    truths.extend(true_members.clone().filter_map(|member| member.link_of_colour(1)));
    let placed: CandidateSet = true_members.map(|member| member.candidate).collect();
    let step = Step::new(Technique::Medusa3d, Medusa { cluster, witnesses, emptied });
    Some(step.named(variant).placing(placed).resting_on(truths))
}

impl Member {
    fn link_of_colour(&self, colour: usize) -> Option<Constraint> {
        self.parent.filter(|_| self.colour == colour).map(|(_, link)| link)
    }
}

impl Cluster {
    fn around(position: &Position, root: Candidate) -> Self {
        let mut members = vec![Member { candidate: root, colour: 0, parent: None }];
        let mut colours = [root.into(), CandidateSet::EMPTY];
        let mut index = 0;
        while let Some(&Member { candidate, colour, .. }) = members.get(index) {
            for link in candidate.constraints() {
                let is_new = |&partner: &Candidate| !colours[0].contains(partner) && !colours[1].contains(partner);
                if let Some(partner) = partner(position, candidate, link).filter(is_new) {
                    colours[1 - colour].insert(partner);
                    members.push(Member { candidate: partner, colour: 1 - colour, parent: Some((index, link)) });
                }
            }
            index += 1;
        }
        Self { members, colours }
    }

    /// The members from `candidate` back to the root.
    fn ancestry(&self, candidate: Candidate) -> impl Iterator<Item = &Member> {
        let member = self.members.iter().find(|member| member.candidate == candidate);
        std::iter::successors(member, |member| Some(&self.members[member.parent?.0]))
    }

    /// What shows that one of two members of different colours is true: every second link on the way between them.
    fn links_between(&self, ends: [Candidate; 2]) -> Vec<Constraint> {
        let [mut up, mut down] = ends.map(|end| self.ancestry(end).filter_map(|member| member.parent).collect_vec());
        while up.last().is_some_and(|shared| down.last() == Some(shared)) {
            up.pop();
            down.pop();
        }
        up.into_iter().chain(down.into_iter().rev()).map(|(_, link)| link).step_by(2).collect()
    }

    /// The step that removes `victim`, which sees both colours.
    fn trap(&self, victim: Candidate) -> Option<Step> {
        let [first, second] = self.colours.map(|colour| colour & victim.rivals());
        let pairs = first.iter().cartesian_product(second.iter()).map(|(first, second)| [first, second]);
        let (pair, truths) = pairs.map(|pair| (pair, self.links_between(pair))).min_by_key(|(_, links)| links.len())?;
        let variant: Variant = match pair.iter().filter(|witness| witness.cell() == victim.cell()).count() {
            2 => MEDUSA_TWO_IN_CELL,
            1 => MEDUSA_CELL_AND_HOUSE,
            _ => MEDUSA_SEES_BOTH,
        };
        let step =
            Step::new(Technique::Medusa3d, Medusa { cluster: self.clone(), witnesses: pair.into(), emptied: None });
        let step = step.named(variant).removing(pair[0].rivals() & pair[1].rivals()).resting_on(truths);
        (step.truths().len() <= MAX_TRUTHS).then_some(step)
    }
}

/// The only other live member of one of a candidate's constraints.
fn partner(position: &Position, candidate: Candidate, constraint: Constraint) -> Option<Candidate> {
    Some(match constraint {
        Constraint::Cell(cell) => Candidate::new(cell, position.digits_in(cell).without(candidate.digit()).single()?),
        Constraint::InHouse(digit, house) => {
            Candidate::new(position.places(digit, house).without(candidate.cell()).single()?, digit)
        }
    })
}

impl Pattern for Medusa {
    /// The two colours, then the candidates that the rule is about.
    fn notation(&self) -> String {
        let [first, second] = self.cluster.colours.map(by_digit);
        let emptied = self.emptied.map(|cell| format!(" - {cell}")).unwrap_or_default();
        format!("{{{first}}} / {{{second}}}: {}{emptied}", self.witnesses.iter().join(", "))
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let Cluster { members, colours } = &self.cluster;
        let witnesses: CandidateSet = self.witnesses.iter().copied().collect();
        let mut drawing = Drawing::default().with_cells(witnesses.cells(), Role::Base);
        drawing = drawing.with_candidates(colours[0], Role::Off).with_candidates(colours[1], Role::On);
        for member in members {
            if let Some((parent, _)) = member.parent {
                drawing = drawing.with_link(members[parent].candidate, member.candidate, true);
            }
        }
        if let Some(cell) = self.emptied {
            drawing = drawing.with_cells(cell, Role::Cover);
            for victim in position.live(DigitSet::ALL, cell) {
                if let Some(witness) = (victim.rivals() & witnesses).first() {
                    drawing = drawing.with_link(witness, victim, false);
                }
            }
        }
        drawing
    }

    fn anatomy(&self) -> Anatomy {
        let members = &self.cluster.members;
        let pair =
            |member: &Member| member.parent.map(|(parent, link)| (members[parent].candidate, member.candidate, link));
        // The colour that is drawn as true comes first.
        let [off, on] = self.cluster.colours;
        let cluster = anatomy::Cluster { colors: [on, off], pairs: members.iter().filter_map(pair).collect() };
        Anatomy::Coloring {
            clusters: vec![cluster],
            witnesses: self.witnesses.iter().copied().collect(),
            emptied: self.emptied,
        }
    }
}
