"""Settles which of the overlapping cues stand, and gives findings their grades."""

from workup.text.matching.automaton import Fit
from workup.text.matching.words import Words
from workup.text.roles import BREAKS, Role, arrange
from workup.text.spotting import Cue, Target

Event = Target | Cue

_MINUS = arrange(frozenset({Role("next", "absent")}))
_PARTING = BREAKS | {"and", "or", "item", "close", "list"}


def choose(words: Words, targets: list[Target], candidates: list[Cue]) -> list[Cue]:
    """Keep the cues that are not part of a finding's own wording, nor of a longer leading cue.

    Leading cues compete, leftmost and longest first. The others may overlap one another.
    """
    owners = _owners(len(words.words), targets)
    chosen: list[Cue] = []
    taken_from = taken_to = 0
    for cue in candidates:
        roles = cue.roles
        if owner := owners[cue.stop - 1]:
            if cue.first >= owner.first:
                owner.grade = owner.grade or roles.grade
                # "No fever, no appetite": the second denial is the finding, not a listed item.
                owner.asserts |= roles.denial
            continue
        if taken_from < cue.first < taken_to or (owners[cue.first] and roles.forward):
            continue
        if roles.leads:
            while chosen and chosen[-1].first == cue.first:
                chosen.pop()
            taken_from, taken_to = cue.first, cue.stop
        chosen.append(Cue(cue.first, cue.stop, _MINUS) if _is_minus(words, cue) else cue)
    return chosen


def _owners(length: int, targets: list[Target]) -> list[Target | None]:
    owners: list[Target | None] = [None] * length
    covered = 0
    for target in targets:
        if target.fit is not Fit.NEGATED and target.stop > covered:
            first = max(covered, target.first)
            owners[first : target.stop] = [target] * (target.stop - first)
            covered = target.stop
    return owners


def _is_minus(words: Words, cue: Cue) -> bool:
    """Whether a cue is the hyphen of '+cough -fever'. At the start of a line it is a bullet."""
    if words.words[cue.first] != "-" or cue.stop - cue.first > 1 or cue.first == 0:
        return False
    start = words.starts[cue.first]
    before, after = words.text[start - 1], words.text[start + 1 : start + 2]
    return before in " ,;" and after.isalpha() and not words.words[cue.first - 1].isspace()


def give_grades(events: list[Event]) -> None:
    """Give each 'mild' or 'severe' to the finding just after it, or else to the one just before."""
    for index, event in enumerate(events):
        if isinstance(event, Cue) and event.roles.grade:
            graded = _nearest(events[index + 1 : index + 7], event)
            for target in graded or _nearest(events[max(0, index - 6) : index][::-1], event):
                target.grade = target.grade or event.roles.grade


def _nearest(events: list[Event], cue: Cue) -> list[Target]:
    """Return the first finding within three words of a cue, with those that overlap it."""
    found: list[Target] = []
    for event in events:
        if isinstance(event, Cue):
            if not _PARTING.isdisjoint(event.roles.kinds):
                break
        elif found:
            if event.first < found[0].stop and found[0].first < event.stop:
                found.append(event)
        elif max(event.first - cue.stop, cue.first - event.stop) < 3:
            found.append(event)
    return found
