"""The Django project, and what every app uses."""

from puzzles import moved

moved.install()
