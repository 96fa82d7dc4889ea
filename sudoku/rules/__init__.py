"""The rules of Sudoku, in plain Python.

cell    one of the 81 squares, numbered 0 to 80 in reading order
unit    a row, column or box
peers   the 20 other cells that share a unit with a cell
grid    81 digits, with 0 for an empty cell
givens  the grid that a puzzle starts from
mark    a digit that might go in a cell
mask    a set of up to nine things as bits: for digits, the lowest bit is 1
step    one deduction, which places a digit or rules marks out
"""
