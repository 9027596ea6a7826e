"""Draws labelled Sudoku pictures in many styles."""
