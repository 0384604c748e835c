"""The cells of a workbook, in memory that does not grow with its rows.

Even read-only, `openpyxl.load_workbook` holds every distinct text, which is every note, and a
little of every row that it has passed. This drives the same parsers and keeps neither: 100,000 rows
with notes of 110 characters add 1 to 3 MB, against 27 to 73 MB, for 10 to 50% more time. It also
sees a formula that has no value, which `load_workbook` gives as an empty cell.
"""

import re
from array import array
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import IO, Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from workup.datafiles.grid import GridRow

_MAIN = f"{{{SHEET_MAIN_NS}}}"
_EXACT_DIGITS = 15
_ZERO_PADDED = re.compile("0{2,}")


class _StringsOnDisk:
    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._offsets = array("Q", [0])

    def append(self, text: str) -> None:
        self._offsets.append(self._offsets[-1] + self._scratch.write(text.encode()))

    def __getitem__(self, index: int) -> str:
        start, end = self._offsets[index], self._offsets[index + 1]
        self._scratch.seek(start)
        return self._scratch.read(end - start).decode()


class Workbook(ExcelReader):  # type: ignore[misc]
    """An open workbook. Call `read`, and then `sheets`. Its texts are kept in `scratch`."""

    def __init__(self, source: IO[bytes], scratch: IO[bytes]) -> None:
        super().__init__(source, read_only=True, data_only=True, keep_links=False)
        self.shared_strings = _StringsOnDisk(scratch)

    def read_strings(self) -> None:
        """Copy the table of texts to disk."""
        if part := self.package.find(SHARED_STRINGS):
            with self.archive.open(part.PartName[1:]) as source:
                for node in _children(source, "sst"):
                    self.shared_strings.append(Text.from_tree(node).content)

    def sheets(self) -> list["Sheet"]:
        """List the sheets of cells, in order."""
        return [
            Sheet(sheet.title, sheet.sheet_state == "visible", sheet, self.shared_strings)
            for sheet in self.wb.worksheets
        ]


@dataclass(frozen=True, eq=False)
class Sheet:
    """One sheet of a workbook."""

    title: str
    is_visible: bool
    _sheet: Any
    _strings: _StringsOnDisk

    def rows(self) -> Generator[GridRow, None, None]:
        """Yield each row, with every cell as the text that a CSV file would hold."""
        book = self._sheet.parent
        parser = WorkSheetParser(
            None, self._strings, data_only=True, epoch=book.epoch, date_formats=book._date_formats
        )
        with self._sheet._get_source() as source:
            for node in _children(source, "sheetData"):
                number, cells = parser.parse_row(node)
                parser.row_dimensions.clear()
                texts = {
                    cell["column"]: _text(ReadOnlyCell(self._sheet, **cell))
                    for cell in cells
                    if cell["value"] is not None
                }
                row = [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]
                yield GridRow(number, row, _uncalculated(node))


def _children(source: IO[bytes], tag: str) -> Iterator[Element]:
    """Yield each child of the element `tag` when it is complete, and then forget it."""
    path: list[Element] = []
    for event, node in iterparse(source, events=("start", "end")):
        if event == "start":
            path.append(node)
            continue
        path.pop()
        if path and path[-1].tag == _MAIN + tag:
            yield node
            path[-1].clear()


def _uncalculated(row: Element) -> str | None:
    """Notice a formula that a script wrote: it has no value until a spreadsheet saves it."""
    for cell in row.iterfind(f"*[{_MAIN}f]"):
        if cell.get("t") != "str" and not cell.findtext(f"{_MAIN}v"):
            return (
                f"The cell {cell.get('r')} holds a formula with no value. "
                "Open the workbook in Excel and save it, or store the cell as text."
            )
    return None


def _text(cell: ReadOnlyCell) -> str:
    value = cell.value
    if isinstance(value, str):
        # Excel may escape the two halves of an emoji one by one.
        return str(unescape(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if cell.data_type != "n" or value % 1:
        return str(value)
    if isinstance(value, float) and abs(value) >= 10**_EXACT_DIGITS:
        return f"{value:.{_EXACT_DIGITS - 1}E}"
    shown = cell.number_format
    return str(int(value)).zfill(len(shown) if _ZERO_PADDED.fullmatch(shown) else 0)
