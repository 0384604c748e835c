"""Applies the cues that follow their findings: 'fever and cough were denied', 'in 2019'."""

from collections.abc import Iterator
from itertools import islice

from workup.assessment import Status
from workup.text.context.cues import Event
from workup.text.context.layout import Clause
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target

_REACH = 4
"""Words between the cue and the nearest finding, and between one finding and the next."""
_LONGEST_LIST = 60
_CONJUNCTIONS = frozenset({"and", "or", "item"})


def look_back(words: Words, clauses: list[Clause], index: int, position: int, cue: Cue) -> bool:
    """Apply the cue at `clauses[index].events[position]`, and say whether that uses it up."""
    if cue.roles.backward is None or cue.roles.backward.reach != "backward":
        return False
    status = cue.roles.backward.status
    alone = cue.first == clauses[index].first and not words.is_word(cue.stop)
    edge, found = cue.first, False
    for event in islice(_before(clauses, index, position, alone=alone), _LONGEST_LIST):
        if edge - event.stop > _REACH:
            break
        if isinstance(event, Target):
            _reach(words, event, status, cue)
            edge, found = event.first, True
        elif "present" in event.roles.ends or (found and _bounds(event, status)):
            break
    # "In 2019 he had asthma" and "ruled out asthma" read forward when nothing comes before.
    return found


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
        if any(isinstance(e, Cue) and not e.roles.kinds <= _CONJUNCTIONS for e in events):
            return
        yield from reversed(events)
        if earlier.after != "comma":
            return


def _bounds(cue: Cue, status: Status) -> bool:
    """Whether a cue parts two findings, as in 'has a cough and the fever has gone'."""
    return status in cue.roles.turns or status in cue.roles.ends or cue.roles.leads


def _reach(words: Words, target: Target, status: Status, cue: Cue) -> None:
    if status == "present" and (denial := target.reached.get("absent")):
        # "No fever, cough present", but not "no fever or cough present".
        between = words.words[max(denial.stop, target.first - _LONGEST_LIST) : target.first]
        if between.count(",") == 1 and "or" not in between:
            del target.reached["absent"]
    target.reached.setdefault(status, cue)
