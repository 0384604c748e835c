"""Writing files: whole or not at all, and safe to open in a spreadsheet."""

import csv
import re
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from workup.errors import InputError, TooLargeError

Cell = str | float | None
WriteRow = Callable[[Sequence[Cell]], None]

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
MAX_XLSX_ROWS = 1_048_576
MAX_XLSX_CELL_LENGTH = 32_767

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NEEDS_XLSX_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_COLUMN_WIDTHS = 12, 40


def refuse_overwriting(output: Path, inputs: Iterable[Path]) -> None:
    """Stop before any work if `output` is one of `inputs`, under any name, or cannot be made."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(f"{output} is an input of this command. Choose another name.")
    if output.exists() and not output.is_file():
        raise InputError(f"{output} is not a file. Give the name of a file to write.")
    if not output.parent.is_dir():
        raise InputError(f"There is no folder {output.parent}. Make it first.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft that takes the place of `path` only if the block ends without an error."""
    refuse_overwriting(path, ())
    path = path.resolve()
    draft = path.with_name(f".{secrets.token_hex(4)}.partial")
    draft.touch(mode=path.stat().st_mode if path.exists() else 0o666, exist_ok=False)
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def open_table(path: Path, header: Sequence[str]) -> Iterator[WriteRow]:
    """Stream rows to a CSV, TSV or xlsx file, in which no text can act as a formula."""
    suffix = path.suffix.lower()
    if suffix not in TABLE_SUFFIXES:
        raise InputError(f"Name the file with one of {', '.join(TABLE_SUFFIXES)}.")
    with replacing(path) as draft:
        table = _workbook(draft, header) if suffix == ".xlsx" else _delimited(draft, suffix)
        with table as write:
            write(header)
            yield write


@contextmanager
def _delimited(path: Path, suffix: str) -> Iterator[WriteRow]:
    # Without the byte-order mark, Excel shows Chinese as mojibake.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        # Quoting all text keeps "a;=1" in one cell where Excel splits at semicolons.
        writer = csv.writer(
            file, delimiter="\t" if suffix == ".tsv" else ",", quoting=csv.QUOTE_NONNUMERIC
        )
        yield lambda row: writer.writerow(map(_defused, row))


def _defused(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


@contextmanager
def _workbook(path: Path, header: Sequence[str]) -> Iterator[WriteRow]:
    from lxml.etree import SerialisationError
    from openpyxl import Workbook  # A slow import.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("workup")
    sheet.freeze_panes = "A2"
    for number, name in enumerate(header, start=1):
        width = min(max(len(name) + 6, _COLUMN_WIDTHS[0]), _COLUMN_WIDTHS[1])
        sheet.column_dimensions[get_column_letter(number)].width = width
    rows = 0

    def as_text(text: str) -> object:
        escaped = _NEEDS_XLSX_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
        if len(escaped) > MAX_XLSX_CELL_LENGTH:
            raise TooLargeError(
                f"Excel holds {MAX_XLSX_CELL_LENGTH:,} characters a cell. Write CSV or JSON Lines."
            )
        cell = WriteOnlyCell(sheet, escaped)
        cell.data_type = "s"
        return cell

    def write(row: Sequence[Cell]) -> None:
        nonlocal rows
        rows += 1
        if rows > MAX_XLSX_ROWS:
            raise TooLargeError(f"Excel holds {MAX_XLSX_ROWS:,} rows. Write CSV or JSON Lines.")
        sheet.append([as_text(cell) if isinstance(cell, str) and cell else cell for cell in row])

    try:
        try:
            yield write
        finally:
            # Saving also removes the copy that openpyxl keeps in the temp folder. Its own `save`
            # would leave the archive open on a full disk, to fail again when it is collected.
            with path.open("wb") as file, ZipFile(file, "w", ZIP_DEFLATED) as archive:
                ExcelWriter(workbook, archive).write_data()
    except SerialisationError as error:
        raise OSError(f"The workbook cannot be written ({error}). Is the disk full?") from None
