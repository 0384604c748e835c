"""CSV, TSV and their relatives."""

import csv
import re
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain, islice, pairwise

from workup.datafiles.file import WRONG_ENCODING, DataFile
from workup.datafiles.grid import (
    HEADER_SEARCH_ROWS,
    GridRow,
    Record,
    Weigh,
    filled_width,
    header_score,
    split_header,
    to_record,
    undecoded,
)
from workup.datafiles.notices import Notify

MAX_CELL_LENGTH = 1_000_000

# The first is in no real file. It wins where there is one column, whose commas are then text.
_DELIMITERS = "\x1f,\t;|"
_STATED_DELIMITER = re.compile(r'"?sep=([,\t;|])"?[,\t;|]*\s*', re.IGNORECASE)

_BAD_QUOTE = (
    f"A cell opens a quote and does not close it at its end, or runs past {MAX_CELL_LENGTH:,} "
    'characters. Close the quote, and write a quote inside a cell twice ("").'
)
_SPLIT_ROW = (
    "This row and the one next to it have too few cells, as if a line break split them. Put "
    "quotes around a cell that holds a line break, or add the missing separators."
)


def delimited_records(
    file: DataFile, weigh: Weigh, expected: str, notify: Notify
) -> Generator[Record, None, None]:
    """Read the file with whichever delimiter gives it the best header."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))
    with closing(file.lines()) as lines:
        head = list(islice(lines, HEADER_SEARCH_ROWS))
        if head and (stated := _STATED_DELIMITER.fullmatch(head[0])):
            delimiter, head[0] = stated[1], "\n"
        else:
            delimiter = max(_DELIMITERS, key=lambda mark: header_score(_parse(head, mark), weigh))
        parsed = _parse(chain(head, lines), delimiter)
        headers, rows = split_header(file, parsed, weigh, expected, notify)
        told_of_short_rows = False
        for row in _mark_split_rows(rows, len(headers)):
            row = row._replace(problem=_problem(file, row, len(headers)))
            if len(row.cells) < len(headers) and not (row.problem or told_of_short_rows):
                told_of_short_rows = True
                notify(
                    f"{file.place(row.line)}: The row has fewer cells than the header. In every "
                    "such row, the last columns are read as empty."
                )
            yield to_record(row, headers)


def _parse(lines: Iterable[str], delimiter: str) -> Iterator[GridRow]:
    """Split lines into rows. A bad quote spoils only its own line, not the rest of the file."""
    numbered = enumerate(lines, start=1)
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while entry := (again.popleft() if again else next(numbered, None)):
            taken.append(entry)
            yield entry[1]

    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=delimiter, skipinitialspace=True, strict=True
            ):
                yield GridRow(taken[0][0], cells)
                taken.clear()
        except csv.Error:
            (number, line), *swallowed = taken
            again.extendleft(reversed(swallowed))
            taken.clear()
            yield GridRow(number, line.partition('"')[0].split(delimiter)[:-1], _BAD_QUOTE)
        else:
            return


def _mark_split_rows(rows: Iterable[GridRow], width: int) -> Iterator[GridRow]:
    """Mark adjacent short rows that together fit the header: a line break may have split a note."""
    continues = False
    for row, following in pairwise(chain(rows, [GridRow(0, [""] * width)])):
        widths = len(row.cells), len(following.cells)
        is_continued = max(widths) < width and sum(widths) - 1 <= width
        if row.problem or not (continues or is_continued):
            yield row
        else:
            yield GridRow(row.line, [] if continues else row.cells, _SPLIT_ROW)
        continues = is_continued


def _problem(file: DataFile, row: GridRow, width: int) -> str | None:
    if any(map(undecoded, row.cells)):
        return WRONG_ENCODING.format(encoding=file.encoding)
    if not row.problem and filled_width(row.cells) > width:
        return (
            f"The row has {filled_width(row.cells)} cells and the header {width}. Put quotes "
            "around a cell that holds the separator, or give every column a header."
        )
    return row.problem
