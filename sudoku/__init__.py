"""Sudoku, with explained steps."""
