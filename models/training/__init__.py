"""Trains and measures the models that read Sudoku pictures."""
