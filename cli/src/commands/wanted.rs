//! The flags that say what to generate, which `generate` and `batch generate` share.

use std::ops::RangeInclusive;

use clap::Args;
use clap::builder::TypedValueParser;
use ninefold_batch::{DrillPlan, Making, Product, Shard};
use ninefold_drill::{Goal, Target};
use ninefold_generate::{Pattern, Recipe, Symmetry};
use ninefold_grading::Level;
use ninefold_logic::{Preset, Settings, Technique};
use ninefold_rating::Band;
use time::{Date, OffsetDateTime};

use crate::options::{one_of, seed_or_random};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("drills").args(["technique", "one_trick"]).multiple(true))]
pub struct Wanted {
    /// The same seed gives the same puzzles everywhere [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Make only part i of n of the run
    #[arg(long, value_name = "i/n", requires = "seed")]
    shard: Option<Shard>,

    /// The band of the puzzle's ER
    #[arg(long, value_name = "BAND", default_value = "random", value_parser = bands())]
    // The full path tells clap that the parser gives the `Option` itself.
    difficulty: std::option::Option<Band>,
    /// The symmetry of the clues' places
    #[arg(long, default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    symmetry: Symmetry,
    /// How many clues: 24, 22-26, 30- or -24
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,
    /// Techniques that the puzzle's path must have
    #[arg(long, value_name = "ID,...", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::all(), Technique::id))]
    required: Vec<Technique>,
    /// Techniques that the puzzle must not need
    #[arg(long, value_name = "ID,...", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::all(), Technique::id))]
    banned: Vec<Technique>,
    /// The puzzle of the day [default: today, where you are]
    #[arg(long, value_name = "YYYY-MM-DD", num_args = 0..=1, default_missing_value = "today", value_parser = date)]
    #[arg(conflicts_with_all = ["seed", "difficulty", "symmetry", "clues", "required", "banned", "pattern", "drills"])]
    daily: Option<Date>,

    /// Put the clues just here: 81 marks, with `.`, `0` or `-` for an empty cell
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true, value_parser = pattern, help_heading = "Patterns")]
    #[arg(conflicts_with_all = ["symmetry", "clues", "required", "banned", "drills"])]
    pattern: Option<Pattern>,
    /// The level, 1 to 5, at which to fill the pattern
    #[arg(long, requires = "pattern", conflicts_with = "difficulty", value_parser = level, help_heading = "Patterns")]
    level: Option<Level>,

    /// A drill that opens just before this technique, or `any-ahs`; `ninefold techniques` lists the ids
    #[arg(long, value_name = "ID", hide_possible_values = true, help_heading = "Drills")]
    #[arg(value_parser = one_of(Target::all(), Target::id))]
    technique: Option<Target>,
    /// After the basics, one step of the technique, or of any, leaves only singles
    #[arg(long, help_heading = "Drills")]
    one_trick: bool,
    /// Text that the step's name or notation must have; case and spaces do not count
    #[arg(long, value_name = "TEXT", requires = "drills", help_heading = "Drills")]
    filter: Option<String>,
    /// New puzzles to try for each drill before the bank is used, or the search gives up
    #[arg(long, value_name = "N", requires = "drills", help_heading = "Drills")]
    tries: Option<u64>,
    /// Never fall back on a disguised position from the bank
    #[arg(long, requires = "drills", help_heading = "Drills")]
    no_bank: bool,
    /// The techniques that lead up to a drill, besides its own, and that give a batch's scores
    #[arg(long, default_value = "all-in", value_parser = one_of(Preset::ALL, Preset::id), help_heading = "Drills")]
    preset: Preset,
}

impl Wanted {
    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// An error is a message about flags that cannot go together.
    pub fn making(&self) -> Result<Making, String> {
        let named = self.technique.filter(|&target| target != Target::Any);
        let is_on = |&technique: &Technique| {
            self.preset.includes(technique) || named.is_some_and(|target| target.includes(technique))
        };
        let settings = Settings::only(Technique::all().filter(is_on));
        if let Some(day) = self.daily {
            let (recipe, seed) = ninefold_generate::daily(day.year() as u16, day.month().into(), day.day());
            return Ok(Making { product: Product::Puzzles(recipe), settings, seed });
        }
        let seed = seed_or_random(self.seed);
        Ok(Making { product: self.product()?, settings, seed })
    }

    fn product(&self) -> Result<Product, String> {
        if let Some(pattern) = self.pattern {
            use ninefold_generate::Target::{Any, Band, Level};
            if let Some(advice) = pattern.advice() {
                return Err(advice.to_string());
            }
            return Ok(Product::Pattern(pattern, self.level.map(Level).or(self.difficulty.map(Band)).unwrap_or(Any)));
        }
        let recipe = Recipe {
            band: self.difficulty,
            symmetry: self.symmetry,
            clues: self.clues.clone().unwrap_or(Recipe::default().clues),
            required: self.required.clone(),
            banned: self.banned.clone(),
        };
        recipe.check().map_err(|contradiction| contradiction.to_string())?;
        let goal = match (self.technique, self.one_trick) {
            (None, false) => return Ok(Product::Puzzles(recipe)),
            (Some(target), false) => Goal::drill(target),
            (target, true) => Goal::one_trick(target.unwrap_or(Target::Any)),
        };
        let goal = goal.map_err(|error| error.to_string())?.filtered(self.filter.as_deref().unwrap_or_default());
        Ok(Product::Drills(DrillPlan { goal, recipe, tries: self.tries, use_bank: !self.no_bank }))
    }
}

fn bands() -> impl TypedValueParser<Value = Option<Band>> {
    one_of([None].into_iter().chain(Band::ALL.map(Some)), |band| band.map_or("random", Band::id))
}

fn clue_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let any = Recipe::default().clues;
    let end = |text: &str, open: usize| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let ends = end(least, *any.start()).zip(end(most, *any.end())).filter(|_| text.contains(char::is_numeric));
    ends.map(|(least, most)| least..=most).ok_or("write a number or a range, such as 24 or 22-26")
}

fn date(text: &str) -> Result<Date, &'static str> {
    if text == "today" {
        return Ok(OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()).date());
    }
    let parse = || {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return None };
        Date::from_calendar_date(year.parse().ok()?, month.parse::<u8>().ok()?.try_into().ok()?, day.parse().ok()?).ok()
    };
    parse().ok_or("write a day of the calendar, such as 2027-01-31")
}

fn pattern(text: &str) -> Result<Pattern, String> {
    let marks = text.chars().filter(|mark| !mark.is_whitespace()).count();
    Pattern::parse(text).ok_or_else(|| format!("a pattern has 81 marks, and this has {marks}"))
}

fn level(text: &str) -> Result<Level, &'static str> {
    Level::SOLVERS.into_iter().find(|level| text.parse() == Ok(level.number())).ok_or("a level is 1, 2, 3, 4 or 5")
}
