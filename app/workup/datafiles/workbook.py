"""Excel workbooks: their limits, and which sheet holds the table."""

import tempfile
import warnings
import zipfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import islice

from workup.datafiles.file import DataFile
from workup.datafiles.grid import (
    HEADER_SEARCH_ROWS,
    GridRow,
    Record,
    Weigh,
    filled_width,
    header_score,
    split_header,
    to_record,
)
from workup.datafiles.notices import Notify, listing, quoted
from workup.datafiles.xlsx import Sheet, Workbook
from workup.model.table import fold

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_PACKING_RATIO = 200
"""Holds for workbooks that unpack to more than `_SMALL_BYTES`. Real ones reach about 20."""

_SMALL_BYTES = 20_000_000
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
            workbook = Workbook(source, scratch)
            _check_size(file, workbook.archive)
            workbook.read()
        sheet = _choose_sheet(file, workbook.sheets(), weigh, notify)
        with closing(_rows(file, sheet)) as all_rows:
            headers, rows = split_header(file, all_rows, weigh, expected, notify)
            for row in rows:
                yield to_record(row, headers + ("",) * (filled_width(row.cells) - len(headers)))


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


def _choose_sheet(file: DataFile, sheets: list[Sheet], weigh: Weigh, notify: Notify) -> Sheet:
    if file.sheet is not None:
        for sheet in sheets:
            if fold(sheet.title) == fold(file.sheet):
                return sheet
        raise file.error(f"There is no sheet {quoted(file.sheet)}. It has: {_titles(sheets)}.")
    heads = {sheet: _head(file, sheet) for sheet in sheets if sheet.is_visible}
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


def _titles(sheets: list[Sheet]) -> str:
    return listing(quoted(sheet.title) for sheet in sheets)


def _head(file: DataFile, sheet: Sheet) -> list[GridRow]:
    with closing(_rows(file, sheet)) as rows:
        return list(islice((row for row in rows if any(row.cells)), HEADER_SEARCH_ROWS))


def _rows(file: DataFile, sheet: Sheet) -> Generator[GridRow, None, None]:
    with closing(sheet.rows()) as rows:
        while True:
            with _reading(file):
                row = next(rows, None)
            if row is None:
                return
            yield row
