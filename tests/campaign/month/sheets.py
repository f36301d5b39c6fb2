"""Reading and filling in a worksheet as a spreadsheet program would."""

import csv

import openpyxl


def rows_in(path):
    if path.suffix == ".csv":
        with path.open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))
    header, *rows = openpyxl.load_workbook(path).worksheets[0].values
    return [
        {key: "" if cell is None else str(cell) for key, cell in zip(header, row, strict=True)}
        for row in rows
    ]


def type_in(path, words, **cells):
    """Into the row whose order has those words."""
    rows = rows_in(path)
    (place,) = (place for place, row in enumerate(rows) if words in row["order"])
    if path.suffix == ".csv":
        rows[place] |= cells
        with path.open("w", encoding="utf-8-sig", newline="") as stream:
            writer = csv.DictWriter(stream, rows[place])
            writer.writeheader()
            writer.writerows(rows)
        return
    book = openpyxl.load_workbook(path)
    for column, value in cells.items():
        book.worksheets[0].cell(place + 2, list(rows[0]).index(column) + 1).value = value
    book.save(path)
