"""Making the puzzles, in plain Python."""
