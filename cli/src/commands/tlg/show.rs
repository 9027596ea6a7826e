use std::path::Path;

use ninefold_tlg::files::{self, Case, FileError, Record};
use ninefold_tlg::notation::write_candidates;
use ninefold_tlg::{Gate, VirtualSet};
use serde_json::json;

use super::{lines, tokens};
use crate::input::{name_of, read_whole};
use crate::output::{self, Status, Style};

/// Room for 32,000 records.
const MAX_FILE_MEGABYTES: u64 = 64;

pub fn run(file: &Path, style: Style) -> Status {
    let bytes = read_whole(file, MAX_FILE_MEGABYTES).map_err(|error| error.to_string());
    match bytes.and_then(|bytes| cases(&bytes).map_err(|error| error.to_string())) {
        Ok(cases) => output::status_of(cases.iter().try_for_each(|case| output::print(describe_case(case, style)))),
        Err(cause) => output::failure(format_args!("cannot read {}: {cause}", name_of(file))),
    }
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
