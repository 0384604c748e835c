"""The dates of a column, in the one order of day and month that fits all of them."""

import re
from collections.abc import Iterable
from datetime import date

_DATE = re.compile(r"(\d{1,4})[-/.年](\d{1,2})[-/.月](\d{1,4})日?(?:[ T].*)?|(\d{4})(\d\d)(\d\d)")
_ORDERS = ((0, 1, 2), (2, 1, 0), (2, 0, 1))
"""Where the year, month and day stand."""


def readings(cells: Iterable[str]) -> list[dict[str, date]]:
    """Return each way to read all of `cells`: none if they are no dates, two if unclear."""
    found = {cell: _DATE.fullmatch(cell.strip()) for cell in cells}
    parts = {cell: [part for part in m.groups() if part] for cell, m in found.items() if m}
    ways: list[dict[str, date]] = []
    for order in _ORDERS if parts and len(parts) == len(found) else ():
        try:
            way = {cell: _date(*(own[place] for place in order)) for cell, own in parts.items()}
        except ValueError:
            continue
        if way not in ways:
            ways.append(way)
    return ways


def _date(year: str, month: str, day: str) -> date:
    return date(int(year) + (2000 if len(year) <= 2 else 0), int(month), int(day))
