//! The rules that are not chains. Each finds the step that Sudoku Explainer would meet first.

pub(crate) mod aligned;
pub(crate) mod bug;
pub(crate) mod locking;
pub(crate) mod loops;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod wings;
