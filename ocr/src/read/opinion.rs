//! What the network makes of each cell by itself.

use ninefold_grid::Digit;

use super::context;
use super::crops::{self, CROP, Crop, Levelled};
use super::marks::{self, Layout, MAP, Spot};
use crate::ScanError;
use crate::network::CELL_READER;

/// One digit with these log odds of being handwritten shows that someone has written on the board.
pub const SURELY_BY_HAND: f32 = 2.0;
/// A puzzle has more givens than this, and so many digits nearly always say which way is up.
const GLANCED_AT: usize = 12;
/// The network gives so many numbers on the whole cell, and then a map for each mark.
const VERDICT: usize = 17;
const ANSWER: usize = VERDICT + 9 * MAP * MAP;
const USUAL_HEIGHT: f32 = 0.4;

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
    /// The height of the digit or the marks, as a share of the cell.
    pub height: f32,
    /// The log of how bold the typeface is, whichever the digit.
    pub weight: f32,
    /// How far the ink lies from the ground, in grey levels.
    pub contrast: f32,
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

/// The network's opinion of one cell, still without marks, and where it sees each mark.
fn ask_one(cell: &Levelled) -> Result<(Opinion, Vec<Spot>), ScanError> {
    let answer = CELL_READER.run([1, 3, CROP, CROP], &cell.planes())?;
    if answer.len() != ANSWER {
        return Err(ScanError::Model { detail: format!("the cell reader gave other than {ANSWER} numbers") });
    }
    let opinion = Opinion {
        values: softmax(&answer[..10]),
        marks: [0.0; 9],
        turns: softmax(&answer[10..14]),
        by_hand: answer[14],
        height: USUAL_HEIGHT * answer[15].exp(),
        weight: answer[16],
        contrast: cell.contrast.max(1.0),
    };
    Ok((opinion, marks::spots(&answer[VERDICT..])))
}

/// The quarter turns anticlockwise that the boldest few cells lie at, if they agree.
pub fn glance(crops: &[Crop; 81]) -> Result<Option<usize>, ScanError> {
    let mut cells = crops::level(crops);
    cells.sort_by(|a, b| b.contrast.total_cmp(&a.contrast));
    let opinions = cells[..GLANCED_AT].iter().map(|cell| Ok(ask_one(cell)?.0));
    let turns = turns(&opinions.collect::<Result<Vec<_>, ScanError>>()?);
    Ok((turns.len() == 1).then(|| turns[0]))
}

pub fn ask(crops: &[Crop; 81]) -> Result<[Opinion; 81], ScanError> {
    let answers: Vec<_> = crops::level(crops).iter().map(ask_one).collect::<Result<_, _>>()?;
    let mut opinions: [Opinion; 81] = std::array::from_fn(|index| answers[index].0.clone());
    let spots = Vec::from_iter(answers.into_iter().map(|(_, spots)| spots));

    let unsolved = spots.iter().zip(&opinions).filter(|(_, opinion)| opinion.likeliest().is_none());
    let layout = Layout::of(unsolved.flat_map(|(spots, _)| spots));
    opinions.iter_mut().zip(&spots).for_each(|(opinion, spots)| opinion.marks = layout.chances(spots));
    context::sort_digits_from_marks(&mut opinions, layout);
    Ok(opinions)
}

/// The quarter turns anticlockwise that the board may lie at: one, or several if the digits leave it open.
pub fn turns(opinions: &[Opinion]) -> Vec<usize> {
    // Training shows few turned cells, and a cell that could lie any way must not vote for upright.
    const PRIOR: [f32; 4] = [0.91, 0.03, 0.03, 0.03];
    let share = |opinion: &Opinion, turn: usize| {
        let evidence = |turn: usize| opinion.turns[turn] / PRIOR[turn];
        evidence(turn) / (0..4).map(evidence).sum::<f32>()
    };
    let votes = [0, 1, 2, 3].map(|turn| opinions.iter().map(|opinion| share(opinion, turn).powi(4)).sum::<f32>());
    let most = votes.into_iter().fold(0.0, f32::max);
    (0..4).filter(|&turn| votes[turn] >= 0.5 * most).collect()
}

/// How many cells clearly hold an upright digit.
pub fn legibility(opinions: &[Opinion; 81]) -> f32 {
    opinions.iter().filter_map(|one| Some(one.chance(Some(one.likeliest()?)).powi(4) * one.turns[0])).sum()
}

fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - top).exp()).sum();
    std::array::from_fn(|index| (logits[index] - top).exp() / total)
}
