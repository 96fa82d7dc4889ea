"""A Word document as the text that copying it would give: a tab between a table's cells."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

# A text box is stored twice, the second time for old versions of Word.
_TEXT_BOXES = ".//w:txbxContent[not(ancestor::*[local-name()='Fallback'])]"
_OWN_TEXT = "./w:r | ./w:hyperlink | ./w:ins/w:r | ./w:smartTag/w:r | ./w:sdt/w:sdtContent/w:r"
_MARGINS = re.compile(r"word/(?:header|footer|footnotes|endnotes)\d*\.xml")


def word_text(data: bytes) -> str:
    import docx

    return "\n".join(_lines(docx.Document(io.BytesIO(data)).element.body))


def margin_lines(archive: zipfile.ZipFile) -> list[str]:
    """The words in page headers, footers and footnotes, which copying leaves behind."""
    names = list(filter(_MARGINS.fullmatch, archive.namelist()))
    if not names:
        return []
    from docx.oxml.parser import parse_xml

    lines = (line for name in names for line in _lines(parse_xml(archive.read(name))))
    tidied = (" ".join(line.split()) for line in lines if any(map(str.isalpha, line)))
    return list(dict.fromkeys(tidied))


def _lines(container: Any) -> Iterator[str]:
    for block in container:
        match str(block.tag).rpartition("}")[2]:
            case "p":
                yield from "".join(run.text for run in block.xpath(_OWN_TEXT)).split("\n")
                for box in block.xpath(_TEXT_BOXES):
                    yield from _lines(box)
            case "tbl":
                for row in block.tr_lst:
                    # A cell of several lines is a short column of its own.
                    columns = [filter(str.strip, _lines(cell)) for cell in row.tc_lst]
                    yield from map("\t".join, zip_longest(*columns, fillvalue=""))
            case "sdt" | "sdtContent" | "footnote" | "endnote":
                yield from _lines(block)
