"""CSV and xlsx, in which no text becomes a formula."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO

from judgekit.core.errors import InputError
from judgekit.reports.flat import Flat
from judgekit.reports.results import Results, slicing_column
from judgekit.storage.formulas import escaped

# The csv module would leave `a;=1+1` bare, and spreadsheets may split at a semicolon or a tab too.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')

MOST_ROWS, MOST_COLUMNS, MOST_IN_CELL = 1_048_576, 16_384, 32_767  # Excel's limits
_GOES_ON = ' [continued on the sheet "Long text"]'
_WIDE = {"reasoning", "error", "note", "unsupported_claims", "text"}
_WIDE |= {"query", "generation", "context", "reference", "messages"}


def write_csv(table: Flat, file: BinaryIO) -> None:
    """UTF-8 with a byte-order mark, without which Excel garbles all but English."""
    file.write(BOM_UTF8 + _csv_line(table.columns))
    file.writelines(map(_csv_line, table.cells()))


def _csv_line(cells: Sequence[object]) -> bytes:
    return f"{','.join(map(_csv_cell, cells))}\r\n".encode()


def _csv_cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value).lower()
    value = escaped(value)
    return '"' + value.replace('"', '""') + '"' if _NEEDS_QUOTES.search(value) else value


def write_xlsx(table: Flat, results: Results, file: BinaryIO, by: str | None) -> None:
    """The sheets Results and Summary, and where they apply, At fault and Long text."""
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    if len(table.columns) > MOST_COLUMNS:
        raise InputError(f"a sheet holds {MOST_COLUMNS:,} columns at most; export .csv or .jsonl")
    with TemporaryDirectory() as folder:
        book = Workbook(file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        overflow = _Sheets(book, "Long text", ["sheet", "cell", "text"], None)
        records = _Sheets(book, "Results", table.columns, overflow)
        records.start_sheet()  # also when there is no record to add
        for cells in table.cells():
            records.add(cells)
        names = [
            "evaluator",
            *(["candidate"] if results.info.candidates else []),
            *([slicing_column(results, by)] if by else []),
        ]
        figures = ["pass", "fail", "error", "pass rate", "95% low", "95% high", "mean score"]
        summary = _Sheets(book, "Summary", names + figures, overflow)
        for s in results.summaries() + (results.summaries(by) if by else []):
            named = filter(None, (s.evaluator, s.candidate, by and (s.group or "(all)")))
            rate = s.pass_rate or (None, None, None)
            summary.add([*named, s.passed, s.failed, s.errors, *rate, s.mean_score])
        if results.at_fault():
            faults = _Sheets(book, "At fault", ["candidate", *results.at_fault()], overflow)
            for name in results.info.candidates or [None]:
                faults.add([name or "(all)", *results.at_fault(name).values()])
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError


class _Sheets:
    """A table that goes on in a new sheet when one is full, and in `overflow` when a cell is."""

    def __init__(
        self, book: Any, name: str, columns: Sequence[str], overflow: "_Sheets | None"
    ) -> None:
        self._book, self._name, self._columns, self._overflow = book, name, columns, overflow
        self._bold, self._regular = book.add_format({"bold": True}), book.add_format()
        self._sheet: Any = None
        self._sheets, self._row = 0, MOST_ROWS

    def start_sheet(self) -> None:
        self._sheets, self._row = self._sheets + 1, 0
        name = self._name if self._sheets == 1 else f"{self._name} {self._sheets}"
        self._sheet = self._book.add_worksheet(name)
        self._sheet.freeze_panes(1, 0)
        self._sheet.set_row(0, None, self._bold)
        for number, header in enumerate(self._columns):
            self._sheet.set_column(number, number, 48 if header in _WIDE else 14)
        self.add(self._columns)

    def add(self, cells: Sequence[object]) -> None:
        if self._row == MOST_ROWS:
            self.start_sheet()
        for column, value in enumerate(cells):
            if isinstance(value, bool):
                self._sheet.write_boolean(self._row, column, value)
            elif isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**15):
                self._sheet.write_number(self._row, column, value)
            elif value is not None:  # a longer integer would lose digits
                self._text(column, str(value))
        self._sheet.autofilter(0, 0, self._row, len(self._columns) - 1)
        self._row += 1

    def _text(self, column: int, text: str) -> None:
        from xlsxwriter.utility import xl_rowcol_to_cell

        if self._overflow and len(text.encode("utf-16-le")) > 2 * MOST_IN_CELL:
            text, *rest = _pieces(text)
            text += _GOES_ON
            for piece in rest:
                self._overflow.add([self._sheet.name, xl_rowcol_to_cell(self._row, column), piece])
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter takes such a string for its own XML, and would write it unescaped.
            self._sheet.write_rich_string(self._row, column, text[0], self._regular, text[1:])
        else:
            self._sheet.write_string(self._row, column, text)


def _pieces(text: str) -> Iterator[str]:
    """Parts that fit a cell even if Excel counts every character twice, as it does an emoji."""
    step = (MOST_IN_CELL - len(_GOES_ON)) // 2
    return (text[start : start + step] for start in range(0, len(text), step))
