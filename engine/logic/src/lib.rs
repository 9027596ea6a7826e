//! Solving techniques, the steps they find, and paths made of those steps.
//!
//! | To | Use |
//! |---|---|
//! | Get a hint, every step or a whole path | [`Solver::next_step`], [`Solver::all_steps`], [`Solver::path`] |
//! | Choose the techniques and their order | [`Settings`], [`Preset`], [`Technique`] |
//! | Write, draw, check or apply a step | [`Step`] |
//! | Take a step's pattern apart | [`anatomy`] |
//!
//! In the source, `table.rs` names each technique's finder, and `techniques/basics/locked.rs` is a short one to read first.
//!
//! ```
//! use ninefold_grid::{DigitGrid, Draft};
//! use ninefold_logic::{Settings, Solver};
//!
//! let line = "4.3921657967345821251876493548132976729564138136798245372689514814253769695417382";
//! let position = Draft::from_givens(&DigitGrid::parse(line).unwrap()).check()?;
//! let step = Solver::new(&position, &Settings::default()).next_step()?.unwrap();
//! assert_eq!(step.notation(), "b1 => r1c2=8");
//! assert_eq!(step.check(&position), Ok(()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod anatomy;
mod context;
mod drawing;
mod guardians;
mod path;
mod settings;
mod sink;
mod solver;
mod step;
mod table;
mod technique;
mod techniques;
mod variant;

pub use drawing::{Drawing, Link, Role};
pub use path::Path;
pub use settings::{Options, Order, Preset, Settings, WhipMemory};
pub use solver::{Cancelled, Solver};
pub use step::Step;
pub use table::Technique;
pub use technique::Family;
pub use variant::Variant;
