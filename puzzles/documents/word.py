"""A Word document as the text that copying it would give: a tab between a table's cells."""

import io
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

# A text box is stored twice, the second time for old versions of Word.
_TEXT_BOXES = ".//w:txbxContent[not(ancestor::*[local-name()='Fallback'])]"
_OWN_TEXT = "./w:r | ./w:hyperlink | ./w:ins/w:r | ./w:smartTag/w:r | ./w:sdt/w:sdtContent/w:r"


def word_text(data: bytes) -> str:
    import docx

    return "\n".join(_lines(docx.Document(io.BytesIO(data)).element.body))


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
            case "sdt" | "sdtContent":
                yield from _lines(block)
