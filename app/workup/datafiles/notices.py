"""Warnings for the user of a command, and helpers that word them."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

Notify = Callable[[str], None]
"""Takes one warning. Like an error, a warning never quotes clinical text."""

log_warning: Notify = logging.getLogger("workup").warning

_LONGEST_QUOTED = 60
_MOST_LISTED = 12
_MOST_KINDS, _MOST_LINES = 20, 8
_LINE = re.compile(r", line (\d+)")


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


class Repeats:
    """Gathers errors that differ only in their line, so that each is told once, with its count."""

    def __init__(self) -> None:
        self._groups: dict[str, tuple[str, int, list[str]]] = {}

    def add(self, message: str) -> None:
        """Count one error."""
        key = _LINE.sub("", message, count=1)
        first, count, lines = self._groups.get(key, (message, 0, []))
        if count and len(lines) < _MOST_LINES and (line := _LINE.search(message)):
            lines.append(line[1])
        if count or len(self._groups) < _MOST_KINDS:
            self._groups[key] = first, count + 1, lines

    def __iter__(self) -> Iterator[str]:
        for first, count, lines in self._groups.values():
            more = ", ..." if count - 1 > len(lines) else ""
            rest = f" The same in {counted(count - 1, 'more row')} (line {', '.join(lines)}{more})."
            yield first + rest if count > 1 else first
