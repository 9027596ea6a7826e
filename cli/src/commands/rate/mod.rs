//! `ninefold rate`.

mod json;

use std::cell::RefCell;

use clap::{Args, ValueEnum};
use ninefold_grading::{Effort, EffortError, Procedure, effort, level};
use ninefold_grid::Position;
use ninefold_logic::{Cancelled, Path, Preset, Settings, Solver, Step};
use ninefold_rating::{RateError, Rater, Rating};

use self::json::Report;
use crate::input::Input;
use crate::options::{Common, Selection};
use crate::output::{self, Status, Style};
use crate::run::each_puzzle;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The scales to rate on, in the order in which to write them
    #[arg(long, value_name = "SYSTEM,...", value_delimiter = ',', default_value = "se")]
    system: Vec<System>,
    #[command(flatten, next_help_heading = "Techniques, for --system score")]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum System {
    /// Sudoku Explainer's ER, EP and ED, and the band
    Se,
    /// The score of the path, and its hardest step
    Score,
    /// The looks that six ways of searching need, and the grade from Gentle to Fiendish
    Effort,
    /// The highest of solvers 1 to 5 that is needed, or 9, and the procedure
    Level,
}

/// A puzzle's measure on one scale.
enum Measure {
    Se(Rating),
    Score(Box<Path>),
    Effort(Effort),
    Level(Procedure),
}

thread_local! {
    /// Making a rater's buffers costs more than rating an easy puzzle.
    static RATER: RefCell<Rater> = RefCell::default();
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let style = common.style();
    let settings = Settings { techniques: arguments.selection.techniques(), ..Preset::AllIn.settings() };
    let mut systems = Vec::new();
    for &system in &arguments.system {
        if !systems.contains(&system) {
            systems.push(system);
        }
    }
    each_puzzle(&arguments.input, style, common.threads(), |position, stopped| {
        let measures: Result<Vec<Measure>, RateError> =
            systems.iter().map(|system| system.measure(position, &settings, stopped)).collect();
        let text = match (measures, style) {
            (Err(RateError::Cancelled), _) => return Err(Cancelled),
            (Ok(measures), Style::Json) => output::json(&Report::new(&measures)),
            (Ok(measures), Style::Pipe) => joined(&measures, Measure::fields, "\t"),
            (Ok(measures), Style::Terminal) => joined(&measures, Measure::words, "   |   "),
            (Err(error), Style::Json) => output::placeholder(error, style),
            (Err(error), Style::Terminal) => error.to_string(),
            (Err(RateError::NoSolution), Style::Pipe) => "none".to_owned(),
            (Err(RateError::MultipleSolutions), Style::Pipe) => "multiple".to_owned(),
        };
        Ok(text.into())
    })
}

impl System {
    fn measure(
        self,
        position: &Position,
        settings: &Settings,
        stopped: &dyn Fn() -> bool,
    ) -> Result<Measure, RateError> {
        match self {
            Self::Se => RATER.with_borrow_mut(|rater| rater.rate(position, stopped)).map(Measure::Se),
            Self::Score => {
                require_one_solution(position)?;
                let path = Solver::new(position, settings).cancelled_by(stopped).path();
                path.map(|path| Measure::Score(Box::new(path))).map_err(|Cancelled| RateError::Cancelled)
            }
            Self::Effort => effort(position, stopped).map(Measure::Effort).map_err(|error| match error {
                EffortError::NoSolution => RateError::NoSolution,
                EffortError::SeveralSolutions => RateError::MultipleSolutions,
                EffortError::Cancelled => RateError::Cancelled,
            }),
            Self::Level => require_one_solution(position).map(|()| Measure::Level(level(position))),
        }
    }
}

fn require_one_solution(position: &Position) -> Result<(), RateError> {
    match ninefold_brute::count(position, 2) {
        0 => Err(RateError::NoSolution),
        1 => Ok(()),
        _ => Err(RateError::MultipleSolutions),
    }
}

fn joined(measures: &[Measure], text: fn(&Measure) -> String, separator: &str) -> String {
    measures.iter().map(text).collect::<Vec<_>>().join(separator)
}

fn status(path: &Path) -> &'static str {
    if path.is_solved() { "solved" } else { "stuck" }
}

fn technique_ids(procedure: &Procedure) -> Vec<&'static str> {
    procedure.techniques().iter().map(|technique| technique.id()).collect()
}

impl Measure {
    /// Always the same number of tab-separated fields for a scale.
    fn fields(&self) -> String {
        match self {
            Self::Se(rating) => format!("{}\t{}\t{}\t{}", rating.er, rating.ep, rating.ed, rating.band().id()),
            Self::Score(path) => {
                format!("{}\t{}\t{}", path.score(), path.hardest().map(Step::name).unwrap_or_default(), status(path))
            }
            Self::Effort(effort) => format!("{}\t{}\t{}", effort.looks(), effort.grade().id(), effort.favoured().id()),
            Self::Level(procedure) => {
                let techniques = technique_ids(procedure).join(",");
                format!("{}\t{procedure}\t{techniques}\t{}", procedure.level().number(), procedure.sort_key())
            }
        }
    }

    fn words(&self) -> String {
        match self {
            Self::Se(rating @ Rating { er, ep, ed }) => {
                format!("ER {er:>4}   EP {ep:>4}   ED {ed:>4}   {:<7}", rating.band().id())
            }
            Self::Score(path) => {
                let hardest = if path.is_solved() { path.hardest().map(Step::name) } else { Some("stuck".to_owned()) };
                format!("score {:>5}   {:<24}", path.score(), hardest.unwrap_or_default())
            }
            Self::Effort(effort) => {
                format!(
                    "effort {:>6}   {:<8}   favours {:<12}",
                    effort.looks(),
                    effort.grade().id(),
                    effort.favoured().id()
                )
            }
            Self::Level(procedure) => {
                format!("level {}   {procedure}   {}", procedure.level().number(), technique_ids(procedure).join(", "))
            }
        }
    }
}
