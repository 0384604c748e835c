"""Excel workbooks, streamed, with every cell as the text that a CSV file would hold."""

import re
import tempfile
import warnings
import zipfile
import zlib
from array import array
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import IO, Any

from defusedxml.ElementTree import iterparse
from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from workup.model.table import fold
from workup.training.data.file import DataFile
from workup.training.data.grid import (
    HEADER_SEARCH_ROWS,
    GridRow,
    Record,
    Weigh,
    filled_width,
    header_score,
    split_header,
    to_record,
)
from workup.training.notices import Notify, listing, quoted

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_PACKING_RATIO = 200
"""Holds for workbooks that unpack to more than `_SMALL_BYTES`. Real ones reach about 20."""

_SMALL_BYTES = 20_000_000
_EXACT_DIGITS = 15
_ZERO_PADDED = re.compile("0{2,}")
# What zipfile, the XML parser and openpyxl raise between them on a broken workbook.
_BROKEN = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    SyntaxError,
    TypeError,
    ValueError,
)


def workbook_records(
    file: DataFile, weigh: Weigh, expected: str, notify: Notify
) -> Generator[Record, None, None]:
    """Read the sheet that is asked for, or else the only one with a header."""
    with file.path.open("rb") as source, tempfile.TemporaryFile() as scratch:
        with _reading(file):
            reader = _Reader(source, scratch)
            _check_size(file, reader.archive)
            reader.read()
        sheet = _choose_sheet(file, reader.wb.worksheets, weigh, notify)
        with closing(_rows(file, sheet)) as all_rows:
            headers, rows = split_header(file, all_rows, weigh, expected)
            for row in rows:
                yield to_record(row, headers + ("",) * (filled_width(row.cells) - len(headers)))


class _StringsOnDisk:
    """A workbook's table of distinct texts, which is every note in it, kept out of memory."""

    def __init__(self, scratch: IO[bytes]) -> None:
        self._scratch = scratch
        self._offsets = array("Q", [0])

    def append(self, text: str) -> None:
        self._offsets.append(self._offsets[-1] + self._scratch.write(text.encode()))

    def __getitem__(self, index: int) -> str:
        start, end = self._offsets[index], self._offsets[index + 1]
        self._scratch.seek(start)
        return self._scratch.read(end - start).decode()


class _Reader(ExcelReader):  # type: ignore[misc]
    """What `openpyxl.load_workbook` uses, which even when read-only loads all of the texts."""

    def __init__(self, source: IO[bytes], scratch: IO[bytes]) -> None:
        super().__init__(source, read_only=True, data_only=True, keep_links=False)
        self.shared_strings = _StringsOnDisk(scratch)

    def read_strings(self) -> None:
        if part := self.package.find(SHARED_STRINGS):
            with self.archive.open(part.PartName[1:]) as source:
                events = iterparse(source, events=("start", "end"))
                _, table = next(events)
                for event, node in events:
                    if event == "end" and node.tag == f"{{{SHEET_MAIN_NS}}}si":
                        self.shared_strings.append(Text.from_tree(node).content)
                        table.clear()


@contextmanager
def _reading(file: DataFile) -> Iterator[None]:
    """Restate openpyxl's errors, and drop its warnings about styles and extensions."""
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            yield
    except _BROKEN:
        raise file.error(
            "This is not a readable xlsx workbook. Open it in Excel, remove any password, and "
            "save it as Excel Workbook (.xlsx) or CSV UTF-8."
        ) from None


def _check_size(file: DataFile, archive: zipfile.ZipFile) -> None:
    """Refuse a zip bomb. zipfile never unpacks more than a part's stated size."""
    unpacked = sum(part.file_size for part in archive.infolist())
    allowed = max(_SMALL_BYTES, MAX_PACKING_RATIO * file.path.stat().st_size)
    if unpacked > min(allowed, MAX_UNPACKED_BYTES):
        raise file.error(
            f"The workbook unpacks to {unpacked // 10**6:,} MB. The limit is {MAX_PACKING_RATIO} "
            f"times its size, and {MAX_UNPACKED_BYTES // 10**9} GB. Save the sheet as CSV UTF-8."
        )


def _choose_sheet(file: DataFile, sheets: list[Any], weigh: Weigh, notify: Notify) -> Any:  # noqa: ANN401
    if file.sheet is not None:
        for sheet in sheets:
            if fold(sheet.title) == fold(file.sheet):
                return sheet
        raise file.error(f"There is no sheet {quoted(file.sheet)}. It has: {_titles(sheets)}.")
    heads = {sheet: _head(file, sheet) for sheet in sheets if sheet.sheet_state == "visible"}
    filled = [sheet for sheet, head in heads.items() if head]
    if not filled:
        raise file.error("The file is empty.")
    # A data dictionary names the columns too, but one to a row, so it scores less than the data.
    weights = {sheet: header_score(heads[sheet], weigh)[0] for sheet in filled}
    best = [sheet for sheet in filled if weights[sheet] == max(weights.values())]
    if len(best) > 1 and weights[best[0]]:
        raise file.error(f"Several sheets hold a table: {_titles(best)}. Choose one with --sheet.")
    if others := [sheet for sheet in filled if sheet is not best[0]]:
        notify(
            f"{file.place()}: Reading the sheet {_titles(best[:1])}, and not {_titles(others)}. "
            "--sheet chooses another."
        )
    return best[0]


def _titles(sheets: list[Any]) -> str:
    return listing(quoted(sheet.title) for sheet in sheets)


def _head(file: DataFile, sheet: Any) -> list[GridRow]:  # noqa: ANN401
    with closing(_rows(file, sheet)) as rows:
        return list(islice((row for row in rows if any(row.cells)), HEADER_SEARCH_ROWS))


def _rows(file: DataFile, sheet: Any) -> Generator[GridRow, None, None]:  # noqa: ANN401
    sheet.reset_dimensions()  # Many exporters state the size of a sheet wrongly.
    rows = enumerate(sheet.iter_rows(), start=1)
    while True:
        with _reading(file):
            number, cells = next(rows, (0, ()))
            row = GridRow(number, [_text(cell) for cell in cells])
        if not number:
            return
        yield row


def _text(cell: Any) -> str:  # noqa: ANN401
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        # Excel escapes the two halves of an emoji one by one.
        return str(unescape(value)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if cell.data_type != "n" or value != int(value):
        return str(value)
    if abs(value) >= 10**_EXACT_DIGITS and isinstance(value, float):
        return f"{value:.{_EXACT_DIGITS - 1}E}"
    shown = cell.number_format
    return str(int(value)).zfill(len(shown) if _ZERO_PADDED.fullmatch(shown) else 0)
