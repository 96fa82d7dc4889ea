INSTALLED_APPS = ["puzzles", "stats", "wordgame", "scrabble", "sudoku", "classroom"]
SECRET_KEY = "replaced-when-the-site-serves"
