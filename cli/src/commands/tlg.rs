use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use clap::{Args, Subcommand};
use ninefold_grid::CandidateSet;
use ninefold_logic::Cancelled;
use ninefold_tlg::files::{self, Case, FileError, Record};
use ninefold_tlg::notation::{self, NotationError, write_candidates};
use ninefold_tlg::{Error, Findings, Gate, Grid, Limits, Sets, Structure, VirtualSet};
use serde_json::{Value, json};

use crate::input::{Input, name_of};
use crate::options::Common;
use crate::output::{self, Status, Style};
use crate::run::each_puzzle;

/// Room for 32,000 records.
const MAX_FILE_MEGABYTES: u64 = 64;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Find what follows from some truths and links in each position
    Find(Box<Find>),
    /// List the cases in a .tlgdb library or a text case
    Show {
        /// The file, or `-` for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
struct Find {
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

impl Find {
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
    match &arguments.action {
        Action::Find(arguments) => find(arguments, common),
        Action::Show { file } => show(file, common.style()),
    }
}

fn find(arguments: &Find, common: &Common) -> Status {
    let (structure, style, has_failed) = (arguments.structure(), common.style(), AtomicBool::new(false));
    let status = each_puzzle(&arguments.input, style, common.threads(), |position, cancelled| {
        let limits = Limits { cancelled, ..Limits::default() };
        let text = match ninefold_tlg::find(&Grid::of(&position.to_draft()), &structure, limits) {
            Ok(findings) => describe_findings(&structure, &findings, style),
            Err(Error::Cancelled) => return Err(Cancelled),
            Err(error) => {
                has_failed.store(true, Ordering::Relaxed);
                output::complain(error);
                if style == Style::Json {
                    output::json(&json!({ "error": error.to_string() }))
                } else {
                    "invalid".to_owned()
                }
            }
        };
        Ok(text.into())
    });
    status.max(if has_failed.into_inner() { Status::Failure } else { Status::Success })
}

fn tokens(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A name and a value to a line, leaving out those with no value.
fn lines(rows: Vec<(&str, String)>, style: Style) -> String {
    // A case's own text must not break the table or steer the terminal.
    let plain = |value: String| value.replace(char::is_control, " ");
    let rows = rows.into_iter().filter(|(_, value)| !value.is_empty());
    output::table(&rows.map(|(name, value)| [name.to_owned(), plain(value)]).collect::<Vec<_>>(), style).join("\n")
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

fn show(file: &Path, style: Style) -> Status {
    match read_file(file)
        .map_err(|error| error.to_string())
        .and_then(|bytes| cases(&bytes).map_err(|error| error.to_string()))
    {
        Ok(cases) => output::status_of(cases.iter().try_for_each(|case| output::print(describe_case(case, style)))),
        Err(cause) => {
            output::complain(format_args!("cannot read {}: {cause}", name_of(file)));
            Status::Failure
        }
    }
}

fn read_file(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if file.as_os_str() == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(file)?) };
    let (mut bytes, limit) = (Vec::new(), MAX_FILE_MEGABYTES << 20);
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("it is larger than {MAX_FILE_MEGABYTES} MB")));
    }
    Ok(bytes)
}

fn cases(bytes: &[u8]) -> Result<Vec<Case>, FileError> {
    if files::is_database(bytes) {
        Ok(files::read_database(bytes)?.iter().map(Record::case).collect())
    } else {
        Ok(vec![files::read_text(&ninefold_formats::decode(bytes), 0)?])
    }
}

fn describe_case(case: &Case, style: Style) -> String {
    let Case { structure, about, .. } = case;
    let position = ninefold_formats::write(&case.grid.to_draft(), ninefold_formats::Format::Library);
    let (result_links, conclusions) = (case.result_links.unwrap_or_default(), case.conclusions.unwrap_or_default());
    let gate = if structure.gate == Gate::Strict { "strict" } else { "training" };
    if style == Style::Json {
        let virtual_set = |set: VirtualSet| json!({ "count": set.count, "members": tokens(set.members) });
        return output::json(&json!({
            "id": case.id,
            "title": about.title,
            "tags": about.tags,
            "source": about.source,
            "notes": about.notes,
            "created": case.created,
            "updated": case.updated,
            "position": position,
            "gate": gate,
            "truths": tokens(structure.truths.iter()),
            "links": tokens(structure.links.iter()),
            "virtual_sets": structure.virtual_sets.map(virtual_set),
            "aurs": structure.aurs.map(tokens),
            "daur": tokens(structure.daur),
            "gur": tokens(structure.gur),
            "result_links": tokens(result_links.iter()),
            "eliminations": tokens(conclusions.eliminations),
            "placements": tokens(conclusions.placements),
        }));
    }
    let virtual_set = |VirtualSet { members, count }| {
        if members.is_empty() { String::new() } else { format!("{count}:{}", write_candidates(members)) }
    };
    let rows = vec![
        ("title", about.title.clone()),
        ("tags", about.tags.clone()),
        ("source", about.source.clone()),
        ("notes", about.notes.clone()),
        ("position", position),
        ("gate", gate.to_owned()),
        ("truths", structure.truths.as_truths()),
        ("links", structure.links.as_links()),
        ("virtual 1", virtual_set(structure.virtual_sets[0])),
        ("virtual 2", virtual_set(structure.virtual_sets[1])),
        ("aur 1", write_candidates(structure.aurs[0])),
        ("aur 2", write_candidates(structure.aurs[1])),
        ("daur", write_candidates(structure.daur)),
        ("gur", write_candidates(structure.gur)),
        ("result links", result_links.as_links()),
        ("eliminations", write_candidates(conclusions.eliminations)),
        ("placements", write_candidates(conclusions.placements)),
    ];
    // An empty line keeps cases apart.
    lines(rows, style) + "\n"
}
