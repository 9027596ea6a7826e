//! Turns the network's maps into each cell's pencil marks.

use ninefold_grid::Digit;

use crate::network::sigmoid;
use crate::point::{Point, point};

/// The side of a map, and how many of its squares a cell spans.
pub const MAP: usize = 12;
const CELL_IN_MAP: f32 = 10.5;
/// How far the outer places of the usual layout lie from the cell's middle, in cells.
const PLACE_STEP: f32 = 0.3;
const CLEAR: f32 = 0.8;
/// Fewer clear marks than this say nothing of the layout, and faint ones among so few are specks or show-through.
const FEW: usize = 6;

/// A mark that may be there.
#[derive(Clone, Debug)]
pub struct Spot {
    digit: Digit,
    /// From the cell's middle, in cells.
    at: Point,
    chance: f32,
}

impl Spot {
    fn distance_to_place(&self, digit: Digit) -> f32 {
        let place = point((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0);
        (self.at - place * PLACE_STEP).length()
    }

    fn is_in_place(&self) -> bool {
        self.distance_to_place(self.digit) < 0.2
    }
}

/// The peaks of a cell's nine maps of logits.
pub fn spots(maps: &[f32]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (digit, map) in Digit::ALL.into_iter().zip(maps.chunks(MAP * MAP)) {
        for (index, &peak) in map.iter().enumerate().filter(|&(_, &logit)| logit > -3.0) {
            let near =
                (0..MAP * MAP).filter(|at| (at % MAP).abs_diff(index % MAP).max((at / MAP).abs_diff(index / MAP)) <= 1);
            if near.clone().all(|at| map[at] <= peak) {
                let (sum, total) = near.fold((Point::default(), 0.0), |(sum, total), at| {
                    let weight = sigmoid(map[at]);
                    (sum + point((at % MAP) as f32, (at / MAP) as f32) * weight, total + weight)
                });
                let middle = (MAP - 1) as f32 / 2.0;
                let at = (sum * (1.0 / total) - point(middle, middle)) * (1.0 / CELL_IN_MAP);
                spots.push(Spot { digit, at, chance: sigmoid(peak) });
            }
        }
    }
    spots
}

/// How the marks of one board are set out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    HardlyAny,
    /// Each digit has its own place in a cell, three by three.
    Places,
    Free,
}

impl Layout {
    pub fn of<'a>(spots: impl Iterator<Item = &'a Spot>) -> Self {
        let clear: Vec<&Spot> = spots.filter(|spot| spot.chance > CLEAR).collect();
        match clear.iter().filter(|spot| spot.is_in_place()).count() {
            _ if clear.len() < FEW => Self::HardlyAny,
            in_place if in_place as f32 > 0.85 * clear.len() as f32 => Self::Places,
            _ => Self::Free,
        }
    }

    /// The chance of each mark in a cell.
    pub fn chances(self, spots: &[Spot]) -> [f32; 9] {
        let (mut own, mut misread) = ([0.0_f32; 9], [0.0_f32; 9]);
        for spot in spots {
            if self == Self::Places && !spot.is_in_place() {
                // A badge or an arrow may spoil a mark's shape, but its place still says what it is.
                let nearer = |a: &Digit, b: &Digit| spot.distance_to_place(*a).total_cmp(&spot.distance_to_place(*b));
                misread[Digit::ALL.into_iter().min_by(nearer).unwrap_or(spot.digit).index()] += spot.chance;
            } else {
                let chance = if self == Self::HardlyAny { spot.chance.powi(3) } else { spot.chance };
                own[spot.digit.index()] = own[spot.digit.index()].max(chance);
            }
        }
        std::array::from_fn(|index| (own[index] + 0.8 * misread[index]).min(1.0))
    }
}
