//! A finned fish whose cases are settled by chains.
//!
//! Type 1: a candidate that the fish would remove is false if every fin leads to its removal too.
//! Type 2: if no fin is true, each cover line has the digit in the base. So a candidate is false if every fin, and
//! every base candidate of one cover line, leads to its removal.

use itertools::Itertools;
use ninefold_grid::{Candidate, CandidateSet, CellSet, Digit, HouseSet, Position};

use super::lines::{each_base, each_subset};
use super::names::{KRAKEN_1, KRAKEN_2};
use super::shape::Fish;
use crate::anatomy::{Anatomy, Branch};
use crate::context::Context;
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::techniques::chains::implications::{Exclusions, shortest_chain};
use crate::{Drawing, Role, Step, Technique, Variant};

const LARGEST_SIZE: usize = 4;
const MOST_FINS: usize = 3;
const MOST_FIN_LINES: usize = 2;
const MOST_TRUTHS: usize = 60;
const TYPES: [Variant; 2] = [KRAKEN_1, KRAKEN_2];

#[derive(Debug)]
struct Kraken {
    fish: Fish,
    target: Candidate,
    /// The chain by which each start makes the target false. It has no links if the two are rivals.
    tentacles: Vec<Branch>,
}

impl Pattern for Kraken {
    fn notation(&self) -> String {
        format!("{}: {}", self.fish.notation(), self.tentacles.iter().map(Branch::notation).format(" || "))
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = self.fish.drawing(position);
        for Branch { from, chain } in &self.tentacles {
            let mut last = *from;
            if let (Some(first), Some(end)) = (chain.links.first(), chain.links.last()) {
                drawing = drawing.with_link(last, first.off, false).and(chain.drawing(position));
                last = end.on;
            }
            drawing = drawing.with_link(last, self.target, false);
        }
        // The chains may pass over the fins, which are where a reader starts.
        drawing.with_candidates(CandidateSet::new(self.fish.digit, self.fish.all_fins()), Role::Fin)
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Kraken { fish: self.fish.parts(), branches: self.tentacles.clone() }
    }
}

/// A fish and the cells of it from which chains reach each of `targets`.
struct Sighting {
    fish: Fish,
    /// An index into [`TYPES`].
    form: usize,
    starts: CellSet,
    targets: CandidateSet,
}

impl Sighting {
    fn step(&self, context: &Context, target: Candidate) -> Option<Step> {
        let tentacle =
            |start| Some(Branch { from: CandidateSet::of(start), chain: shortest_chain(context, start, target)? });
        let starts = CandidateSet::new(self.fish.digit, self.starts);
        let tentacles: Vec<Branch> = starts.iter().map(tentacle).collect::<Option<_>>()?;
        let truths = tentacles.iter().flat_map(|tentacle| tentacle.chain.truths()).collect_vec();
        let step = Step::new(Technique::KrakenFish, Kraken { fish: self.fish, target, tentacles })
            .named(TYPES[self.form])
            .removing(target)
            .resting_on(self.fish.truths().chain(truths));
        (step.truths().len() <= MOST_TRUTHS).then_some(step)
    }
}

/// Offers one step of each type for each elimination, from the smallest fish with the fewest chains.
pub(crate) fn find(context: &Context, sink: &mut Sink) -> Flow {
    let exclusions = context.shared::<Exclusions>();
    let mut left = [context.removable(); 2];
    for size in 2..=LARGEST_SIZE {
        let mut sightings = Vec::new();
        for digit in Digit::ALL {
            context.checkpoint()?;
            let lookout = Lookout { position: context.position, exclusions: &exclusions, digit, wanted: left };
            each_base(context.position, digit, size, MOST_FIN_LINES, &mut |base, crossed| {
                lookout.scan(base, crossed, &mut sightings)
            })?;
        }
        sightings.sort_by_key(|sighting| (sighting.form, sighting.starts.len(), sighting.fish.all_fins().len()));
        let mut steps = Vec::new();
        for sighting in sightings {
            for target in sighting.targets & left[sighting.form] {
                context.checkpoint()?;
                if let Some(step) = sighting.step(context, target) {
                    left[sighting.form].remove(target);
                    steps.push(step);
                }
            }
        }
        steps.sort_by_key(|step| step.truths().len());
        steps.into_iter().try_for_each(|step| sink.offer(step))?;
    }
    CONTINUE
}

struct Lookout<'a> {
    position: &'a Position,
    exclusions: &'a Exclusions,
    digit: Digit,
    /// The targets that still lack a step of each type.
    wanted: [CandidateSet; 2],
}

impl Lookout<'_> {
    /// Those of `targets` that are false whichever of `cells` holds the digit.
    fn excluded_by_each(&self, cells: CellSet, targets: CandidateSet) -> CandidateSet {
        cells.iter().fold(targets, |targets, cell| targets & self.exclusions.of(Candidate::new(cell, self.digit)))
    }

    /// Tries each cover for `base` among the lines that it has `crossed`.
    fn scan(&self, base: HouseSet, crossed: HouseSet, sightings: &mut Vec<Sighting>) -> Flow {
        let in_base = self.position.cells_with(self.digit) & base.cells();
        each_subset(crossed, crossed.len() - base.len(), &mut |uncovered| {
            let fins = in_base & uncovered.cells();
            if (1..=MOST_FINS).contains(&fins.len()) {
                let targets = self.excluded_by_each(fins, self.wanted[0] | self.wanted[1]);
                if !targets.is_empty() {
                    self.examine(Fish::new(self.position, self.digit, base, crossed - uncovered), targets, sightings);
                }
            }
            CONTINUE
        })
    }

    /// `targets` are false if any fin of `fish` is true.
    fn examine(&self, fish: Fish, targets: CandidateSet, sightings: &mut Vec<Sighting>) {
        if !fish.has_whole_body() {
            return;
        }
        let mut note = |form: usize, starts: CellSet, targets: CandidateSet| {
            // What sees every start needs no chain, and a start that removes itself needs no fish.
            let trivial = || CandidateSet::new(self.digit, starts | starts.common_peers());
            let targets = targets & self.wanted[form];
            if !targets.is_empty() && !targets.is_subset(trivial()) {
                sightings.push(Sighting { fish, form, starts, targets: targets - trivial() });
            }
        };
        note(0, fish.all_fins(), targets & CandidateSet::new(self.digit, fish.prey));
        for line in fish.cover {
            let in_line = fish.body & line.cells();
            note(1, fish.all_fins() | in_line, self.excluded_by_each(in_line, targets));
        }
    }
}
