"""Finds the phrases that are neither findings nor ConText's cues: durations, sites, qualifiers."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from workup.text.lexicon import Tag
from workup.text.matching.automaton import Automaton, Fit
from workup.text.matching.patterns import Steps
from workup.text.matching.words import Words

_Span = TypeVar("_Span")
_FIRST = attrgetter("first")
_MOST_FILLERS = 12
"""In a row. Without a bound, one gap could run through a whole text."""


class Phrase(NamedTuple):
    """Words `first` to `stop` are listed under some kind, with a value if that kind has any."""

    first: int
    stop: int
    value: str


class Phrases:
    """A passage's phrases by kind. Each kind's are in text order, the shorter first."""

    def __init__(self, by_kind: Mapping[str, Sequence[Phrase]]) -> None:
        self._by_kind = by_kind

    def __getitem__(self, kind: str) -> Sequence[Phrase]:
        return self._by_kind.get(kind, ())

    def starting(self, kind: str, first: int, stop: int) -> Sequence[Phrase]:
        """Return those of a kind that start from word `first` up to word `stop`."""
        phrases = self._by_kind.get(kind)
        return starting(phrases, first, stop) if phrases else ()

    def inside(self, kind: str, first: int, stop: int) -> list[Phrase]:
        """Return those of a kind within some words. Of any that overlap, one is kept."""
        return longest(p for p in self.starting(kind, first, stop) if p.stop <= stop)


def starting(spans: Sequence[_Span], first: int, stop: int) -> Sequence[_Span]:
    """Of phrases or targets in text order, return those that start in words `first:stop`."""
    return spans[bisect_left(spans, first, key=_FIRST) : bisect_left(spans, stop, key=_FIRST)]


def longest(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Of phrases in text order, keep the leftmost and then the longest of any that overlap."""
    kept: list[Phrase] = []
    for phrase in phrases:
        if kept and kept[-1].first == phrase.first:
            kept[-1] = phrase
        elif not kept or kept[-1].stop <= phrase.first:
            kept.append(phrase)
    return kept


def fillers(words: Words, phrases: Phrases) -> list[int]:
    """Return the words that a gap need not count: sizes, and the commas between adjectives."""
    if not (phrases["fillers"] or phrases["adjective_lists"]):
        return []
    found = {n for first, stop, _ in phrases["fillers"] for n in range(first, stop)}
    listed = (n for first, stop, _ in phrases["adjective_lists"] for n in range(first, stop))
    found.update(n for n in listed if words.words[n] in ",、")
    return [n for n in found if not found.issuperset(range(n - _MOST_FILLERS, n))]


class PhraseSpotter:
    """Runs the patterns of the phrases over a text."""

    def __init__(
        self,
        patterns: Iterable[tuple[Steps, Tag]],
        barriers: Collection[str],
        negators: Collection[str],
    ) -> None:
        self._automaton = Automaton(patterns, _tags, barriers, negators)

    def spot(self, words: Words) -> Phrases:
        """Return every match."""
        by_kind = defaultdict(list)
        for first, stop, tags in self._automaton.find(words.words):
            for kind, value in tags:
                by_kind[kind].append(Phrase(first, stop, value))
        return Phrases(by_kind)


def _tags(labels: Mapping[Tag, Fit]) -> list[Tag]:
    return sorted(tag for tag, fit in labels.items() if fit in (Fit.EXACT, Fit.GAPPED))
