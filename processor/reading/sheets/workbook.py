"""Opening a workbook without parsing what we have no use for.

openpyxl spends some microseconds on each XML tag, and a small file can unpack to millions of them. So the
parts are first looked at as bytes, which is a hundred times as fast.
"""

import io
import re
import zipfile
from array import array
from collections import Counter
from itertools import islice
from typing import IO, Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.reader.strings import read_string_table
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS

from processor.reading import limits
from processor.reading.errors import Unreadable
from processor.reading.sheets.rows import HEADER_WITHIN, TOO_MANY_COLUMNS, TOO_MANY_ROWS

_ROOT = re.compile(rb"[^<]*+(?:<\?[^>]*+>\s*+)?<(\w++:|)(\w++)[^>]*+>")
_UNWORKED_FORMULA = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
# From CX on. CW is the first column past the limit, and is kept to show that a sheet is too wide.
_FAR_CELL = rb'<%bc(?: [st]="\w*")*+ r="(?:C[X-Z]|[D-Z][A-Z]|[A-Z]{3})'
_STRINGS_AT_ONCE = 100
_ONE_SHEET = "Save one sheet as CSV."


class Workbook(ExcelReader):
    """After `read`, `wb` is what `load_workbook` would give, for reading values."""

    archive: "_Parts"
    package: Any

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > limits.XLSX_PARTS:  # each starts an entry in the zip file's list
            raise Unreadable(
                f"The workbook has more than the limit of {limits.XLSX_PARTS:,} worksheets, pictures "
                f"and other parts. {_ONE_SHEET}"
            )
        super().__init__(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        self.archive = _Parts(data)

    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):
            self.shared_strings: Any = _shared_strings(self.archive.whole(part.PartName[1:]))

    def rows_in(self, sheet: Any) -> int:
        """Counting any that are formatted but blank."""
        return self.archive.rows.get(sheet._worksheet_path, 0)


class _Parts(zipfile.ZipFile):
    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self.rows: dict[str, int] = {}
        self._worksheets: dict[str, bytes] = {}
        self._openings = Counter[str]()
        self._tags = 0
        if sum(part.file_size for part in self.infolist()) > limits.UNPACKED_XLSX_BYTES:
            limit = limits.size_in_words(limits.UNPACKED_XLSX_BYTES)
            raise Unreadable(f"The workbook unpacks to more than the limit of {limit}. {_ONE_SHEET}")
        for name in dict.fromkeys(self.namelist()):
            self._check(name, self.whole(name))

    def whole(self, name: str) -> bytes:
        with super().open(name) as stream:
            return stream.read(self.getinfo(name).file_size)

    def _check(self, name: str, xml: bytes) -> None:
        if b"!" in xml and b"<!ENTITY" in xml:
            raise ValueError(name)
        root = _ROOT.match(xml)
        if root and root[2] == b"sst":
            return
        self.rows[name] = xml.count(b"</%brow>" % (root[1] if root else b""))
        if self.rows[name] > limits.ROWS + HEADER_WITHIN:
            raise Unreadable(TOO_MANY_ROWS)
        if root and root[2] == b"worksheet":
            self._worksheets[name] = xml = _cells_only(xml, root)
            # Cells that do not name their columns cannot be left out, but can be counted.
            if xml.count(b"<%bc" % root[1]) > self.rows[name] * (limits.COLUMNS + 1) + limits.ROWS:
                raise Unreadable(TOO_MANY_COLUMNS)
        if b"</f>" in xml and (cell := _UNWORKED_FORMULA.search(xml)):
            raise Unreadable(
                f"The formula in column {cell[1].decode()} has no saved result. "
                "Open the workbook in a spreadsheet program and save it again.",
                int(cell[2]),
            )

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        """What openpyxl is given of a part."""
        if name in self._worksheets:
            self._openings[name] += 1
            if self._openings[name] > 2:  # once for its size and once for its rows, unless it is listed twice
                raise ValueError(name)
            return io.BytesIO(self._worksheets[name])
        xml = self.whole(name)
        if name == ARC_STYLE:
            xml = _number_formats_only(xml)
        self._tags += xml.count(b"<")
        if self._tags > limits.XLSX_TAGS:
            raise Unreadable(
                "The workbook's cell formats, names and charts are past the limit of "
                f"{limits.XLSX_TAGS:,} XML tags. {_ONE_SHEET}"
            )
        return io.BytesIO(xml)


def _has_comments(xml: bytes) -> bool:
    """In a comment or in CDATA, what looks like a tag may not be one. No spreadsheet program writes them."""
    return b"!" in xml and b"<!" in xml


def _span(xml: bytes, tag: bytes) -> tuple[int, int]:
    """Where an element starts and ends. One that is missing or empty takes up nothing."""
    start, end = xml.find(b"<%b" % tag), xml.rfind(b"</%b>" % tag)
    return (start, end + len(tag) + 3) if 0 <= start < end else (0, 0)


def _cells_only(xml: bytes, root: re.Match[bytes]) -> bytes:
    """A worksheet without its merged ranges, links and rules, or any cell far to the right."""
    prefix, view = root[1], memoryview(xml)
    start, end = _span(xml, prefix + b"sheetData")
    if _has_comments(xml) or not (end or re.search(rb"sheetData ?/>", xml)):
        return xml
    # Without a dimension, openpyxl parses the whole worksheet in search of one.
    kept: list[bytes | memoryview] = [root[0], b'<%bdimension ref="A1"/>' % prefix]
    far_cell = re.compile(_FAR_CELL % prefix)
    while far := far_cell.search(xml, start, end):
        kept.append(view[start : far.start()])
        start = xml.index(b"</%brow" % prefix, far.end())
    return b"".join([*kept, view[start:end], b"</%bworksheet>" % prefix])


def _number_formats_only(xml: bytes) -> bytes:
    """They are what tells a date from a number."""
    if not (root := _ROOT.match(xml)) or _has_comments(xml) or root[0].endswith(b"/>"):
        return xml
    kept = (xml[slice(*_span(xml, root[1] + tag))] for tag in (b"numFmts", b"cellXfs"))
    return b"".join([root[0], *kept, b"</%b%b>" % root.groups()])


def _shared_strings(xml: bytes) -> "list[str] | _StringsOnDemand":
    root = _ROOT.match(xml)
    return (
        _StringsOnDemand(xml, root) if root and not _has_comments(xml) else read_string_table(io.BytesIO(xml))
    )


class _StringsOnDemand:
    """The text of every worksheet is in one list, of which a header needs very little."""

    def __init__(self, xml: bytes, root: re.Match[bytes]) -> None:
        self._xml, self._opening, self._closing = xml, root[0], b"</%b%b>" % root.groups()
        every = re.finditer(rb"<%bsi\b" % root[1], xml)
        self._starts = array("L", (found.start() for found in islice(every, 0, None, _STRINGS_AT_ONCE)))
        self._starts.append(xml.rfind(self._closing))
        self._read: dict[int, list[str]] = {}

    def __getitem__(self, number: int) -> str:
        batch, index = divmod(number, _STRINGS_AT_ONCE)
        if batch not in self._read:
            strings = self._xml[self._starts[batch] : self._starts[batch + 1]]
            self._read[batch] = read_string_table(io.BytesIO(self._opening + strings + self._closing))
        return self._read[batch][index]
