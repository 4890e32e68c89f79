"""Read text as editors and spreadsheets save it, and as people type it."""

import codecs
import unicodedata

from raybox.errors import InputError

_DASHES = dict.fromkeys((*range(0x2010, 0x2016), 0x2212), "-")
_INVISIBLE = dict.fromkeys((0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF), "")


def decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        try:
            return data.decode("utf-8").lstrip("\ufeff")
        except UnicodeDecodeError:
            encoding = "cp1252"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        raise InputError("the file is not text, or it was cut off") from None


def tidy(text: str) -> str:
    """Undo what phones and word processors do to typing: wide letters, long dashes, odd spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate({**_DASHES, **_INVISIBLE})
    return text.strip()


def unescape(text: str) -> str:
    """Undo a link's percent-encoding."""
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(text)
