"""Rows from an xlsx workbook."""

import contextlib
import functools
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from typing import IO, Any

import openpyxl
from openpyxl.utils.datetime import to_excel
from rustypyxl import format_value

from judgekit.readers.cells import text
from judgekit.readers.names import find_column
from judgekit.readers.raw import (
    MAX_WHOLE,
    BadSource,
    Formatted,
    Header,
    Number,
    ParseOptions,
    RawRow,
)
from judgekit.readers.tables import TOP, Line, find_header, is_blank, read_grid

_ESCAPE = re.compile(r"_x(00[01][0-9A-Fa-f]|005[Ff])_")  # how xlsx holds control characters
#: One number, perhaps with a sign and a unit. Of any other display, only the value is trusted.
_AMOUNT = re.compile(r"\D*?(\d[\d,]*(?:\.\d+)?)(?:[%)]*| [^\d/]+)")
#: The formats that Excel shows in the way of the computer that opens the file.
_SYSTEM_DATE = re.compile(r"^(mm-dd-yy|m/d/yy h:mm)$|\[\$-(F800|F400|x-sys)")
_WHOLE = (
    "Some cells have a format that rounds or respells their value. The whole value was read. To "
    "judge what the screen shows, save the sheet as CSV."
)


def read_workbook(file: IO[bytes], options: ParseOptions) -> Iterator[Header | RawRow]:
    """The rows of the sheet that was named, or of the only sheet that can be meant."""
    sheet, notes = options.sheet, options.notes
    with zipfile.ZipFile(file) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WHOLE:
            raise BadSource(f"a workbook is limited to {MAX_WHOLE:,} bytes unpacked; save as CSV")
    with contextlib.ExitStack() as stack:

        @functools.cache
        def book(results: bool) -> Any:
            with warnings.catch_warnings(action="ignore"):  # about styles that do not matter here
                opened = openpyxl.load_workbook(file, read_only=True, data_only=results)
            stack.callback(opened.close)
            return opened

        sheets = book(False).worksheets
        names = [each.title for each in sheets if each.sheet_state == "visible"]
        if sheet is not None:
            titles = [each.title for each in sheets]
            if (chosen := find_column(titles, sheet)) is None:
                problem = f"--sheet (sheet=...) names {sheet!r}, but the sheets are"
                raise BadSource(f"{problem} {', '.join(map(repr, titles))}")
            names = [chosen]
        grids = {name: _grid(book, name, notes) for name in names}
        tops = {name: top for name in names if (top := list(itertools.islice(grids[name], TOP)))}
        found = {n: find_header([line.cells for line in top], options) for n, top in tops.items()}
        meant = [name for name in found if found[name].fields] or list(found)
        if len(meant) > 1:
            problem = f"the rows could be on the sheet {' or '.join(map(repr, meant))}"
            raise BadSource(f"{problem}. Choose with --sheet NAME (sheet=...)")
        for name in meant:
            if len(found) > 1:
                notes.append(f"The sheet {name!r} was read; no other has the columns needed.")
            grid = itertools.chain(tops[name], grids[name])
            yield from read_grid(grid, found[name].position, notes, ragged=True)


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs write wrong ones, which would hide rows
    return enumerate(sheet.iter_rows(), 1)


def _grid(book: Callable[[bool], Any], name: str, notes: list[str]) -> Iterator[Line]:
    results = None
    for number, row in _rows(book(False)[name]):
        cells = [_value(cell) for cell in row]
        if formulas := [index for index, cell in enumerate(row) if cell.data_type == "f"]:
            results = results or _rows(book(True)[name])
            saved = next(cells for at, cells in results if at == number)
            for index in formulas:
                note = f"Formulas on {name!r} that have no saved result were read as text."
                if saved[index].value is not None or saved[index].data_type == "str":
                    cells[index] = _value(saved[index])
                elif note not in notes:
                    notes.append(note)
        if any(isinstance(c, Formatted) and not c.is_exact for c in cells) and _WHOLE not in notes:
            notes.append(_WHOLE)
        if not is_blank(cells):
            yield Line(f"row {number}", cells)


def _value(cell: Any) -> Any:
    """The cell's value and, if its format shows it in another way, what is on the screen."""
    value, form = getattr(cell.value, "text", cell.value), cell.number_format  # `text`: a formula
    if value is None or isinstance(value, str):
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), value or "")
    if isinstance(value, bool):
        return Number(value, str(value).upper())
    if isinstance(value, int | float):
        return value if form in ("General", "@") else _number(value, form)
    whole = str(value).removesuffix(" 00:00:00")
    shown = format_value(to_excel(value), form).strip()  # type: ignore[no-untyped-call]
    if _SYSTEM_DATE.search(form) or shown in (whole, f"{whole} 0:00:00", f"{whole} 00:00:00"):
        return whole
    parts = {"y": "year", "d": "day", "h": "hour", "s": "second"}
    hidden = (getattr(value, part, 0) for code, part in parts.items() if code not in form.lower())
    return Formatted(whole, shown, is_exact=not any(hidden))


def _number(value: float, form: str) -> Formatted:
    shown = format_value(value, form).strip()
    hides_sign = value < 0 and "-" not in shown and "(" not in shown  # it may only turn red
    if hides_sign or not (amount := _AMOUNT.fullmatch(shown)):
        return Formatted(value, text(value), is_exact=False)
    scale = 100 if "%" in shown else 1
    has_digits = float(amount[1].replace(",", "")) == round(abs(value) * scale, 10)
    return Formatted(value, shown, is_exact=has_digits)
