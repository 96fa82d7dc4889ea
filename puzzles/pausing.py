"""How long work in plain Python lets a server attend to others, without knowing of the server."""

from collections.abc import Callable

# Called between the steps of the work. A view passes one from `puzzles.serving.pacing`.
Pause = Callable[[], None]


def no_pause() -> None:
    """For a caller that has nobody to give way to."""
