"""Cuts a passage's findings and cues into clauses, and says what kind of clause each is."""

import re
from dataclasses import dataclass, field

from workup.assessment import Status
from workup.text.context.cues import Event
from workup.text.context.forms import is_query
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target

_ENDED_BY_A_NEW_CUE: frozenset[Status] = frozenset({"absent", "uncertain", "other_person"})
_IN_A_SENTENCE = ("comma", "space", "wrap")
_BULLET = re.compile(r"[-*•·●○▪◦‣>]|\(?\d{1,2}[.)、](?!\d)|[a-z]\)")
_WRAPPED_LINE = 55
"""A line of so many characters may have been wrapped, rather than ended."""
_UNFINISHED = frozenset({",", "、", "/", "or", "nor", "and", "of", "any", "for", "及", "或", "和"})


@dataclass(slots=True)
class Clause:
    """The findings and cues between two marks of punctuation."""

    first: int
    after: str
    """The mark before it. A line break is a `line`, a `bullet`, a `wrap` or a `paragraph`."""
    events: list[Event] = field(default_factory=list)
    turns: frozenset[Status] = frozenset()
    """The statuses that do not carry into it, since it makes a statement of its own."""
    leaves: frozenset[Status] = frozenset()
    """Those of them that its own words rule out, even where a heading would give one."""
    current: bool = False
    """Whether its sentence is about the patient today, whatever heading it stands under."""
    joined: bool = False
    """Whether it has an 'and' or an 'or'."""
    in_list: bool = False
    """Whether it is part of a list that an 'or' closes."""
    restarts: bool = False
    """Whether it starts or ends a denial, so that an 'or' in it may close some other list."""
    is_label: bool = False
    """Whether a colon ends it."""


def split_clauses(words: Words, events: list[Event]) -> list[Clause]:
    """Return the clauses of a passage."""
    clause = Clause(0, "stop")
    clauses = [clause]
    for event in events:
        if isinstance(event, Target):
            clause.events.append(event)
        elif mark := event.roles.mark:
            clause.is_label = mark == "colon"
            after = _line_break(words, event) if mark == "line" else mark
            current = clause.current and (after in _IN_A_SENTENCE or after == "colon")
            clause = Clause(event.stop, after, current=current)
            clauses.append(clause)
            if event.roles.forward and is_query(words, event):
                clause.events.append(event)
        else:
            _add_cue(clause, event)
    closed = False
    for clause in reversed(clauses):
        clause.in_list |= closed and not clause.restarts
        closed = clause.in_list and clause.after in _IN_A_SENTENCE
    return clauses


def _add_cue(clause: Clause, cue: Cue) -> None:
    roles = cue.roles
    clause.turns |= roles.turns
    clause.leaves |= roles.turns
    clause.current |= "current" in roles.kinds
    if roles.forward and not clause.events:
        clause.turns |= _ENDED_BY_A_NEW_CUE
    if "or" in roles.kinds:
        clause.in_list |= not clause.restarts
    clause.joined |= "or" in roles.kinds or "and" in roles.kinds
    clause.restarts |= roles.denial
    clause.events.append(cue)


def _line_break(words: Words, mark: Cue) -> str:
    if mark.first == 0 or mark.stop == len(words.words):
        return "paragraph"
    if _BULLET.match(words.text, words.starts[mark.stop]):
        return "bullet"
    before, space, after = words.words[mark.first - 1 : mark.stop + 1]
    if space.count("\n") > 1:
        return "paragraph"
    if before.lower() in _UNFINISHED or after in ("or", "nor"):
        return "wrap"
    line_end = words.starts[mark.first]
    line = words.text[max(0, line_end - _WRAPPED_LINE) : line_end]
    is_long = len(line) == _WRAPPED_LINE and "\n" not in line
    return "wrap" if is_long and after.islower() else "line"
