"""The one way to say no."""

from puzzles.translation import gettext as _


class Refused(Exception):
    """An action or input that is not allowed. The message says why, in words a child can read."""


class Unfinished(Refused):
    """An answer that is right so far. The message asks for the rest, and is shown as no fault."""


class NotAMove(Refused):
    """A page asked for an action that its game does not have."""

    def __init__(self) -> None:
        super().__init__(_("That isn’t a move in this game."))


class Gone(Exception):
    """What was asked for is not there, or not any more. A page shows the message as a 404."""
