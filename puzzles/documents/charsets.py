"""Working out which encoding a text file was saved in."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It begins with UTF-16's mark, so it comes first.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# In order of likelihood: the first wins a tie.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp1254", "cp850")
_NON_LATIN = [
    "cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "big5", "koi8_r"
]  # fmt: skip
_ALPHABETS = [
    set(letters)
    for letters in (
        "àâæçéèêëîïôœùûüÿ", "áéíñóúü", "áàâãçéêíóôõú", "àçèéíìïòóùú", "äöüßé", "åäöæøé",
        "áæðéíóöúýþ", "ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıöşüâî",
    )
]  # fmt: skip
_SAMPLE_BYTES = 20_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x1b]")
_PADDING = "\x00\x1a"  # DOS programs end a file with Ctrl-Z.
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")
_ODD_PUNCTUATION = re.compile(
    r"[^\w\x00-\x7f\s‘’“”„«»–—…•·°×€£©®™¿¡─-╿]"  # A sign that lists hardly ever hold,
    r"|(?<=\w)[‘“„«•·°€£©®™¿¡─-╿]|[”»°€£©®™─-╿](?=[^\W\d])"  # or one on the wrong side of a word,
    r"|(?<=[^\W\d])[–—…](?=[a-z])|(?<=\w\w)’(?!(?:s|t|d|m|ll|re|ve)\b)(?=[a-z])"  # or inside one.
)


def guess_text(data: bytes) -> str | None:
    """The text that the bytes most likely hold, or None when they are not text."""
    text = _marked(data) or _wide(data) or _utf8(data)
    if text is None:
        text = data.decode(_legacy_encoding(data), errors="replace")
    text = text.replace("\ufeff", "").rstrip(_PADDING)
    return None if _CONTROL.search(text) else text


def _marked(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace") or "\ufeff"
    return None


def _wide(data: bytes) -> str | None:
    """UTF-16 or UTF-32 with no mark. Its spaces and newlines give away the byte order."""
    if b"\0" not in data.rstrip(b"\0") or _has_stray_nul(data):
        return None
    readings = []
    for encoding in _WIDE:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            keeps_lines = "\n" in text or b"\n" not in data
            if keeps_lines and not _CONTROL.search(text.rstrip(_PADDING)):
                readings.append(text)
    return max(readings, key=lambda text: len(text.encode("ascii", "ignore")), default=None)


def _has_stray_nul(data: bytes) -> bool:
    """Whether it is UTF-8 but for a few NULs. Read as UTF-16, that would pass for Chinese."""
    if 4 * data.count(b"\0") >= len(data):
        return False
    text = data.replace(b"\0", b"").decode("utf-8", errors="surrogateescape")
    return not (_CONTROL.search(text) or _ESCAPED_BYTE.search(text))


def _utf8(data: bytes) -> str | None:
    """UTF-8, also when a few Windows characters were pasted into it."""
    text = data.decode("utf-8", errors="surrogateescape")
    strays = len(_ESCAPED_BYTE.findall(text))
    well_formed = len(text) - len(text.encode("ascii", "ignore")) - strays
    if strays > well_formed:
        return None
    return _ESCAPED_BYTE.sub(
        lambda stray: stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
    )


def _legacy_encoding(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    high_runs = re.findall(rb"[\x80-\xff]+", sample)
    in_long_runs = sum(len(run) for run in high_runs if len(run) > 2)
    if 2 * in_long_runs > sum(map(len, high_runs)):
        match = charset_normalizer.from_bytes(sample, cp_isolation=_NON_LATIN).best()
        if match:
            return match.encoding
    # A class list has too few accents for charset-normalizer's statistics, so judge the spelling.
    return min(_LATIN, key=lambda encoding: _oddness(sample.decode(encoding, errors="replace")))


def _oddness(text: str) -> int:
    """How many things in the text nobody would have typed."""
    odd = len(_ODD_PUNCTUATION.findall(text))
    for word in re.findall(r"\w+", text):
        accented = {letter for letter in word.replace("İ", "I").lower() if not letter.isascii()}
        if accented:
            odd += not any(accented <= alphabet for alphabet in _ALPHABETS)
            odd += not (word.islower() or word.isupper() or word.istitle())
            odd += len(word) == 1 and word not in "àèé"
    # Without Icelandic's vowels, its consonants are Turkish letters read wrongly.
    return odd + bool(re.search("[ðþý]", text) and not re.search("[áæéíóú]", text))
