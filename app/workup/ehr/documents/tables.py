"""A table as lines of text, in which a finding stays beside its value."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from workup.model.table import truth

MOST_COLUMNS = 50
"""The widest table that is read as a grid of tick boxes."""

_TICKS = frozenset({"x", "×", "✓", "✔", "√", "✗", "✘", "☑", "☒", "■", "●", "•", "*", "[x]", "(x)"})
_BLANKS = frozenset({"", "☐", "□", "○", "[]", "()"})


class Row(NamedTuple):
    """The text of each cell."""

    cells: Sequence[str]
    is_heading: bool = False


def table_lines(rows: Iterable[Row]) -> Iterator[str]:
    """Yield a line a row, `Fever: no`. In a grid, a tick stands for the heading of its column."""
    rows = [row for row in rows if any(row.cells)]
    starts = [n for n, row in enumerate(rows) if n == 0 or _is_heading(row)]
    for start, stop in pairwise([*starts, len(rows)]):
        heading, body = rows[start], rows[start + 1 : stop]
        if answers := _answer_columns(heading, body):
            yield from (cell for n, cell in enumerate(heading.cells) if cell and n not in answers)
            for row in body:
                yield from _grid_lines(row, heading.cells, answers)
        else:
            yield from map(_line, rows[start:stop])


def _is_heading(row: Row) -> bool:
    return row.is_heading or {True, False} <= set(map(truth, set(row.cells[1:])))


def _answer_columns(heading: Row, body: Sequence[Row]) -> set[int]:
    """Find the headed columns that hold nothing but ticks, if they make the table a grid."""
    is_too_wide = len(heading.cells) > MOST_COLUMNS
    if not body or is_too_wide or any(_mark(cell) in _TICKS for cell in heading.cells):
        return set()
    full = [row.cells for row in body if len(row.cells) == len(heading.cells)]
    ticked: set[int] = set()
    unticked: set[int] = set()
    for n, title in enumerate(heading.cells):
        marks = {_mark(cells[n]) for cells in full}
        has_ticks = not marks.isdisjoint(_TICKS)
        if truth(title) is not None and (has_ticks or marks <= _BLANKS):
            (ticked if has_ticks else unticked).add(n)
        elif title and has_ticks and marks <= _TICKS | _BLANKS:
            ticked.add(n)
        elif title and marks <= _BLANKS:
            unticked.add(n)
    answers = ticked | unticked
    # One column of ticks under "Result" is a checklist, which the reader understands as it is.
    is_grid = len(answers) > 1 or (
        heading.is_heading and any(truth(heading.cells[n]) is False for n in answers)
    )
    is_filled_in = ticked or (full and _is_heading(heading))
    return answers if is_grid and is_filled_in and len(answers) < len(heading.cells) else set()


def _grid_lines(row: Row, titles: Sequence[str], answers: set[int]) -> Iterator[str]:
    """Yield a line for each question of the row that has an answer: one left open is unknown."""
    if len(row.cells) != len(titles):
        yield _line(row)
        return
    labels = [n for n in range(len(titles)) if n not in answers]
    own: dict[int, list[str]] = {n: [] for n in labels}
    for n in sorted(answers):
        earlier, later = [m for m in labels if m < n], [m for m in labels if m > n]
        label = later[0] if later and 0 in answers else earlier[-1] if earlier else later[0]
        if (mark := _mark(row.cells[n])) not in _BLANKS:
            own[label].append(titles[n] if mark in _TICKS else row.cells[n])
    asked = {n for n in labels if (n - 1 if 0 in answers else n + 1) in answers}
    for n in labels:
        if own[n] or n not in asked:
            yield _line(Row([row.cells[n], *own[n]]))


def _line(row: Row) -> str:
    label, *values = row.cells or [""]
    if not values:
        return label
    separator = " | " if row.is_heading or not label else ": "
    return label.rstrip(":：") + separator + " | ".join(values)


def _mark(cell: str) -> str:
    return "".join(cell.split()).casefold()
