"""Gives each finding the part of the body and the side that its own words or the next ones name."""

from collections.abc import Iterable, Sequence
from typing import cast

from workup.text.lexicon import Side
from workup.text.matching.spans import Phrase, Phrases
from workup.text.spotting import Target

_LONGEST = 8
"""Words in a phrase that stands against a finding."""


def give_places(targets: Iterable[Target], phrases: Phrases) -> None:
    """Set the site and the side of each finding that has one."""
    placed = {phrase.first for phrase in phrases["site"] + phrases["side"]}
    for target in targets:
        # Passing over the findings with no place near saves some 3% of the reader's time.
        is_near = not placed.isdisjoint(range(target.first - _LONGEST, target.stop + _LONGEST))
        if not is_near or (target.kind == "history" and not target.is_disease):
            continue
        before = phrases.starting("before_finding", target.first - _LONGEST, target.first)
        first = min((p.first for p in before if p.stop >= target.first), default=target.first)
        after = phrases.starting("after_finding", target.first + 1, target.stop + 1)
        stop = max([target.stop, *(phrase.stop for phrase in after)])
        own = phrases.inside("site", target.first, target.stop)
        ahead = phrases.inside("site", target.first, stop)
        sites = own or phrases.inside("site", first, target.stop) or ahead
        target.site = sites[0].value if sites else None
        target.is_narrowed = bool(sites and not own)
        # The side of "chest pain down the left arm" is not the chest's.
        if any(site.value != target.site for site in ahead):
            stop = sites[0].stop
        target.side = _side(phrases.inside("side", first, stop))


def _side(sides: Sequence[Phrase]) -> Side | None:
    named = {cast("Side", side.value) for side in sides}
    return "both" if len(named) > 1 else next(iter(named), None)
