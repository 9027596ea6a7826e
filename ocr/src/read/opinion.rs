//! What the network makes of each cell by itself.

use ninefold_grid::Digit;

use super::crops::{self, CROP, Crop};
use crate::ScanError;
use crate::network::{CELL_READER, sigmoid};

/// The network takes a row of the board at a time.
const AT_ONCE: usize = 9;
const LOGITS: usize = 24;

/// A cell's large digit, or that it has none.
pub type Value = Option<Digit>;

#[derive(Clone, Debug)]
pub struct Opinion {
    /// The chances of no digit, and of 1 to 9.
    pub values: [f32; 10],
    /// The chance of each pencil mark.
    pub marks: [f32; 9],
    /// The chance that the cell lies at each number of quarter turns anticlockwise.
    pub turns: [f32; 4],
    /// The log of the odds that the digit is handwritten.
    pub by_hand: f32,
}

impl Opinion {
    pub fn chance(&self, value: Value) -> f32 {
        self.values[value.map_or(0, |digit| usize::from(digit.value()))]
    }

    pub fn likeliest(&self) -> Value {
        values().max_by(|&a, &b| self.chance(a).total_cmp(&self.chance(b))).flatten()
    }
}

pub fn values() -> impl Iterator<Item = Value> {
    (0..10).map(Digit::new)
}

pub fn ask(crops: &[Crop; 81]) -> Result<[Opinion; 81], ScanError> {
    let mut opinions = Vec::new();
    for row in crops::level(crops).chunks(AT_ONCE * 3 * CROP * CROP) {
        let logits = CELL_READER.run([AT_ONCE, 3, CROP, CROP], row)?;
        opinions.extend(logits.as_chunks::<LOGITS>().0.iter().map(|logits| Opinion {
            values: softmax(&logits[..10]),
            marks: std::array::from_fn(|digit| sigmoid(logits[10 + digit])),
            turns: softmax(&logits[19..23]),
            by_hand: logits[23],
        }));
    }
    opinions.try_into().map_err(|_| ScanError::Model { detail: "the cell reader gave other than 81 answers".into() })
}

/// How many quarter turns anticlockwise the board lies at.
pub fn turns(opinions: &[Opinion; 81]) -> usize {
    // Training shows few turned cells, and a cell that could lie any way must not vote for upright.
    const PRIOR: [f32; 4] = [0.91, 0.03, 0.03, 0.03];
    let votes = |turn: usize| -> f32 {
        let share = |opinion: &Opinion| {
            let evidence = |turn: usize| opinion.turns[turn] / PRIOR[turn];
            evidence(turn) / (0..4).map(evidence).sum::<f32>()
        };
        opinions.iter().map(|opinion| share(opinion).powi(4)).sum()
    };
    (0..4).rev().max_by(|&a, &b| votes(a).total_cmp(&votes(b))).unwrap_or(0)
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
    std::array::from_fn(|index| (logits[index] - top).exp() / total)
}
