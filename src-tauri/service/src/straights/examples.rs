//! The guide's examples of the strategies.

use ninefold_grid::{Digit, DigitSet};
use ninefold_straights::{Position, Settings, Solver, Strategy};

use crate::Failure;
use crate::guide::ExampleView;
use crate::jobs::Stop;
use crate::view::{CellView, StepView, strategy_id};

/// Written by the `straights_examples` example. Each line has a strategy, a packed position, and the digits that its 18
/// lines require, joined by commas.
const EXAMPLES: &str = include_str!("examples.txt");

pub(crate) fn strategy_of(id: &str) -> Option<Strategy> {
    Strategy::ALL.iter().copied().find(|&strategy| strategy_id(strategy) == id)
}

fn position_in(line: &str, strategy: Strategy) -> Option<Position> {
    let (packed, required) = line.strip_prefix(strategy.id())?.strip_prefix(' ')?.split_once(' ')?;
    let mut board = ninefold_straights::read(packed).pop()?.ok()?;
    for (line, digits) in board.required.0.iter_mut().zip(required.split(',')) {
        *line = digits.chars().filter_map(Digit::from_char).collect::<DigitSet>();
    }
    // In play the board takes this step by itself, so its example must start from before that.
    if strategy == Strategy::LineElimination { board.check_unpruned() } else { board.check() }.ok()
}

/// `index` goes round the strategy's examples. The step is found afresh.
pub(crate) fn example(strategy: Strategy, index: usize, cancelled: &dyn Fn() -> bool) -> Result<ExampleView, Stop> {
    let lacking = || Failure::internal(format!("there is no example {index} of {}", strategy.id()));
    let positions: Vec<Position> = EXAMPLES.lines().filter_map(|line| position_in(line, strategy)).collect();
    let index = index.checked_rem(positions.len()).ok_or_else(lacking)?;
    let (position, settings) = (&positions[index], Settings::default());
    let steps = Solver::new(position, &settings).cancelled_by(cancelled).steps(strategy)?;
    let step = steps.iter().max_by_key(|step| step.conclusions().eliminations.len()).ok_or_else(lacking)?;
    let (cells, step) = (CellView::straights(position), StepView::straights(step, position));
    Ok(ExampleView { cells, step, index, count: positions.len() })
}
