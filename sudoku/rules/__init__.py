"""The rules of Sudoku, in plain Python.

shape    a size of grid: 4×4, 6×6 or 9×9. A function that is given no grid or shape assumes 9×9
cell     a square, numbered from 0 in reading order
unit     a row, column or box
peers    the other cells that share a unit with a cell, and so "see" it
grid     a digit for each cell, with 0 for an empty one
givens   the grid that a puzzle starts from
mark     a digit that might go in a cell
options  all the marks that are still possible
mask     a set of up to nine things as bits: for digits, the lowest bit is 1
step     one deduction, which places a digit or rules marks out
"""
