"""Spans of words, and look-ups in lists of them that are in text order."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple, Protocol, TypeVar

BY_FIRST = attrgetter("first")
"""The key that sorts spans into text order."""


class WordSpan(Protocol):
    """The words `first:stop` of a passage: a target, a cue or a phrase."""

    @property
    def first(self) -> int: ...  # noqa: D102
    @property
    def stop(self) -> int: ...  # noqa: D102


_Span = TypeVar("_Span", bound=WordSpan)


def starting(spans: Sequence[_Span], first: int, stop: int) -> Sequence[_Span]:
    """Of spans in text order, return those that start in words `first:stop`."""
    return spans[bisect_left(spans, first, key=BY_FIRST) : bisect_left(spans, stop, key=BY_FIRST)]


def contains(outer: WordSpan, inner: WordSpan) -> bool:
    """Whether one span holds all of another."""
    return outer.first <= inner.first and inner.stop <= outer.stop


def covered(spans: Iterable[WordSpan]) -> set[int]:
    """Return the index of every word in some spans."""
    return {word for span in spans for word in range(span.first, span.stop)}


class Phrase(NamedTuple):
    """A match that is neither a finding nor one of ConText's cues: a duration, a site, a size."""

    first: int
    stop: int
    value: str


class Phrases(dict[str, list[Phrase]]):
    """A passage's phrases by kind. Each kind's are in text order, the shorter first."""

    def __missing__(self, kind: str) -> list[Phrase]:
        return []

    def starting(self, kind: str, first: int, stop: int) -> Sequence[Phrase]:
        """Return those of a kind that start in words `first:stop`."""
        return starting(self[kind], first, stop) if kind in self else ()

    def inside(self, kind: str, first: int, stop: int) -> list[Phrase]:
        """Return those of a kind within some words. Of any that overlap, one is kept."""
        return longest(p for p in self.starting(kind, first, stop) if p.stop <= stop)


def longest(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Of phrases in text order, keep the leftmost and then the longest of any that overlap."""
    kept: list[Phrase] = []
    for phrase in phrases:
        if kept and kept[-1].first == phrase.first:
            kept[-1] = phrase
        elif not kept or kept[-1].stop <= phrase.first:
            kept.append(phrase)
    return kept
