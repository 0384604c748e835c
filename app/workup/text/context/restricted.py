"""Applies the cues that bear only on findings of some sort, and pass over all others.

"Worried about" makes a stroke hypothetical and leaves a cough present. Such cues neither end nor
hide any other, so they are found apart from ConText's.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import cast

from workup.assessment import Status
from workup.text.matching.spans import (
    BY_FIRST,
    Phrase,
    Phrases,
    contains,
    covered,
    longest,
    starting,
)
from workup.text.matching.words import SENTENCE_ENDS, Words
from workup.text.roles import combine_roles
from workup.text.spotting import Cue, Target

_NO_ROLES = combine_roles(frozenset())
_JOINS = frozenset({",", "/", "、", "and", "or", "&", "和", "及", "或"})
_GAP = 3
"""Words before a listed finding: 'worried about [brain] cancer [or a] stroke'."""
_LONGEST_LIST = 24
_LONGEST_NAME = 6


def apply_restricted_cues(words: Words, targets: Sequence[Target], phrases: Phrases) -> None:
    """Record, in each finding's `modifiers`, the restricted cues whose scope includes it."""
    for frame in phrases["within"]:
        for named in phrases.starting("framed", frame.first, frame.stop):
            inside = starting(targets, named.first, named.stop)
            _modify((t for t in inside if t.stop <= named.stop <= frame.stop), frame)
    for cue in longest(phrases["diseases"]):
        _modify(_listed(words, targets, phrases, cue, attrgetter("is_disease")), cue)
    for cue in longest(phrases["result"]):
        _modify(_tested(words, targets, cue), cue)
    for cue in longest(phrases["lasting"]):
        _modify(_listed(words, targets, phrases, cue, lambda t: _is_long_term(t, phrases)), cue)


def withdraw_unfit_cues(targets: Sequence[Target], phrases: Phrases) -> None:
    """Free the findings that a cue reached and cannot be about.

    Those are the chest pain of 'history of angina with chest pain', which is today's complaint,
    and the bats of 'exposure to bats', which are nobody's illness.
    """
    for target in targets:
        if not target.modifiers or target.is_disease:
            continue
        if target.kind == "history":
            cue = target.modifiers.get("other_person")
            if cue and "exposure" in cue.roles.kinds and not target.core:
                del target.modifiers["other_person"]
        elif target.kind in ("symptom", "sign"):
            cue = target.modifiers.get("historical")
            is_listed = cue and "background" in cue.roles.kinds
            if cue and is_listed and phrases.starting("complains", cue.first, target.first):
                del target.modifiers["historical"]


def mark_problem_list(words: Words, targets: Sequence[Target], phrases: Phrases) -> None:
    """Mark as historical the long-term illnesses in a sentence that names nothing else."""
    for target in targets:
        if _is_long_term(target, phrases) and _stands_alone(words, target, phrases):
            target.modifiers.setdefault("historical", Cue(target.first, target.stop, _NO_ROLES))


def _modify(targets: Iterable[Target], cue: Phrase) -> None:
    for target in targets:
        if not contains(target, cue):
            status = cast("Status", cue.value)
            target.modifiers.setdefault(status, Cue(cue.first, cue.stop, _NO_ROLES))


def _listed(
    words: Words,
    targets: Sequence[Target],
    phrases: Phrases,
    cue: Phrase,
    fits: Callable[[Target], bool],
) -> Iterator[Target]:
    """Yield the findings of one sort that are listed straight after a cue."""
    edge, index = cue.stop, bisect_left(targets, cue.stop, key=BY_FIRST)
    for target in targets[index : index + _LONGEST_LIST]:
        last, edge = edge, _past_long_term(phrases, edge, target.first)
        if (
            target.first - edge > _GAP
            or any(word[0] in SENTENCE_ENDS for word in words.words[last : target.first])
            or phrases.starting("unlisted", last, target.first + 1)
        ):
            return
        if fits(target):
            yield target
            edge = max(edge, target.stop)


def _past_long_term(phrases: Phrases, edge: int, stop: int) -> int:
    """Carry a list on over the long-term illnesses that are no finding of the lexicon."""
    for name in phrases.starting("long_term", edge, min(stop, edge + _LONGEST_LIST)):
        if name.first - edge <= _GAP and name.stop <= stop:
            edge = max(edge, name.stop)
    return edge


def _tested(words: Words, targets: Sequence[Target], cue: Phrase) -> Iterator[Target]:
    """Yield the signs, tests and diseases listed straight before a result: 'flu test negative'."""
    if cue.stop - cue.first == 1 and words.is_word(cue.stop):
        return  # "Murmur normal rhythm"
    edge, index = cue.first, bisect_left(targets, cue.first, key=BY_FIRST)
    for target in reversed(targets[max(0, index - _LONGEST_LIST) : index]):
        listed = edge < cue.first and edge - target.stop <= _GAP
        if target.stop < edge and not (listed and words.words[edge - 1].lower() in _JOINS - {","}):
            return
        if target.stop < cue.stop and (target.is_disease or target.kind in ("sign", "test")):
            yield target
            edge = min(edge, target.first)


def _is_long_term(target: Target, phrases: Phrases) -> bool:
    if target.kind in ("symptom", "sign", "test") and not target.is_disease:
        return False
    if phrases.starting("flare", target.first - 1, target.stop + 1):
        return False
    names = phrases.starting("long_term", target.first - _LONGEST_NAME, target.stop)
    return any(name.stop > max(target.first, target.stop - _GAP) for name in names)


def _stands_alone(words: Words, target: Target, phrases: Phrases) -> bool:
    reach = _LONGEST_LIST
    named = covered(phrases.starting("long_term", target.first - reach, target.stop + reach))
    before = range(target.first - 1, max(target.first - reach, 0) - 1, -1)
    after = range(target.stop, min(target.stop + reach, len(words.words)))
    for side in (before, after):
        for index in side:
            word = words.words[index]
            if word[0] in SENTENCE_ENDS:
                break
            if index not in named and word.isalpha() and word.lower() not in _JOINS:
                return False
    return True
