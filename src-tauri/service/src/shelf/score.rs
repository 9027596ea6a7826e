//! What the player has solved by hand, summed up and as a table.

use itertools::Itertools;
use ninefold_rating::Tenths;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::rows::{finish_in, rating};
use crate::difficulty::Difficulty;
use crate::game::Finish;
use crate::store::StoreError;

const CSV_HEADER: &str =
    "finished_utc,name,comment,collection,origin,band,er,seconds,used_notes,used_hints,procedure,techniques,puzzle";

/// A finish by hand, with its puzzle.
pub(super) struct Solve {
    finish: Finish,
    date: String,
    /// The name, the comment and the collection.
    label: [String; 3],
    origin: String,
    band: Option<Difficulty>,
    er: Option<Tenths>,
    procedure: String,
    techniques: String,
    board: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScoreView {
    solved: usize,
    without_hints: usize,
    without_notes: usize,
    milliseconds: u64,
    /// Solves whose puzzle is yet to be rated, and so is in no band.
    unrated: usize,
    bands: Vec<BandScore>,
    /// Each technique's id with the number of solves that needed it, commonest first.
    techniques: Vec<(String, usize)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BandScore {
    band: String,
    solved: usize,
    without_hints: usize,
    /// The least and the median time of the solves without hints, in milliseconds.
    best: Option<u32>,
    typical: Option<u32>,
}

/// Oldest first. A puzzle that is saved twice counts once, under the newer name.
pub(super) fn read_solves(connection: &Connection) -> Result<Vec<Solve>, StoreError> {
    let mut query = connection.prepare(
        "SELECT *, coalesce(datetime(at / 1000, 'unixepoch'), '') AS date FROM finishes CROSS JOIN puzzles
         ON id = (SELECT id FROM puzzles WHERE board = finishes.board ORDER BY deleted IS NULL DESC, id DESC LIMIT 1)
         WHERE by_hand ORDER BY at",
    )?;
    let solves = query.query_map([], |row| {
        let (band, er) = rating(row.get("er")?, row.get("grade")?);
        Ok(Solve {
            finish: finish_in(row)?,
            date: row.get("date")?,
            label: [row.get("name")?, row.get("comment")?, row.get("collection")?],
            origin: row.get("origin")?,
            band,
            er,
            procedure: row.get("procedure")?,
            techniques: row.get("techniques")?,
            board: row.get("board")?,
        })
    })?;
    Ok(solves.collect::<Result<_, _>>()?)
}

impl ScoreView {
    pub(super) fn new(solves: &[Solve]) -> Self {
        let count = |counts: fn(&Solve) -> bool| solves.iter().filter(|solve| counts(solve)).count();
        let needed = solves.iter().flat_map(|solve| solve.techniques.split_whitespace()).counts();
        let techniques = needed.into_iter().map(|(id, count)| (id.to_owned(), count));
        let has_straights = count(|solve| matches!(solve.band, Some(Difficulty::Straights(_)))) > 0;
        let is_shown = |band: &Difficulty| has_straights || matches!(band, Difficulty::Sudoku(_));
        Self {
            solved: solves.len(),
            without_hints: count(|solve| !solve.finish.used_hints),
            without_notes: count(|solve| !solve.finish.used_notes),
            milliseconds: solves.iter().map(|solve| u64::from(solve.finish.milliseconds)).sum(),
            unrated: count(|solve| solve.band.is_none()),
            bands: Difficulty::all().filter(is_shown).map(|band| BandScore::new(band, solves)).collect(),
            techniques: techniques.sorted_by(|one, other| other.1.cmp(&one.1).then(one.0.cmp(&other.0))).collect(),
        }
    }
}

impl BandScore {
    fn new(band: Difficulty, solves: &[Solve]) -> Self {
        let finishes = solves.iter().filter(|solve| solve.band == Some(band)).map(|solve| solve.finish).collect_vec();
        let unhinted = finishes.iter().filter(|finish| !finish.used_hints);
        let times = unhinted.map(|finish| finish.milliseconds).sorted().collect_vec();
        Self {
            band: band.id(),
            solved: finishes.len(),
            without_hints: times.len(),
            best: times.first().copied(),
            typical: median(&times),
        }
    }
}

fn median(sorted: &[u32]) -> Option<u32> {
    Some(sorted.get(sorted.len() / 2)?.midpoint(sorted[(sorted.len() - 1) / 2]))
}

/// The byte order mark makes Excel read it as UTF-8.
pub(super) fn csv(solves: &[Solve]) -> String {
    let line = |solve: &Solve| {
        let [name, comment, collection] = &solve.label;
        let yes_or_no = |yes| if yes { "yes" } else { "no" };
        let fields = [
            solve.date.as_str(),
            name,
            comment,
            collection,
            &solve.origin,
            &solve.band.map(Difficulty::id).unwrap_or_default(),
            &solve.er.map(|er| er.to_string()).unwrap_or_default(),
            &(solve.finish.milliseconds / 1000).to_string(),
            yes_or_no(solve.finish.used_notes),
            yes_or_no(solve.finish.used_hints),
            // Unspaced, a spreadsheet would take it for a number and round it.
            &solve.procedure.chars().join(" "),
            &solve.techniques,
            &solve.board,
        ];
        fields.map(csv_field).join(",") + "\r\n"
    };
    format!("\u{feff}{CSV_HEADER}\r\n{}", solves.iter().map(line).join(""))
}

/// An apostrophe goes before whatever could start a formula. That includes a sign after a semicolon, a tab or a line
/// end, since a spreadsheet that splits at semicolons starts a cell there in spite of the quotes.
fn csv_field(text: &str) -> String {
    let mut field = String::new();
    let mut starts_cell = true;
    for character in text.chars() {
        if starts_cell && "=+-@＝＋－＠".contains(character) {
            field.push('\'');
        }
        field.push(character);
        starts_cell = ";\t\r\n".contains(character) || starts_cell && (character.is_whitespace() || character == '"');
    }
    if field.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_field_starts_a_formula() {
        let cases = [
            ("=1+1", "'=1+1"),
            (" @SUM(A1)", " '@SUM(A1)"),
            ("＋1", "'＋1"),
            ("a;-1", "\"a;'-1\""),
            ("a\n=B1", "\"a\n'=B1\""),
            ("say \"x-wing\", twice", "\"say \"\"x-wing\"\", twice\""),
            ("周日", "周日"),
        ];
        assert_eq!(cases.map(|(text, _)| csv_field(text)), cases.map(|(_, field)| field));
    }

    #[test]
    fn the_typical_time_is_the_median() {
        assert_eq!([median(&[]), median(&[1, 2, 90]), median(&[1, 2, 4, 90])], [None, Some(2), Some(3)]);
    }
}
