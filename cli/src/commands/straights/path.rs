use clap::Args;
use ninefold_straights::{
    Conclusions, Format, Grade, LineDigits, Pass, Passage, Path, Reason, Settings, Solver, Step, Strategy,
};
use serde::Serialize;

use super::each_board;
use crate::commands::report::{Solutions, in_reading_order};
use crate::input::Input;
use crate::options::{Common, one_of};
use crate::output::{self, Status, Style};
use crate::run::Answer;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Use only these strategies, besides line elimination and naked singles [default: all]
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    #[arg(value_parser = one_of(Strategy::ALL.iter().copied(), Strategy::id))]
    technique: Vec<Strategy>,
    /// Take no step that assumes one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// Make all of a pattern's eliminations at once, rather than first those that solve a cell
    #[arg(long)]
    no_passes: bool,
    /// Have the checker replay every step from its reasons
    #[arg(long)]
    verify: bool,
}

impl Arguments {
    fn settings(&self) -> Settings {
        let is_chosen =
            |one: &Strategy| self.technique.is_empty() || self.technique.contains(one) || *one <= Strategy::NakedSingle;
        let allowed = Strategy::ALL.iter().copied().filter(|one| !(self.no_uniqueness && one.assumes_unique()));
        Settings { strategies: allowed.filter(is_chosen).collect(), passes: !self.no_passes }
    }
}

#[derive(Serialize)]
struct Report<'a> {
    status: &'static str,
    solutions: Solutions,
    grade: Option<&'static str>,
    score: usize,
    hardest: Option<&'static str>,
    hardest_name: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    verified: Option<bool>,
    steps: Vec<StepReport<'a>>,
}

#[derive(Serialize)]
struct StepReport<'a> {
    technique: &'static str,
    name: String,
    notation: String,
    #[serde(flatten)]
    conclusions: ConclusionsReport,
    assumes_unique: bool,
    passages: Vec<PassageReport<'a>>,
}

#[derive(Serialize)]
struct PassageReport<'a> {
    depth: usize,
    reason: &'a Reason,
    #[serde(flatten)]
    conclusions: ConclusionsReport,
}

#[derive(Serialize)]
struct ConclusionsReport {
    placements: Vec<String>,
    eliminations: Vec<String>,
    required: Vec<String>,
    absent: Vec<String>,
}

impl ConclusionsReport {
    fn of(conclusions: &Conclusions) -> Self {
        let sets = |facts: &LineDigits| {
            facts.iter().flat_map(|(line, digits)| digits.iter().map(move |digit| format!("{digit}{line}"))).collect()
        };
        Self {
            placements: in_reading_order(conclusions.placements),
            eliminations: in_reading_order(conclusions.eliminations),
            required: sets(&conclusions.required),
            absent: sets(&conclusions.absent),
        }
    }
}

impl<'a> StepReport<'a> {
    fn of(step: &'a Step) -> Self {
        let passage = |Passage { reason, conclusions, depth }: &'a Passage| PassageReport {
            depth: *depth,
            reason,
            conclusions: ConclusionsReport::of(conclusions),
        };
        Self {
            technique: step.strategy().id(),
            name: name(step),
            notation: step.notation(),
            conclusions: ConclusionsReport::of(step.conclusions()),
            assumes_unique: step.strategy().assumes_unique(),
            passages: step.passages().iter().map(passage).collect(),
        }
    }
}

fn name(step: &Step) -> String {
    let name = step.strategy().name();
    match step.pass() {
        Some(Pass::A) => format!("{name} (A)"),
        Some(Pass::B) => format!("{name} (B)"),
        None if step.depth() > 1 => format!("Nested {name}"),
        None => name.to_owned(),
    }
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let (style, settings) = (common.style(), arguments.settings());
    each_board(&arguments.input, common, |_, position, stopped| {
        let path = Solver::new(position, &settings).cancelled_by(stopped).path()?;
        let grade = ninefold_straights::grade(position, stopped)?;
        let solutions = match grade {
            Some(_) => Solutions::Unique,
            None => super::solutions(ninefold_straights::solve(position, stopped)?),
        };
        let flaw = arguments.verify.then(|| first_flaw(&path)).flatten();
        let verified = arguments.verify.then_some(flaw.is_none());
        Ok(Answer { text: describe(&path, solutions, grade.map(Grade::id), verified, style), flaw })
    })
}

fn first_flaw(path: &Path) -> Option<String> {
    (1..).zip(path.walk()).find_map(|(number, (position, step))| {
        let flaw = step.check(&position).err()?;
        let link = ninefold_straights::write(&position.to_board(), Format::Packed);
        Some(format!("step {number} is NOT PROVED, as {flaw}: {}: {} in {link}", name(step), step.notation()))
    })
}

fn describe(
    path: &Path,
    solutions: Solutions,
    grade: Option<&'static str>,
    verified: Option<bool>,
    style: Style,
) -> String {
    let status = if path.is_solved() { "solved" } else { "stuck" };
    let (score, hardest_name) = (path.score(), path.hardest().map(Strategy::name));
    let summary = match style {
        Style::Json => {
            let (hardest, steps) =
                (path.hardest().map(Strategy::id), path.steps().iter().map(StepReport::of).collect());
            return output::json(&Report { status, solutions, grade, score, hardest, hardest_name, verified, steps });
        }
        Style::Pipe => {
            [status, &score.to_string(), hardest_name.unwrap_or_default(), solutions.id(), grade.unwrap_or_default()]
                .join("\t")
        }
        Style::Terminal => {
            let outcome = if path.is_solved() { "Solved" } else { "Stuck" };
            let told = [("Grade", grade), ("Hardest step", hardest_name)];
            let told: String = told.iter().filter_map(|&(what, value)| Some(format!(" {what}: {}.", value?))).collect();
            let proved = if verified == Some(true) { " Every step is proved." } else { "" };
            solutions.summary(&format!("{outcome}. Score: {score}.{told}{proved}"))
        }
    };
    let rows = Vec::from_iter((1..).zip(path.steps()).flat_map(|(number, step)| rows(number, step, style)));
    [output::table(&rows, style), vec![summary]].concat().join("\n")
}

/// One row in a pipe. On a terminal each passage has its own, indented under its suppositions.
fn rows(number: usize, step: &Step, style: Style) -> Vec<[String; 3]> {
    if style == Style::Pipe {
        return vec![[number.to_string(), name(step), step.notation()]];
    }
    let name = console::style(name(step));
    let name = if step.strategy().grade() > Grade::Moderate { name.cyan() } else { name };
    let mut heading = Some([number.to_string(), name.to_string()]);
    let row = |passage: &Passage| {
        let [number, name] = heading.take().unwrap_or_default();
        let indent = "  ".repeat(passage.depth - usize::from(passage.reason.supposes()));
        [number, name, indent + &passage.notation()]
    };
    step.passages().iter().map(row).collect()
}
