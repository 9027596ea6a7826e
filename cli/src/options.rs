//! Flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ninefold_logic::{Options, Order, Preset, Settings, Technique, WhipMemory};

use crate::output::Style;

/// More threads than this would only use up memory.
const MOST_THREADS: i64 = 1024;

#[derive(Args)]
pub struct Common {
    /// Write one JSON object on one line for each puzzle
    #[arg(long, global = true)]
    json: bool,
    /// How many puzzles to work on at once; the output is the same [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

impl Common {
    pub fn style(&self) -> Style {
        if self.json { Style::Json } else { Style::for_people() }
    }

    pub fn threads(&self) -> NonZeroUsize {
        let chosen = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.or_else(|| available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

/// Which techniques are on, and in what order.
#[derive(Args)]
pub struct Selection {
    /// Use a preset's techniques [default: all-in, unless --technique is given]
    #[arg(long, value_parser = one_of(Preset::ALL, Preset::id))]
    preset: Option<Preset>,
    /// Use these techniques, besides any preset's; `ninefold techniques` lists the ids
    #[arg(long, value_name = "ID,...", value_delimiter = ',', hide_possible_values = true)]
    #[arg(value_parser = one_of(Technique::all(), Technique::id))]
    technique: Vec<Technique>,
    /// The order in which techniques are tried
    #[arg(long, default_value = "default", value_parser = one_of(Order::ALL, Order::id))]
    order: Order,
}

impl Selection {
    pub fn techniques(&self) -> Vec<Technique> {
        let preset = self.preset.or(self.technique.is_empty().then_some(Preset::AllIn));
        let is_on = |technique: &Technique| {
            self.technique.contains(technique) || preset.is_some_and(|preset| preset.includes(*technique))
        };
        self.order.arrange(Technique::all().filter(is_on))
    }
}

#[derive(Args)]
pub struct Solving {
    #[command(flatten)]
    selection: Selection,
    /// Add slower searches to the techniques that they concern
    #[arg(long, value_name = "OPTION,...", value_delimiter = ',')]
    option: Vec<Extra>,
    /// How many partial whips a search may keep
    #[arg(long, value_name = "MODE", default_value = "auto")]
    whip_memory: Memory,
    /// Take no step that assumes the puzzle has exactly one solution
    #[arg(long)]
    no_uniqueness: bool,
    /// Check every step from its truths, and exit with status 3 if one fails
    #[arg(long)]
    pub verify: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Extra {
    /// Junior exocets also test each base pair against templates
    Jepom,
    /// Complex AICs may pass through almost locked multi-sector sets
    Amsls,
    /// An MSLS may cover a digit with a mix of rows, columns and boxes
    IrregularMsls,
    /// A strictly shorter g-whip is preferred to the shortest whip
    CompareGWhip,
}

#[derive(Clone, Copy, ValueEnum)]
enum Memory {
    /// Large when only singles and whips are on
    Auto,
    Normal,
    Large,
}

impl Solving {
    pub fn settings(&self) -> Settings {
        let options = Options {
            amsls: self.option.contains(&Extra::Amsls),
            jepom: self.option.contains(&Extra::Jepom),
            irregular_msls: self.option.contains(&Extra::IrregularMsls),
            compare_g_whip: self.option.contains(&Extra::CompareGWhip),
            whip_memory: match self.whip_memory {
                Memory::Auto => WhipMemory::Auto,
                Memory::Normal => WhipMemory::Normal,
                Memory::Large => WhipMemory::Large,
            },
        };
        Settings { techniques: self.selection.techniques(), uniqueness: !self.no_uniqueness, options }
    }
}

/// The seed that was given, or a random one.
pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(()))
}

/// Parses one of the engine's values by its id, so that help, errors and completions all list the ids.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = T>,
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|&value| id(value)))
        .try_map(move |text| values.iter().copied().find(|&value| id(value) == text).ok_or("unknown id"))
}
