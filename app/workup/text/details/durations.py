"""Reads durations, and gives each to the findings that it is said of."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workup.assessment import Course, Duration
from workup.text.excerpt import Excerpt
from workup.text.matching.spans import BY_FIRST, Phrase, Phrases, covered, longest
from workup.text.matching.words import SENTENCE_ENDS, Words
from workup.text.spotting import Target

_SUBACUTE_FROM, _CHRONIC_FROM, _LIFETIME = 14, 90, 120 * 365
_KINDS = ("after", "before", "beside", "episode", "never")
_CLAUSE_ENDS = SENTENCE_ENDS | {",", " "}
_REACH = 10
"""Words between a duration and its nearest finding."""
_LIST_GAP = 5
"""Words between two findings that share a duration."""
_OPENING = 3
"""Words that may come before a duration that opens its clause."""
_MOST_FINDINGS = 24
_LONGEST_SENTENCE = 60


class RankedDuration(NamedTuple):
    """A duration that may be the presenting complaint's."""

    duration: Duration
    rank: int
    """0 if it is a current symptom's, 1 a recent illness's, and 2 if no known finding has it."""


def give_durations(excerpt: Excerpt, targets: Sequence[Target]) -> list[RankedDuration]:
    """Set the judged findings' durations, and return those that tell of the present illness."""
    words, _, _, phrases = excerpt.found
    found = sorted(Phrase(p.first, p.stop, kind) for kind in _KINDS for p in phrases[kind])
    kinds: dict[tuple[int, int], set[str]] = {}
    for phrase in found:
        kinds.setdefault(phrase[:2], set()).add(phrase.value)
    vetoed = covered(phrases["never"])
    ranked, loose, edge = [], [], 0
    for phrase in longest(found):
        first, stop, _ = phrase
        own = kinds[first, stop]
        days = _days(words, phrases, first, stop) if vetoed.isdisjoint(range(first, stop)) else 0
        if not 0 < days <= _LIFETIME:
            continue
        text = excerpt.quote(phrase)
        duration = Duration(days=float(f"{days:.4g}"), course=_course(days), text=text)
        behind, ahead = _Neighbours(words, targets, phrases, phrase, edge).owners(own)
        edge = stop
        if "episode" in own or ahead:
            loose.append((duration, behind + ahead))
        else:
            _give(duration, behind)
        if "episode" not in own and (rank := _rank(duration, behind + ahead, own)) is not None:
            ranked.append(RankedDuration(duration, rank))
    # A finding's own duration, or the nearest, comes first.
    for duration, owners in reversed(loose):
        _give(duration, owners)
    return ranked


def _give(duration: Duration, owners: Iterable[Target]) -> None:
    for target in owners:
        if target.status != "absent":
            target.duration = target.duration or duration


def _course(days: float) -> Course:
    return "acute" if days < _SUBACUTE_FROM else "subacute" if days < _CHRONIC_FROM else "chronic"


def _rank(duration: Duration, owners: Sequence[Target], kinds: set[str]) -> int | None:
    current = [target for target in owners if target.status in ("present", "uncertain")]
    if any(target.is_complaint for target in current):
        return 0
    if any(target.is_disease for target in current) and duration.course != "chronic":
        return 1
    return 2 if not owners and "beside" not in kinds else None


def _days(words: Words, phrases: Phrases, first: int, stop: int) -> float:
    """Work out a duration. Of a range the upper end counts, and '1 year 3 months' is a sum."""
    units = phrases.inside("unit", first, stop)
    dates = phrases.inside("date", first, stop)
    if dates or not units:
        return max((float(date.value) for date in dates), default=0)
    days, last = 0.0, float("inf")
    for unit in units:
        length = float(unit.value)
        part = length * (_number(words, phrases, first, unit.first) or 1)
        days = days + part if length < last else max(days, part)
        first, last = unit.stop, length
    return days + last * _number(words, phrases, first, stop)  # 一年半


def _number(words: Words, phrases: Phrases, first: int, stop: int) -> float:
    """Read a number: 21, twenty-one, 二十一, one and a half, or the 3 of 2-3."""
    total, edge = 0.0, -1
    for phrase in phrases.inside("number", first, stop):
        value = float(phrase.value or words.words[phrase.first])
        if phrase.first == edge and value == 10 and total < 10:
            total *= 10
        elif value < 1 or (phrase.first == edge and value < 10 and total % 10 == 0):
            total += value
        else:
            total = max(total, value)
        edge = phrase.stop
    return total


class _Neighbours:
    """The findings on either side of a duration, back to the end of the duration before it."""

    def __init__(
        self, words: Words, targets: Sequence[Target], phrases: Phrases, duration: Phrase, edge: int
    ) -> None:
        self._words, self._phrases = words.words, phrases
        self._first, self._stop, _ = duration
        index = bisect_left(targets, self._first, key=BY_FIRST)
        nearby = targets[max(0, index - _MOST_FINDINGS) : index]
        self._behind = sorted((t for t in nearby if t.stop > edge), key=lambda t: -t.stop)
        ahead = targets[index : index + _MOST_FINDINGS]
        self._ahead = [target for target in ahead if target.stop > self._stop]

    def owners(self, kinds: set[str]) -> tuple[list[Target], list[Target]]:
        """Return the findings that the duration is said of: those behind it, or those ahead."""
        is_bare = kinds == {"beside"}
        reach = 1 if is_bare else _REACH
        looks_back = kinds != {"before"}
        if looks_back and (behind := self._listed(self._first, reach, _CLAUSE_ENDS, back=True)):
            return behind, []
        clause = self._clause_start()
        is_onset = bool(self._phrases.starting("onset", clause, self._stop))
        opens = self._first - clause <= _OPENING
        leads = not looks_back or (("before" in kinds or "beside" in kinds) and (opens or is_onset))
        if leads and (ahead := self._listed(self._stop, 0 if is_bare else reach, SENTENCE_ENDS)):
            return [], ahead
        if looks_back and (is_onset or (self._first == clause and "beside" not in kinds)):
            # "Cough, for 3 days" and "Cough. It began on Monday."
            return self._listed(max(clause - 1, 0), 2 * _REACH, SENTENCE_ENDS, back=True), []
        return [], []

    def _clause_start(self) -> int:
        first, earliest = self._first, max(self._first - _LONGEST_SENTENCE, 0)
        while first > earliest and self._words[first - 1][0] not in _CLAUSE_ENDS:
            first -= 1
        return first

    def _listed(
        self, edge: int, reach: int, ends: frozenset[str], *, back: bool = False
    ) -> list[Target]:
        """Return the nearest finding, and those of its sort that are listed with it."""
        listed: list[Target] = []
        lead: Target | None = None
        for target in self._behind if back else self._ahead:
            first, stop = (target.stop, edge) if back else (edge, target.first)
            if stop - first > reach or any(word[0] in ends for word in self._words[first:stop]):
                break
            if lead and first < stop and self._differs(lead, target, first, stop):
                break
            listed.append(target)
            edge = min(edge, target.first) if back else max(edge, target.stop)
            if target.status != "absent":
                lead, reach, ends = lead or target, _LIST_GAP, SENTENCE_ENDS
        return listed

    def _differs(self, lead: Target, target: Target, first: int, stop: int) -> bool:
        """Whether `target` cannot share the duration of `lead`: it is of another sort, or later."""
        sorts = {(each.is_complaint, each.status == "historical") for each in (lead, target)}
        return len(sorts) > 1 or bool(self._phrases.starting("later", first, stop))
