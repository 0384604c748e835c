"""What CSV and xlsx share: rows of cells, one of which is the header."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

from workup.datafiles.file import WRONG_ENCODING, DataFile
from workup.datafiles.notices import Notify

HEADER_SEARCH_ROWS = 50

Weigh = Callable[[str], int]
"""How strongly a cell suggests that its row is the header: 0 for a name that means nothing."""

_UNDECODED = re.compile("[\udc80-\udcff]")
_MISSING = frozenset({"NA", "N/A", "#N/A", "NULL", "null", "NaN", "nan", r"\N"})


class GridRow(NamedTuple):
    """The cells that start on one line of a file, or what is wrong with them."""

    line: int
    cells: list[str]
    problem: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    """One row of any format. An empty cell is "". With a `problem`, the cells are a best effort."""

    line: int
    headers: tuple[str, ...]
    cells: Sequence[Any]
    problem: str | None = None


def undecoded(text: str) -> bool:
    """Tell whether text holds bytes that were not in the file's encoding."""
    return _UNDECODED.search(text) is not None


def header_score(rows: Iterable[GridRow], weigh: Weigh) -> tuple[int, int]:
    """Score the likeliest header among `rows`: by its weight, and then by its width."""
    return max((_score(row, weigh) for row in rows), default=(0, 0))


def _score(row: GridRow, weigh: Weigh) -> tuple[int, int]:
    names = set() if row.problem else set(filter(str.strip, row.cells))
    weight = sum(map(weigh, names))
    return weight, len(names) if weight else 0


def split_header(
    file: DataFile, rows: Iterator[GridRow], weigh: Weigh, expected: str, notify: Notify
) -> tuple[tuple[str, ...], Iterator[GridRow]]:
    """Find the header below any title. Return it, and the rows under it that are not empty."""
    filled = (row for row in rows if row.problem or any(map(str.strip, row.cells)))
    head = list(islice(filled, HEADER_SEARCH_ROWS))
    if not head:
        raise file.error("The file is empty.")
    header = max(head, key=lambda row: _score(row, weigh))
    found = _score(header, weigh)[0] > 0
    for row in [header] if found else head:
        if any(undecoded(cell) or "\0" in cell for cell in row.cells):
            raise file.error(WRONG_ENCODING.format(encoding=file.encoding), row.line)
    if not found:
        raise file.error(f"No row near the top is a header. {expected}")
    names = tuple(cell.strip() for cell in header.cells[: filled_width(header.cells)])
    position = head.index(header)
    if any(filled_width(row.cells) >= len(names) for row in head[:position]):
        notify(
            f"{file.place(header.line)}: This is taken for the header. Rows above it are skipped."
        )
    below = chain(head[position + 1 :], filled)
    # Exports that were pasted together repeat their header.
    return names, (row for row in below if row.cells != header.cells)


def filled_width(cells: Sequence[str]) -> int:
    """Count the cells up to the last one that holds anything."""
    return next((n for n in range(len(cells), 0, -1) if cells[n - 1].strip()), 0)


def to_record(row: GridRow, headers: tuple[str, ...]) -> Record:
    """Fit a row to its headers. What databases and R write for a missing value becomes ""."""
    cells = ["" if cell.strip() in _MISSING or cell.isspace() else cell for cell in row.cells]
    return Record(row.line, headers, (cells + [""] * len(headers))[: len(headers)], row.problem)
