"""Bytes to lines of text."""

import io
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import chardet

from kg_builder.reading import limits
from schemas.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252")
_BLOCK_BYTES = 128 * 1024


def detect_encoding(path: Path) -> str:
    with path.open("rb") as file:
        first = file.read(_BLOCK_BYTES)
        file.seek(0)
        # Twenty years of English orders may come before the first Chinese one.
        blocks = iter(partial(file.read, _BLOCK_BYTES), b"")
        telling = next((block for block in blocks if not block.isascii()), first)
    found = chardet.detect(telling, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise InputError("this is not text or an Excel workbook. Export the log as CSV or XLSX.")
    return found.lower()


def read_text(path: Path, encoding: str, most: int) -> str:
    """The start of a file, only to see what it holds."""
    try:
        with path.open(encoding=encoding, errors="replace") as file:
            return file.read(most).lstrip("\ufeff")
    except (LookupError, ValueError):
        raise InputError(
            f"cannot be read in the encoding {encoding}. Try utf-8, gb18030, big5 or utf-16."
        ) from None


def read_lines(path: Path, encoding: str, longest: int | None = None) -> Iterator[str]:
    longest = longest or limits.MAX_LINE_CHARACTERS
    with io.TextIOWrapper(path.open("rb"), encoding, newline="") as file:
        number = 0
        try:
            for number, line in enumerate(iter(partial(file.readline, longest + 1), ""), 1):
                if len(line) > longest:
                    limits.enforce(len(line), longest, f"characters in line {number}", "Split it.")
                # Files joined end to end have a byte-order mark at each joint.
                yield line.lstrip("\ufeff").removesuffix("\x1a")
        except UnicodeDecodeError as error:
            line_number = number + 1 + error.object[: error.start].count(b"\n")
            raise InputError(
                f"near line {line_number} the text is not valid {encoding}. "
                "Name the encoding with --encoding, or save the file as UTF-8."
            ) from None
