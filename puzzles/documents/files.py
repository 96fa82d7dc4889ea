"""Turning the files that people bring into text."""

from pathlib import Path
from typing import Protocol

from puzzles.documents.charsets import guess_text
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
    if kind := _kind_of_document(data):
        raise Refused(
            _("That is %(kind)s, not a text file. Save it as plain text, or copy and paste it.")
            % {"kind": kind}
        )
    text = guess_text(data)
    if text is None:
        raise Refused(_("That is not a text file. Save it as plain text, or copy and paste it."))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _kind_of_document(data: bytes) -> str | None:
    signatures = {
        (b"PK\x03\x04",): _("a Word, Excel or zip file"),
        (b"\xd0\xcf\x11\xe0",): _("an old or locked Word or Excel file"),
        (b"%PDF-",): _("a PDF"),
        (b"{\\rtf",): _("a rich text (RTF) document"),
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): _("a picture"),
    }
    return next((kind for starts, kind in signatures.items() if data.startswith(starts)), None)
