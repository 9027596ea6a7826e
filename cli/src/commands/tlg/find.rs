use std::sync::atomic::{AtomicBool, Ordering};

use clap::Args;
use ninefold_grid::CandidateSet;
use ninefold_logic::Cancelled;
use ninefold_tlg::notation::{self, NotationError, write_candidates};
use ninefold_tlg::{Error, Findings, Gate, Grid, Limits, Sets, Structure, VirtualSet};
use serde_json::json;

use super::{lines, tokens};
use crate::input::Input;
use crate::options::Common;
use crate::output::{self, Status, Style};
use crate::run::each_puzzle;

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Sets with exactly one true candidate, as in "46N2 7R1"
    #[arg(long, value_name = "SETS", value_parser = notation::sets)]
    truths: Vec<Sets>,
    /// Sets with at most one. Without them, every rule of Sudoku is in force
    #[arg(long, value_name = "SETS", value_parser = notation::sets)]
    links: Vec<Sets>,
    /// Two diagonal candidates of a unique rectangle, or a cloud of 10 to 64. May be given twice
    #[arg(long, value_name = "CANDIDATES", value_parser = notation::candidates)]
    aur: Vec<CandidateSet>,
    /// A pool in which every deadly pattern of four or six cells is forbidden
    #[arg(long, value_name = "CANDIDATES", value_parser = notation::candidates)]
    daur: Option<CandidateSet>,
    /// A cloud in which every filling that could be swapped is forbidden
    #[arg(long, value_name = "CANDIDATES", value_parser = notation::candidates)]
    gur: Option<CandidateSet>,
    /// Candidates of which exactly K, from 1 to 4, are true. May be given twice
    #[arg(long = "virtual", value_name = "K:CANDIDATES", value_parser = virtual_set)]
    virtual_sets: Vec<VirtualSet>,
    /// Take deadly patterns on trust, without checking the swap against the puzzle's initial candidates
    #[arg(long)]
    training: bool,
}

fn virtual_set(text: &str) -> Result<VirtualSet, String> {
    let parts = text.split_once(':').and_then(|(count, members)| Some((count.trim().parse().ok()?, members)));
    let (count, members) = parts
        .filter(|(count, _)| (1..=VirtualSet::MAX_COUNT).contains(count))
        .ok_or("it must begin with a count from 1 to 4 and a colon")?;
    let members = notation::candidates(members).map_err(|error: NotationError| error.to_string())?;
    if members.is_empty() { Err("it has no candidates".to_owned()) } else { Ok(VirtualSet { members, count }) }
}

/// Ends the program as wrong usage if there are more.
fn at_most_two<T: Copy + Default>(flag: &str, values: &[T]) -> [T; 2] {
    if values.len() > 2 {
        clap::Error::raw(clap::error::ErrorKind::TooManyValues, format!("{flag} can be given at most twice\n")).exit();
    }
    [0, 1].map(|index| values.get(index).copied().unwrap_or_default())
}

impl Arguments {
    fn structure(&self) -> Structure {
        let union = |lists: &[Sets]| lists.iter().fold(Sets::default(), |all, &sets| all | sets);
        Structure {
            truths: union(&self.truths),
            links: union(&self.links),
            virtual_sets: at_most_two("--virtual", &self.virtual_sets),
            aurs: at_most_two("--aur", &self.aur),
            daur: self.daur.unwrap_or_default(),
            gur: self.gur.unwrap_or_default(),
            gate: if self.training { Gate::Training } else { Gate::Strict },
        }
    }
}

pub fn run(arguments: &Arguments, common: &Common) -> Status {
    let (structure, style, has_failed) = (arguments.structure(), common.style(), AtomicBool::new(false));
    let status = each_puzzle(&arguments.input, style, common.threads(), |position, cancelled| {
        let limits = Limits { cancelled, ..Limits::default() };
        let text = match ninefold_tlg::find(&Grid::of(&position.to_draft()), &structure, limits) {
            Ok(findings) => describe_findings(&structure, &findings, style),
            Err(Error::Cancelled) => return Err(Cancelled),
            Err(error) => {
                has_failed.store(true, Ordering::Relaxed);
                output::complain(error);
                output::placeholder(error, style)
            }
        };
        Ok(text.into())
    });
    status.max(if has_failed.into_inner() { Status::Failure } else { Status::Success })
}

fn describe_findings(structure: &Structure, findings: &Findings, style: Style) -> String {
    if style == Style::Json {
        return output::json(&json!({
            "eliminations": tokens(findings.eliminations),
            "placements": tokens(findings.placements),
            "links": tokens(findings.links.iter()),
            "rank": findings.rank,
            "may_have_spare_links": findings.may_have_spare_links,
            "nodes": findings.nodes,
        }));
    }
    let or_none = |set: CandidateSet| if set.is_empty() { "none".to_owned() } else { write_candidates(set) };
    let rows = vec![
        ("truths", structure.truths.as_truths()),
        (if findings.may_have_spare_links { "links, not all pruned" } else { "links" }, findings.links.as_links()),
        ("rank", findings.rank.map(|rank| rank.to_string()).unwrap_or_default()),
        ("eliminations", or_none(findings.eliminations)),
        ("placements", or_none(findings.placements)),
    ];
    lines(rows, style)
}
