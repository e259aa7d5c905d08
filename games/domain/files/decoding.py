"""Turning a file's bytes into lines, whatever program saved it."""

import codecs
import io
from collections.abc import Iterator

from games.domain.errors import InputError

MAX_LINE_LENGTH = 5_000

_WINDOWS_FALLBACK = "cardsite-windows-1252"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "compressed",
    b"{\\rtf": "rich text",
}


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Give each line without its ending. One that is too long is cut just past the limit."""
    encoding = _encoding(stream.peek(64)[:64])
    errors = _WINDOWS_FALLBACK if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(stream, encoding, errors)
    while line := text.readline(MAX_LINE_LENGTH + 1):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE_LENGTH)
        yield line.removesuffix("\n")


def _encoding(start: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if start.startswith(signature):
            raise InputError(f"This file is {kind}. Save it as CSV or plain text.", field="file")
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # UTF-16 without its mark: every other byte of Latin text is zero.
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) * 2 > len(high_bytes):
            return encoding
    return "utf-8-sig"


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Read bytes that are not UTF-8 as Excel on Windows would have meant them."""
    assert isinstance(error, UnicodeDecodeError), "Only used for decoding."
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_FALLBACK, _as_windows_text)
