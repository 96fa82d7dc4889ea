import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.documents.files import decode, read_text
from puzzles.refusal import Refused

UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]
WESTERN = [
    "Zoë Alder\nSam O'Birch\nInés Cedar-Lee\n",
    "Zoë", "José", "Ana García", "Núñez", "Müller", "Søren", "François", "João", "Émile", "Chloé",
    "Sam O’Birch", "• café\n• naïve\n", "“don’t” – it’s", "Åsa Öberg", "Conceição",
]  # fmt: skip


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["cat", "Zoë\nInés\n", "Мария Иванова\n李明\n"])
def test_unicode_is_read_with_or_without_a_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("text", WESTERN)
def test_short_western_files_are_not_misdetected(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz Wałęsa\nMichał Żak\n", "cp1250"),
        ("Jiří Dvořák\nTomáš Černý\n", "cp1250"),
        ("Ayşe Yılmaz\nÇağla Doğan\n", "cp1254"),  # noqa: RUF001
        ("Guðrún Þórsdóttir\n", "cp1252"),
        ("Zoë Alder\nInés Müller\n", "cp850"),
        ("Мария Иванова\nАлексей Смирнов\nОльга Кузнецова\n", "cp1251"),  # noqa: RUF001
        ("Μαρία Παπαδοπούλου\nΓιώργος Νικολάου\nΕλένη Γεωργίου\n", "cp1253"),  # noqa: RUF001
        ("やまだ たろう\nすずき はなこ\n佐藤 健\n", "cp932"),
    ],
)
def test_other_code_pages(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_windows_letter_pasted_into_utf8():
    assert decode("Zoë\n".encode() + "Inés\n".encode("cp1252")) == "Zoë\nInés\n"


def test_line_endings_and_the_dos_end_mark():
    assert decode(b"a\r\nb\rc\n\x1a") == "a\nb\nc\n"


@pytest.mark.parametrize("encoding", UNICODE)
def test_an_empty_file(encoding):
    assert decode("".encode(encoding)) == ""


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "Word, Excel or zip"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old or locked"),
        (b"%PDF-1.7\n", "a PDF"),
        (b"{\\rtf1\\ansi cat}", "RTF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (bytes(range(256)), "not a text file"),
    ],
)
def test_other_kinds_of_file_are_named(data, cause):
    with pytest.raises(Refused, match=cause):
        decode(data)


@pytest.mark.parametrize("text", ["cat, dog", "said\nfriend\nwas\n", "café\r\nnaïve\r\n"])
def test_a_stray_nul_is_refused_wherever_it_falls_and_never_read_as_chinese(text):
    for padded in (text, text + " "):
        for at in range(len(text)):
            with pytest.raises(Refused, match="Save it as plain text"):
                decode(f"{padded[:at]}\0{padded[at:]}".encode())


def test_a_file_over_the_limit_is_refused():
    assert read_text(io.BytesIO(b"a" * 1024), 1024) == "a" * 1024
    with pytest.raises(Refused, match="limit is 1 KB"):
        read_text(io.BytesIO(b"a" * 1025), 1024)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Refused, match=r"nothing\.txt"):
        read_text(tmp_path / "nothing.txt", 1024)


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes_give_storable_text_or_a_refusal(mark, data):
    with suppress(Refused):
        assert b"\0" not in decode(mark + data).encode("utf-8")
