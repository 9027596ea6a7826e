//! Two houses each split a digit's places in two, and one part of the first sees one part of the second.
//! Those inner parts cannot both hold the digit, so one of the outer parts does, and a cell that sees both loses it.

use itertools::{Itertools, iproduct};
use ninefold_grid::{CandidateSet, Cell, CellSet, Constraint, Digit, House, HouseSet, Position};

use super::templates::targets;
use super::{DUAL_EMPTY_RECTANGLE, DUAL_KITE, GROUPED_KITE};
use crate::anatomy::Anatomy;
use crate::context::Context;
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::techniques::chains::chain::{Chain, StrongLink};
use crate::techniques::twins::Twins;
use crate::{Drawing, Role, Step, Technique, Variant};

/// All of a digit's places in a house, in two parts.
#[derive(Clone, Copy, Debug)]
struct Arm {
    house: House,
    inner: CellSet,
    outer: CellSet,
}

#[derive(Clone, Copy, Debug)]
struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
}

impl Turbot {
    fn victims(&self, position: &Position) -> CellSet {
        (self.arms[0].outer | self.arms[1].outer).common_peers() & position.cells_with(self.digit)
    }

    fn inner(&self) -> CellSet {
        self.arms[0].inner | self.arms[1].inner
    }

    fn chain(&self) -> Chain {
        let link = |house, off, on| {
            let [off, on] = [off, on].map(|cells: CellSet| CandidateSet::new(self.digit, cells));
            StrongLink::within(Constraint::InHouse(self.digit, house), off, on)
        };
        let [first, second] = self.arms;
        let links = vec![link(first.house, first.outer, first.inner), link(second.house, second.inner, second.outer)];
        Chain { links, is_loop: false }
    }

    /// Adds this pattern's conclusions and truths to `step`.
    fn supporting(&self, step: Step, position: &Position) -> Step {
        step.removing(CandidateSet::new(self.digit, self.victims(position)))
            .resting_on(self.arms.map(|arm| Constraint::InHouse(self.digit, arm.house)))
    }

    fn step(self, technique: Technique, position: &Position) -> Step {
        self.supporting(Step::new(technique, self), position)
    }
}

impl Pattern for Turbot {
    fn notation(&self) -> String {
        self.chain().notation()
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let houses: HouseSet = self.arms.iter().map(|arm| arm.house).collect();
        Drawing::default().with_houses(houses, Role::Base).and(self.chain().drawing(position))
    }

    fn anatomy(&self) -> Anatomy {
        Anatomy::Chain(self.chain())
    }
}

/// The houses among `houses` with just two of `places`, each taken from both ends.
fn conjugate_arms(places: CellSet, houses: HouseSet) -> Vec<Arm> {
    let both_ways = |house: House| {
        let [a, b] = (places & house.cells()).pair()?.map(CellSet::of);
        Some([Arm { house, inner: a, outer: b }, Arm { house, inner: b, outer: a }])
    };
    houses.iter().filter_map(both_ways).flatten().collect()
}

/// Those of the patterns that `shapes` makes from a digit's places which remove something.
fn productive(context: &Context, shapes: impl Fn(CellSet) -> Vec<[Arm; 2]>) -> Vec<Turbot> {
    let position = context.position;
    targets(context)
        .flat_map(|(digit, _)| shapes(position.cells_with(digit)).into_iter().map(move |arms| Turbot { digit, arms }))
        .filter(|turbot| !turbot.victims(position).is_empty())
        .collect()
}

/// Two conjugate pairs among `houses`, on four cells, whose inner ends share one of `joints`.
fn joined_pairs(places: CellSet, houses: HouseSet, joints: HouseSet) -> Vec<[Arm; 2]> {
    let is_joined = |[a, b]: &[Arm; 2]| {
        !(a.inner | a.outer).intersects(b.inner | b.outer) && (a.inner | b.inner).common_houses().intersects(joints)
    };
    conjugate_arms(places, houses).into_iter().tuple_combinations().map(|(a, b)| [a, b]).filter(is_joined).collect()
}

pub(crate) fn turbot_fish(context: &Context, sink: &mut Sink) -> Flow {
    productive(context, |places| joined_pairs(places, HouseSet::ALL, HouseSet::ALL))
        .into_iter()
        .try_for_each(|turbot| sink.offer(turbot.step(Technique::TurbotFish, context.position)))
}

pub(crate) fn skyscraper(context: &Context, sink: &mut Sink) -> Flow {
    let shapes = |places| {
        let mut shapes = joined_pairs(places, HouseSet::ROWS, HouseSet::COLUMNS);
        shapes.extend(joined_pairs(places, HouseSet::COLUMNS, HouseSet::ROWS));
        // With level tops it is an X-Wing.
        shapes.retain(|[a, b]| !(a.outer | b.outer).common_houses().intersects(HouseSet::LINES));
        shapes
    };
    productive(context, shapes)
        .into_iter()
        .try_for_each(|turbot| sink.offer(turbot.step(Technique::Skyscraper, context.position)))
}

pub(crate) fn two_string_kite(context: &Context, sink: &mut Sink) -> Flow {
    let mut kites = productive(context, kite_shapes);
    kites.sort_by_key(|kite| kite.inner().len());
    for kite in &kites {
        let variant = (kite.inner().len() > 2).then_some(GROUPED_KITE);
        sink.offer(kite.step(Technique::TwoStringKite, context.position).named(variant))?;
    }
    offer_duals(context, sink, &kites, (Technique::TwoStringKite, DUAL_KITE), |a, b| a.inner() == b.inner())
}

/// A row and a column that each have one place outside the box where they cross, and none in the crossing cell.
fn kite_shapes(places: CellSet) -> Vec<[Arm; 2]> {
    let shape_at = |crossing: Cell| {
        let block = crossing.block().cells();
        let arms = [crossing.row(), crossing.column()].map(|house| {
            let places = places & house.cells();
            Arm { house, inner: places & block, outer: places - block }
        });
        arms.iter().all(|arm| !arm.inner.is_empty() && arm.outer.single().is_some()).then_some(arms)
    };
    (!places).iter().filter_map(shape_at).collect()
}

pub(crate) fn empty_rectangle(context: &Context, sink: &mut Sink) -> Flow {
    let rectangles = productive(context, empty_rectangle_shapes);
    for rectangle in &rectangles {
        sink.offer(rectangle.step(Technique::EmptyRectangle, context.position))?;
    }
    offer_duals(context, sink, &rectangles, (Technique::EmptyRectangle, DUAL_EMPTY_RECTANGLE), |a, b| {
        a.arms[1].house == b.arms[1].house && a.arms[0].outer == b.arms[0].outer
    })
}

/// A conjugate pair on a line, then a box whose places lie on the line across from the pair's inner end and on one
/// line parallel to the pair.
fn empty_rectangle_shapes(places: CellSet) -> Vec<[Arm; 2]> {
    let mut shapes = Vec::new();
    for (parallel, across) in [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)] {
        for (pair, house) in iproduct!(conjugate_arms(places, parallel), HouseSet::BLOCKS) {
            let in_block = places & house.cells();
            let inner = in_block & (pair.inner.houses() & across).cells();
            let outer = in_block - inner;
            let is_apart = !house.cells().intersects(pair.house.cells());
            if is_apart && !inner.is_empty() && outer.common_houses().intersects(parallel) {
                // Places on a single line are locked candidates.
                if !in_block.common_houses().intersects(HouseSet::LINES) {
                    shapes.push([pair, Arm { house, inner, outer }]);
                }
            }
        }
    }
    shapes
}

fn offer_duals(
    context: &Context,
    sink: &mut Sink,
    turbots: &[Turbot],
    (technique, variant): (Technique, Variant),
    are_dual: impl Fn(&Turbot, &Turbot) -> bool,
) -> Flow {
    let position = context.position;
    for (a, b) in turbots.iter().tuple_combinations() {
        if a.digit == b.digit && are_dual(a, b) && a.victims(position) != b.victims(position) {
            let step = Step::new(technique, Twins(*a, *b)).named(variant);
            sink.offer(b.supporting(a.supporting(step, position), position))?;
        }
    }
    CONTINUE
}
