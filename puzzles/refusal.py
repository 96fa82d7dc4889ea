"""The one way to say no."""


class Refused(Exception):
    """An action or input that is not allowed. The message says why, in words a child can read."""
