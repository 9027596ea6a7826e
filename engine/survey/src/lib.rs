//! Questions that look across many steps: why a candidate can go, and whether a path can be shorter.
//!
//! Start with [`removal()`] for the first and [`shorten()`] for the second.
//!
//! ```
//! use ninefold_grid::{Candidate, DigitGrid, Draft};
//! use ninefold_logic::Settings;
//! use ninefold_survey::{Removal, removal};
//!
//! let line = "7.64.....41......82.91...3.....9.8..84..5..69..7.4.....5...93.76......82.....41.6";
//! let position = Draft::from_givens(&DigitGrid::parse(line).unwrap()).check()?;
//! let true_candidate = Candidate::parse("3r1c2").unwrap();
//! assert!(matches!(removal(&position, true_candidate, &Settings::default(), &|| false)?, Removal::Never));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod paths;
mod removal;
mod shorten;

use ninefold_logic::{Settings, Technique};

pub use paths::{non_basic_steps, path_of};
pub use removal::{Removal, removal, removes};
pub use shorten::shorten;

/// The same options, with these techniques in place of those that are on.
pub fn with_techniques(settings: &Settings, techniques: impl IntoIterator<Item = Technique>) -> Settings {
    Settings { techniques: techniques.into_iter().collect(), ..settings.clone() }
}
