"""Opening workbooks and Word documents. The libraries are large, so each is loaded when needed."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from puzzles.documents import workbooks
from puzzles.documents.files import MEGABYTE, decode
from puzzles.documents.tables import MAX_CELL_LENGTH, Sheet
from puzzles.documents.word import margin_lines, word_text
from puzzles.refusal import Refused
from puzzles.translation import gettext as _

MAX_UNPACKED_BYTES = 10 * MEGABYTE
MAX_MARGIN_LINES = 100
FILE_TYPES = ".txt,.csv,.tsv,.xlsx,.xls,.ods,.docx,text/plain"

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def is_office_file(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def open_file(data: bytes) -> str | list[Sheet]:
    """A workbook's visible sheets, or else the file's text, as if it had been pasted."""
    if not is_office_file(data):
        return decode(data)
    with _refusing_damage():
        if data.startswith(_OLD_OFFICE):
            return workbooks.xls_sheets(data)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_unpacked_size(archive)
            names = archive.namelist()
            if "content.xml" in names:
                return workbooks.ods_sheets(data, archive.read("content.xml"))
        if any(name.startswith("word/") for name in names):
            return word_text(data)
        return workbooks.xlsx_sheets(data)


def unread_lines(data: str | bytes) -> list[tuple[str, str]]:
    """The text of a file that `open_file` leaves out, each line with the reason."""
    if not (isinstance(data, bytes) and data.startswith(_ZIP)):
        return []
    with _refusing_damage(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_unpacked_size(archive)
        lines = margin_lines(archive)[:MAX_MARGIN_LINES]
    reason = _("It is in a page’s header or footer.")
    return [(line[:MAX_CELL_LENGTH], reason) for line in lines]


def _check_unpacked_size(archive: zipfile.ZipFile) -> None:
    # zipfile never unpacks more than a member declares, so the sum can be trusted.
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise Refused(
            _("That file is too big when unpacked. The limit is %(size)d MB.")
            % {"size": MAX_UNPACKED_BYTES // MEGABYTE}
        )


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            yield
    except Refused:
        raise
    except Exception as error:  # The libraries report a damaged file with errors of every kind.
        raise Refused(
            _(
                "That file can’t be read as an Excel workbook or a Word document. It may be "
                "damaged, locked or an old .doc. Save it as .xlsx, .docx or CSV, or paste it."
            )
        ) from error
