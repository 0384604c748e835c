"""Applies the cues that follow their findings: 'fever and cough were denied', 'in 2019'."""

from collections.abc import Iterator
from itertools import islice

from workup.assessment import Status
from workup.text.context.cues import Event
from workup.text.context.layout import Clause
from workup.text.matching.words import Words
from workup.text.roles import CONJUNCTIONS
from workup.text.spotting import Cue, Target

_REACH = 4
"""Words between the cue and the nearest finding, and between one finding and the next."""
_LONGEST_LIST = 60


def apply_backward(
    words: Words, clauses: list[Clause], index: int, position: int, cue: Cue
) -> bool:
    """Apply the cue at `clauses[index].events[position]`. Return whether it reached a finding."""
    if cue.roles.backward is None or cue.roles.backward.reach == "previous":
        return False
    reach, status = cue.roles.backward
    if reach == "closing" and not _closes(words, clauses[index], position, cue):
        return False
    alone = cue.first == clauses[index].first and not words.is_word(cue.stop)
    edge, found = cue.first, False
    for event in islice(_before(clauses, index, position, alone=alone), _LONGEST_LIST):
        if edge - event.stop > _REACH:
            break
        if isinstance(event, Target):
            _modify(words, event, status, cue)
            edge, found = event.first, True
        elif _starts_statement(event, cue) or (found and _terminates(event, status)):
            break
    # "In 2019 he had asthma" and "ruled out asthma" read forward when nothing comes before.
    return found


def _closes(words: Words, clause: Clause, position: int, cue: Cue) -> bool:
    """Whether a cue ends its statement: 'pneumonia is likely, but', not 'is likely viral'."""
    return not words.is_word(cue.stop) or any(
        "and" in event.roles.kinds or "present" in event.roles.terminates
        for event in clause.events[position : position + 8]
        if isinstance(event, Cue) and event.first == cue.stop
    )


def _before(clauses: list[Clause], index: int, position: int, *, alone: bool) -> Iterator[Event]:
    """Yield the events before a cue, nearest first, through a list of bare findings if in one."""
    clause = clauses[index]
    yield from reversed(clause.events[max(0, position - _LONGEST_LIST) : position])
    if alone and clause.after in ("comma", "colon"):  # "Fever last week, resolved."
        index -= 1
        clause = clauses[index]
        yield from reversed(clause.events[-_LONGEST_LIST:])
    if clause.after != "comma" or not clause.joined:
        return
    for earlier in reversed(clauses[max(0, index - _LONGEST_LIST) : index]):
        events = earlier.events[-_LONGEST_LIST:]
        if any(isinstance(e, Cue) and not e.roles.kinds <= CONJUNCTIONS for e in events):
            return
        yield from reversed(events)
        if earlier.after != "comma":
            return


def _starts_statement(earlier: Cue, cue: Cue) -> bool:
    """Whether a cue has no subject before it, as in 'a cough and has not noted any fever'."""
    follows_and = "and" in earlier.roles.kinds and earlier.stop == cue.first
    return follows_and or "present" in earlier.roles.terminates


def _terminates(cue: Cue, status: Status) -> bool:
    """Whether a cue stops a backward scope, as in 'has a cough and the fever has gone'."""
    return status in cue.roles.turns or status in cue.roles.terminates or cue.roles.is_trigger


def _modify(words: Words, target: Target, status: Status, cue: Cue) -> None:
    denial = target.modifiers.get("absent")
    if status == "present" and denial and _is_own_statement(words, denial, target, cue):
        del target.modifiers["absent"]
    target.modifiers.setdefault(status, cue)


def _is_own_statement(words: Words, denial: Cue, target: Target, cue: Cue) -> bool:
    """Whether a finding has left a denied list: 'no fever or chills, cough present'.

    It has not in 'no fever, chills or cough present', nor in 'no fever, chills, cough present'.
    'And' starts a statement only with a verb: 'no fever and cough persists'.
    """
    first = max(denial.stop, target.first - _LONGEST_LIST)
    between = [word.lower() for word in words.words[first : cue.first]]
    before = between[: target.first - first]
    mark = "," if "," in before else "and"
    has_verb = words.words[cue.first].lower() != "present" or between[-1:] in (["is"], ["was"])
    joins = {"or", "nor"} if has_verb else {"or", "nor", "and"}
    return before.count(mark) == 1 and joins.isdisjoint(between[before.index(mark) :])
