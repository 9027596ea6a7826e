//! What a trial may suppose, and what follows if that is wrong.

use ninefold_grid::{Candidate, Digit, DigitSet, House};

use crate::{Compartment, Passage, Position, Reason};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Supposition {
    Is(Candidate),
    Run(Compartment, DigitSet),
    Required(House, Digit),
    Absent(House, Digit),
}

impl Supposition {
    pub(crate) fn made(self, position: &Position) -> Passage {
        match self {
            Self::Is(case) => Passage::from(Reason::Suppose { case }).placing(case),
            Self::Run(compartment, run) => Passage::from(Reason::SupposeRun { compartment: compartment.cells(), run })
                .removing(position.candidates_of(!run, compartment.cells())),
            Self::Required(line, digit) => {
                Passage::from(Reason::SupposeRequired { line, digit }).requiring(position, line, digit.into())
            }
            Self::Absent(line, digit) => {
                Passage::from(Reason::SupposeAbsent { line, digit }).excluding(position, line, digit.into())
            }
        }
    }

    pub(crate) fn refuted(self, position: &Position) -> Passage {
        let passage = Passage::from(Reason::Refuted {});
        match self {
            Self::Is(case) => passage.removing(position.candidates_of(case.digit(), case.cell())),
            Self::Run(compartment, run) => {
                let mut others = position.state.runs(compartment);
                others.remove(run);
                passage.removing(position.candidates_of(run - others.digits(), compartment.cells()))
            }
            Self::Required(line, digit) => passage.excluding(position, line, digit.into()),
            Self::Absent(line, digit) => passage.requiring(position, line, digit.into()),
        }
    }
}
