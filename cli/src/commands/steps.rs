use std::ops::ControlFlow;

use clap::Args;
use ninefold_logic::{Solver, Step};
use serde::Serialize;

use super::report::{Solutions, StepReport, step_row, unproved};
use crate::input::Input;
use crate::options::{Common, Solving};
use crate::output::{self, Status, Style};
use crate::run::{Answer, each_long_puzzle};

/// Room for most names. Lines are written before the longest is known.
const NAME_WIDTH: usize = 28;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    solving: Solving,
}

#[derive(Serialize)]
struct Report {
    solutions: Solutions,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<bool>,
    steps: Vec<StepReport>,
}

/// A hard Sukaku has very many steps with large proofs, so none is kept once it has been checked and put into words.
pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let (style, settings, verify) = (common.style(), arguments.solving.settings(), arguments.solving.verify);
    each_long_puzzle(&arguments.input, style, common.threads(), |position, turn| {
        let (mut count, mut flaw, mut lines, mut reports) = (0, None, Vec::new(), Vec::new());
        Solver::new(position, &settings).cancelled_by(turn.stopped).all_steps(|step| {
            if verify && flaw.is_none() {
                flaw = step.check(position).err().map(|flaw| unproved(count, &step, position, flaw));
            }
            match style {
                Style::Json => reports.push(StepReport::of(&step)),
                Style::Pipe | Style::Terminal => lines.push(line(count, &step, style)),
            }
            count += 1;
            // The closing line will meet the same error, and it is reported then.
            if turn.write_early(&mut lines).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        let (solutions, verified) = (Solutions::of(position), verify.then_some(flaw.is_none()));
        lines.push(match style {
            Style::Json => output::json(&Report { solutions, verified, steps: reports }),
            Style::Pipe => format!("found\t{count}\t{}", solutions.id()),
            Style::Terminal => {
                let proved = if verified == Some(true) { " Every step is proved." } else { "" };
                solutions.summary(&format!("Steps found: {count}.{proved}"))
            }
        });
        Ok(Answer { text: lines.join("\n"), flaw })
    })
}

fn line(index: usize, step: &Step, style: Style) -> String {
    let [number, name, notation] = step_row(index, step, style);
    if style != Style::Terminal {
        return [number, name, notation].join("\t");
    }
    format!("{number:<4}  {}  {notation}", console::pad_str(&name, NAME_WIDTH, console::Alignment::Left, None))
}
