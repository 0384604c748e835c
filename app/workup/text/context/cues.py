"""Resolves overlapping cues, and assigns severity grades to findings."""

import dataclasses
import re
from collections.abc import Sequence
from itertools import takewhile

from workup.text.matching.automaton import Fit
from workup.text.matching.words import Words, stem
from workup.text.roles import BREAKS, CONJUNCTIONS, DENIES_NEXT, Modifier
from workup.text.spotting import Cue, Target

Event = Target | Cue

_RELATIVE = Modifier("list", "other_person")
_PLUS = re.compile(r"(?<![\w+/])\+(?P<space> )?[A-Za-z]{2}")
_SIGNS_APART = 80
"""Characters within which a leading plus shows that a hyphen is a minus."""
_OPENING = 8
"""Words within which a carer says whom the text is about."""
_PARTING = BREAKS | CONJUNCTIONS | {"close", "list"}


def choose_cues(words: Words, targets: list[Target], candidates: Sequence[Cue]) -> list[Cue]:
    """Keep the cues that are not part of a finding's own wording, nor of a longer trigger.

    Triggers compete, leftmost and longest first. The others may overlap one another.
    """
    owners = owners_of(len(words.words), [target for target in targets if target.core])
    negated = {n: t for t in targets if t.fit is Fit.NEGATED for n in range(t.first, t.stop)}
    chosen: list[Cue] = []
    trigger = Cue(0, 0, DENIES_NEXT)
    for cue in _without_dependant(words, candidates):
        roles = cue.roles
        if _is_absorbed(cue, owners):
            continue
        if trigger.first < cue.first < trigger.stop:
            _lend_forward(words, cue, trigger)
            continue
        around = negated.get(cue.stop - 1) if "pseudo" in roles.kinds else None
        if around and (around.core or cue.stop < around.stop):
            around.fit = Fit.GAPPED  # "Cannot walk without getting breathless"
        own = Cue(cue.first, cue.stop, DENIES_NEXT) if _is_minus(words, cue) else cue
        if roles.is_trigger:
            while chosen and chosen[-1].first == cue.first:
                chosen.pop()
            # A trigger's roles may change, and the candidates may be judged again.
            trigger = own = Cue(own.first, own.stop, own.roles)
        chosen.append(own)
    return chosen


def _without_dependant(words: Words, cues: Sequence[Cue]) -> Sequence[Cue]:
    """Drop the other-person cues for a relative who is the patient, as in 'My son has a fever'."""
    opening = takewhile(lambda cue: cue.first < _OPENING, cues)
    dependant = next((cue for cue in opening if "dependant" in cue.roles.kinds), None)
    if dependant is None or any("speaker" in cue.roles.kinds for cue in cues):
        return cues
    names = set(map(stem, words.words[dependant.first : dependant.stop]))
    return [
        cue
        for cue in cues
        if cue.roles.forward != _RELATIVE or stem(words.words[cue.stop - 1]) not in names
    ]


def _lend_forward(words: Words, inner: Cue, outer: Cue) -> None:
    """Give a backward cue the forward scope of a cue that ends it: 'she also denied fever'."""
    forward, own = inner.roles.forward, outer.roles
    agree = forward and own.backward and forward.status == own.backward.status
    if agree and not own.forward and inner.stop == outer.stop and words.is_word(outer.stop):
        outer.roles = dataclasses.replace(own, forward=forward, denial=inner.roles.denial)


def _is_absorbed(cue: Cue, owners: list[Target | None]) -> bool:
    """Whether a cue is only part of a finding's wording. The finding takes its grade."""
    roles = cue.roles
    if roles.forward == _RELATIVE:
        return False  # "Mother has asthma" is a finding, and also says whose the asthma is.
    owner = owners[cue.stop - 1]
    if owner and "informant" in roles.kinds and cue.first < owner.first:
        return False  # The wording "felt hot" must not leave the mother of "mother felt hot".
    if owner is None:
        opener = owners[cue.first]  # The "free of" in "pain free of late".
        return bool(roles.forward and opener and opener.first < cue.first)
    if owner.is_disease and roles.gives("historical"):
        owner.modifiers["historical"] = cue  # "Previous stroke" is a name, and also says when.
        return False
    if cue.first >= owner.first:
        owner.grade = owner.grade or roles.grade
        # "No fever, no appetite": the second denial is the finding, not a listed item.
        owner.is_assertion |= roles.denial
    only_turns = roles.turns and not (roles.is_trigger or roles.terminates)
    return not (only_turns and cue.stop == owner.stop)  # "No fever, coughing all night"


def owners_of(length: int, targets: list[Target]) -> list[Target | None]:
    """Return, for each word, the first finding whose span covers it, or None."""
    owners: list[Target | None] = [None] * length
    covered = 0
    for target in targets:
        if target.fit is not Fit.NEGATED and target.stop > covered:
            first = max(covered, target.first)
            owners[first : target.stop] = [target] * (target.stop - first)
            covered = target.stop
    return owners


def _is_minus(words: Words, cue: Cue) -> bool:
    """Whether a cue is the hyphen of '+cough -fever'. It could be a bullet or a dash."""
    if words.words[cue.first] != "-" or cue.stop - cue.first > 1 or not words.is_word(cue.stop):
        return False
    text, start = words.text, words.starts[cue.first]
    previous = words.words[cue.first - 1] if cue.first else "\n"
    attached = text[start + 1].isalpha()
    if attached and not previous.isspace():
        return text[start - 1] in " ,;"
    if not attached and previous not in ",;":
        return False
    pluses = _PLUS.finditer(text, max(0, start - _SIGNS_APART), start + _SIGNS_APART)
    return any(bool(plus["space"]) != attached for plus in pluses)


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
