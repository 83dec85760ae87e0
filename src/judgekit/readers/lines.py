"""Lines of UTF-8 text, none longer than a row may be."""

from collections.abc import Iterator
from typing import TextIO

from judgekit.readers.records import MAX_ROW, BadSource

TOO_LONG = f"the row is over the limit of {MAX_ROW:,} characters"
_NOT_UTF8 = (
    'this is not UTF-8 text. Save it as UTF-8 (in Excel, "CSV UTF-8") or, if it is not text at all,'
    " pass --format (format=...)"
)


def lines(stream: TextIO) -> Iterator[str | None]:
    """Each line with its ending. One over the limit is None, and is never held whole."""
    number = 0
    while line := stream.readline(MAX_ROW + 2):
        number += 1
        check_text(line, number)
        if len(line) <= MAX_ROW or len(line.rstrip("\r\n")) <= MAX_ROW:
            yield line
            continue
        yield None
        skipped = len(line)
        while line and line[-1] not in "\r\n":
            line = stream.readline(1 << 20)
            if (skipped := skipped + len(line)) > 10 * MAX_ROW:
                raise BadSource(f"{TOO_LONG}, with no end in sight", f"line {number}")


def check_text(text: str, line: int) -> None:
    """Refuse `text`, which starts on `line`, if some of its bytes were not UTF-8."""
    try:
        if line == 1 and "\0" in text[:4]:
            raise BadSource(_NOT_UTF8, "line 1")
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError as error:
        line += text.count("\n", 0, error.start)
        raise BadSource(_NOT_UTF8, f"line {line}") from None
