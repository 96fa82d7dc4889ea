"""Puzzles for tests."""

from sudoku.rules.grid import from_line

# The puzzle in tests/samples/sudoku.
LINE = ".3.....6......6....85......82...5.....6.3.......1...34.1..4.7.5...7...4...2..861."
ANSWER = "231984567794516283685273491823495176146837952957162834318649725569721348472358619"
PUZZLE, SOLUTION = from_line(LINE), from_line(ANSWER)

SEVERAL = ".....6....59.....82....8....45........3........6..3.54...325..6.................."
# It has no clash and no solution, and takes a plain backtracker minutes.
IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
NEEDS_GUESSING = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

BLANKS = [cell for cell, digit in enumerate(PUZZLE) if not digit]

FIRST = "000000540900000000005013070400300020200000700000290051009000000008002000370045680"
SECOND = "200600800009000400000007060000030009010000700708061002075496000000870006060000000"
