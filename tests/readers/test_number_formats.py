"""A spreadsheet's cells read as the screen shows them."""

import datetime

import openpyxl

from judgekit.readers.samples import read_samples

MOMENT = datetime.datetime(2024, 3, 5, 14, 30)
DAY = datetime.datetime(2024, 3, 5)
ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
CELLS = [
    (1200, "#,##0", "1,200"),
    (5, '"$"#,##0.00', "$5.00"),
    (-5, "$#,##0.00", "-$5.00"),
    (-5, "#,##0.00;[Red](#,##0.00)", "(5.00)"),
    (-5, "0;[Red]0", "-5"),
    (1200.5, ACCOUNTING, "$1,200.50"),
    (5, "#,##0.00\\ [$€-407]", "5.00 €"),
    (3, '0" kg"', "3 kg"),
    (0.125, "0.0%", "12.5%"),
    (3, 'General" kg"', "3"),
    (12000, "0.00E+00", "12000"),
    (5551234, "000-0000", "5551234"),
    (1_500_000, '0.0,,"M"', "1500000"),
    (2.675, "0.00", ["2.68", "2.675"]),
    (0.5, "# ?/?", "0.5"),
    (MOMENT.time(), "h:mm", "14:30"),
    (MOMENT.time(), "h:mm AM/PM", "2:30 PM"),
    (datetime.time(14, 30, 5), "h:mm", ["14:30", "14:30:05"]),
    (datetime.timedelta(hours=26, minutes=5), "[h]:mm", "26:05"),
    (DAY, "dd/mm/yyyy", "05/03/2024"),
    (DAY, "dddd, mmmm d, yyyy", "Tuesday, March 5, 2024"),
    (DAY, "mmm-yy", ["Mar-24", "2024-03-05"]),
    (MOMENT, "yyyy-mm-dd hh:mm", "2024-03-05 14:30"),
    (DAY, "yyyy-mm-dd h:mm:ss", "2024-03-05"),
    (DAY, "mm-dd-yy", "2024-03-05"),
]


def test_references_are_what_the_screen_shows(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["answer", "reference", "price"])
    for row, (value, form, _) in enumerate(CELLS, 2):
        for column in (1, 2, 3):
            book.active.cell(row, column, value).number_format = form
    book.save(tmp_path / "a.xlsx")
    reading = read_samples(tmp_path / "a.xlsx")
    samples = [row.sample for row in reading.rows]
    assert "format that rounds or respells" in reading.notes[0]
    assert [sample.reference for sample in samples] == [shown for *_, shown in CELLS]
    assert all(sample.generation == sample.references[-1] for sample in samples)
    assert samples[0].metadata == {"price": 1200}
