//! Reads a Sudoku from a photo or a screenshot.
