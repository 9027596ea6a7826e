//! Drills and one-trick puzzles: positions just before a chosen kind of step, and the marking of a player's answer.
//!
//! Start with a [`Goal`]. A [`Setter`] sets a [`Drill`] for it, and gives its [`Verdict`] on an [`Answer`].
//!
//! ```
//! use ninefold_drill::{Answer, Goal, Setter, Target, Verdict};
//! use ninefold_logic::{Settings, Technique};
//!
//! let goal = Goal::drill(Target::One(Technique::XWing))?;
//! let settings = Settings::default();
//! let setter = Setter::new(&goal, &settings, &|| false);
//! let drill = setter.draw_from_bank(7)?.expect("the bank has every technique");
//!
//! let answer = Answer::of(&drill.step);
//! assert!(matches!(setter.judge(&drill.position, answer)?, Verdict::Right(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod company;
mod goal;
mod judge;
mod setter;

pub use goal::{Goal, GoalError, SwitchedOff, Target};
pub use judge::{Answer, Verdict};
pub use setter::{Drill, Setter, Source};
