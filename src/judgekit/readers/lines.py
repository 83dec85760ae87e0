"""Lines of text, none longer than a row may be."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import TextIO

from judgekit.readers.raw import MAX_ROW, BadSource, ParseOptions

TOO_LONG = f"the row is over the limit of {MAX_ROW:,} characters"
_WRONG_ENCODING = (
    'this is not {} text. Save it as UTF-8 (in Excel, "CSV UTF-8"), or name its encoding with '
    "--encoding (encoding=...). If it is not text at all, pass --format (format=...)"
)
# Unicode, and what Excel writes in the West, Russia, Japan, China and Korea. With every encoding
# allowed, a short file in Windows-1252 is often taken for a rarer one.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp1251", "cp932", "gb18030", "cp949"),
)
#: How many bytes at the start of a file decide its encoding.
START = 200_000

_FENCE = re.compile(r"\s*```[a-zA-Z]*\s*")


def open_text(file: io.BufferedReader, options: ParseOptions) -> io.TextIOWrapper:
    """`file` as text, in the encoding that the user named or that chardet finds."""
    import chardet

    named = options.encoding
    encoding = named or chardet.detect(file.peek(), include_encodings=_ENCODINGS)["encoding"]
    try:
        is_utf8 = codecs.lookup(encoding or "utf-8").name in ("ascii", "utf-8", "utf-8-sig")
        # Bad bytes are let through here so that `check_text` can name their line.
        stream = io.TextIOWrapper(
            file, "utf-8-sig" if is_utf8 else encoding, "surrogateescape", newline=""
        )
    except LookupError:
        problem = f"--encoding (encoding=...) names {encoding!r}, which is not a text encoding"
        raise BadSource(f"{problem}. Examples are utf-8, cp1252 and utf-16") from None
    if not is_utf8 and not named:
        options.notes.append(
            f"The text was read as {encoding}. If its letters look wrong, name the right encoding "
            "with --encoding (encoding=...)."
        )
    return stream


def is_fence(line: str) -> bool:
    """Whether `line` is a Markdown code fence, which is around a file copied from a chat."""
    return bool(_FENCE.fullmatch(line))


def lines(stream: TextIO) -> Iterator[str | None]:
    """Each line with its ending. One over the limit is None, and is never held whole."""
    number = 0
    while line := stream.readline(MAX_ROW + 2):
        number += 1
        check_text(line, number, stream.encoding)
        if len(line) <= MAX_ROW or len(line.rstrip("\r\n")) <= MAX_ROW:
            yield line
            continue
        yield None
        skipped = len(line)
        while line and line[-1] not in "\r\n":
            line = stream.readline(1 << 20)
            if (skipped := skipped + len(line)) > 10 * MAX_ROW:
                raise BadSource(f"{TOO_LONG}, with no end in sight", f"line {number}")


def check_text(text: str, line: int, encoding: str | None) -> None:
    """Refuse `text`, which starts on `line`, if some of its bytes were not `encoding`."""
    try:
        if not text.isascii():
            text.encode()
        if line > 1 or "\0" not in text[:4]:
            return
    except UnicodeEncodeError as error:
        line += text.count("\n", 0, error.start)
    name = (encoding or "utf-8").upper().removesuffix("-SIG")
    raise BadSource(_WRONG_ENCODING.format(name), f"line {line}")
