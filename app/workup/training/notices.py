"""Telling the person at the keyboard what was set aside or looks wrong, without stopping."""

import logging
from collections.abc import Callable, Iterable
from itertools import islice

Notify = Callable[[str], None]
"""Takes one warning. Like an error, a warning never quotes clinical text."""

log_warning: Notify = logging.getLogger("workup").warning

_LONGEST_QUOTED = 60
_MOST_LISTED = 12


def quoted(name: str) -> str:
    """Quote a header, sheet or diagnosis, unless it is long enough to be a misplaced note."""
    return f"'{name}'" if len(name) <= _LONGEST_QUOTED and name.isprintable() else "(not shown)"


def listing(items: Iterable[object], most: int = _MOST_LISTED) -> str:
    """Join the first few items, and count the rest."""
    remaining = iter(items)
    shown = ", ".join(map(str, islice(remaining, most)))
    rest = sum(1 for _ in remaining)
    return f"{shown} and {rest:,} more" if rest else shown


def counted(count: int, noun: str) -> str:
    """Write "1 row" or "1,200 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
