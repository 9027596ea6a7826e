use itertools::Itertools;
use ninefold_grid::{CandidateSet, CellSet, Constraint, DigitSet, House, HouseSet, Position};

use super::firework::Firework;
use crate::anatomy::Anatomy;
use crate::sink::{CONTINUE, Flow, Sink};
use crate::step::Pattern;
use crate::{Drawing, Role, Step, Technique, Variant};

#[derive(Debug)]
pub(super) struct Fireworks {
    pub fireworks: Vec<Firework>,
    pub support: Support,
}

/// What a form needs besides its fireworks.
#[derive(Clone, Copy, Debug)]
pub(super) enum Support {
    None,
    /// Cells that hold only the fireworks' digits.
    Cells(CellSet),
    /// A box that has these digits only on the wings' lines.
    EmptyRectangle(DigitSet, House),
}

/// Offers a form if it removes anything.
pub(super) fn offer(
    sink: &mut Sink,
    form: Variant,
    parts: &[Firework],
    support: Support,
    victims: CandidateSet,
) -> Flow {
    if victims.is_empty() {
        return CONTINUE;
    }
    let step = Step::new(Technique::Fireworks, Fireworks { fireworks: parts.to_vec(), support });
    let step = step.named(form).removing(victims);
    let lines = parts.iter().flat_map(Firework::truths);
    sink.offer(match support {
        Support::None => step.resting_on(lines),
        Support::Cells(cells) => step.resting_on(lines).resting_on(cells.iter().map(Constraint::Cell)),
        // Here each digit is proved alone, so one that loses nothing needs no truths.
        Support::EmptyRectangle(digits, block) => step
            .resting_on(parts.iter().flat_map(|&firework| Firework { digits, ..firework }.truths()))
            .resting_on(digits.iter().map(|digit| Constraint::InHouse(digit, block))),
    })
}

impl Pattern for Fireworks {
    fn notation(&self) -> String {
        let written = |firework: &Firework| format!("({}){} wings {}", firework.digits, firework.pivot, firework.wings);
        let fireworks = self.fireworks.iter().map(written).join(", ");
        match self.support {
            Support::None => fireworks,
            Support::Cells(cells) => format!("{fireworks} with {cells}"),
            Support::EmptyRectangle(digits, block) => format!("{fireworks} with ER {digits}{block}"),
        }
    }

    fn drawing(&self, position: &Position) -> Drawing {
        let mut drawing = Drawing::default();
        for (index, firework) in (0..).zip(&self.fireworks) {
            let lines = HouseSet::of(firework.pivot.row()).with(firework.pivot.column());
            drawing = drawing
                .with_houses(lines, Role::Base)
                .with_cells(firework.cells(), Role::Set(index))
                .with_candidates(position.live(firework.digits, lines.cells()), Role::Set(index));
        }
        match self.support {
            Support::None => drawing,
            Support::Cells(cells) => {
                drawing.with_cells(cells, Role::Cover).with_candidates(position.live(DigitSet::ALL, cells), Role::Cover)
            }
            Support::EmptyRectangle(digits, block) => drawing
                .with_houses(block, Role::Cover)
                .with_candidates(position.live(digits, block.cells()), Role::Cover),
        }
    }

    fn anatomy(&self) -> Anatomy {
        let (cells, block) = match self.support {
            Support::None => (CellSet::EMPTY, None),
            Support::Cells(cells) => (cells, None),
            Support::EmptyRectangle(_, block) => (CellSet::EMPTY, Some(block)),
        };
        Anatomy::Fireworks { fireworks: self.fireworks.clone(), cells, block }
    }
}
