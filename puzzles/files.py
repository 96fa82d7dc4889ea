"""Turning the files that people bring into text."""

from pathlib import Path
from typing import Protocol

from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MEGABYTE = 1024 * 1024


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_bytes(source: Path | Readable, limit: int) -> bytes:
    """Read a path or an upload, refusing one of more than `limit` bytes."""
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                return read_bytes(file, limit)
        except OSError as error:
            raise Refused(
                _("Can't read %(file)s: %(cause)s.") % {"file": source, "cause": error.strerror}
            ) from error
    data = source.read(limit + 1)
    if len(data) > limit:
        raise Refused(
            _("That file is too big. The limit is %(size)d KB.") % {"size": limit // 1024}
        )
    return data


def read_text(source: Path | Readable, limit: int) -> str:
    """Read a path or an upload as text, whatever its encoding and line endings."""
    return decode(read_bytes(source, limit))


def decode(data: bytes) -> str:
    """Decode a text file. Every line of the result ends in a plain newline."""
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
