//! Solves a file of puzzles into a table, a line for each.

use std::io;
use std::num::NonZeroUsize;

use ninefold_brute::Outcome;
use ninefold_formats::{Format, ReadError, Record};
use ninefold_grid::{Conflict, Draft, Position};
use ninefold_logic::{Cancelled, Family, Path, Settings, Solver, Step};

use crate::{Shard, Stopped, run};

pub struct Solving {
    pub settings: Settings,
    /// Has every step checked. One that fails ends the run.
    pub verify: bool,
    pub shard: Shard,
}

pub struct Solved {
    /// The line of the table.
    pub text: String,
    /// Where the puzzle starts in the input.
    pub input_line: usize,
    pub fault: Option<Fault>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Unreadable(ReadError),
    #[error("line {line}: {conflict}")]
    Conflict { line: usize, conflict: Conflict },
    /// A fault of Ninefold's own.
    #[error("line {line}: a step is NOT PROVED: {detail}")]
    Unproved { line: usize, detail: String },
}

impl Solving {
    pub fn file_name(shard: Shard) -> String {
        shard.file_name("sudoku-batch-solve", "tsv")
    }

    /// Delivers a line for each of the shard's puzzles, bad ones included. A failure to read comes last.
    pub fn run<E>(
        &self,
        puzzles: impl Iterator<Item = io::Result<Result<Record, ReadError>>> + Send,
        threads: NonZeroUsize,
        stopped: Stopped,
        mut deliver: impl FnMut(io::Result<Solved>) -> Result<(), E>,
    ) -> Result<(), E> {
        let own = (1..).zip(puzzles).filter(|(number, found)| self.shard.has(*number) || found.is_err());
        let work = |(number, found): (u64, io::Result<_>), abandoned: &dyn Fn() -> bool| {
            found.map(|found| self.solve(number, found, &|| stopped() || abandoned()).ok()).transpose()
        };
        let ended = run(own.take_while(|_| !stopped()), threads, work, |solved| {
            let is_unproved = matches!(solved, Some(Ok(Solved { fault: Some(Fault::Unproved { .. }), .. })));
            solved.map_or(Ok(()), &mut deliver).map_err(Some)?;
            if is_unproved { Err(None) } else { Ok(()) }
        });
        ended.err().flatten().map_or(Ok(()), Err)
    }

    fn solve(
        &self,
        number: u64,
        found: Result<Record, ReadError>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Solved, Cancelled> {
        // Each error begins with "line", so no text of the user's can begin a cell and be taken for a formula.
        let invalid = |puzzle: &str, input_line: usize, fault: Fault| {
            let error = fault.to_string().replace(char::is_control, " ");
            Solved {
                text: format!("{number}\t{puzzle}\t\tinvalid\t\t\t\t\t\t\t{error}"),
                input_line,
                fault: Some(fault),
            }
        };
        let Record { line, draft } = match found {
            Ok(record) => record,
            Err(error) => return Ok(invalid("", error.line, Fault::Unreadable(error))),
        };
        let puzzle = one_line(&draft);
        let position = match draft.check() {
            Ok(position) => position,
            Err(conflict) => return Ok(invalid(&puzzle, line, Fault::Conflict { line, conflict })),
        };
        let path = Solver::new(&position, &self.settings).cancelled_by(cancelled).path()?;
        if let Some((index, flaw)) = self.verify.then(|| path.check().err()).flatten() {
            let step = &path.steps()[index];
            let detail = format!("{}: {flaw}", step.notation().replace(char::is_control, " "));
            let text = format!("# invalid_step\t{}\t{puzzle}\t{detail}", step.technique().id());
            return Ok(Solved { text, input_line: line, fault: Some(Fault::Unproved { line, detail }) });
        }
        Ok(Solved {
            text: format!("{number}\t{puzzle}\t{}\t", findings(&position, &path)),
            input_line: line,
            fault: None,
        })
    }
}

/// 81 characters, or a Library line if they would lose something.
fn one_line(draft: &Draft) -> String {
    let is_plain = *draft == Draft::from_givens(&draft.givens());
    ninefold_formats::write(draft, if is_plain { Format::Original } else { Format::Library })
}

/// The columns from the solution to the name of the hardest step.
fn findings(position: &Position, path: &Path) -> String {
    let (solution, status) = match ninefold_brute::solve(position) {
        Outcome::Unique(solution) => (solution.to_string(), if path.is_solved() { "solved" } else { "stuck" }),
        Outcome::Multiple => (String::new(), "multiple"),
        Outcome::None => (String::new(), "none"),
    };
    let hardest: [String; 4] = path.hardest().map_or_else(Default::default, |step| {
        let length = chain_length(step).map(|length| length.to_string()).unwrap_or_default();
        let rank = ninefold_explain::rank(step).map(|rank| rank.to_string()).unwrap_or_default();
        [step.technique().id().to_owned(), length, rank, step.name()]
    });
    format!("{solution}\t{status}\t{}\t{}\t{}", path.steps().len(), path.score(), hardest.join("\t"))
}

/// The length in a whip's or a braid's name, and for other chains and nets the number of truths.
fn chain_length(step: &Step) -> Option<usize> {
    let is_chain = matches!(step.technique().family(), Family::Chains | Family::Nets);
    step.named_length().or(is_chain.then_some(step.truths().len()))
}
