"""Carries each forward trigger over the targets in its scope, until something terminates it."""

from dataclasses import dataclass, field

from workup.assessment import Status
from workup.text.context.layout import Clause
from workup.text.matching.words import Words
from workup.text.roles import CONJUNCTIONS
from workup.text.spotting import Cue, Target

_REACH = 14
"""Words that a cue carries past the last finding, comma or conjunction."""
_INTRODUCTION = 5
"""Words between a cue and the colon of its list: 'denies any of the following:'."""
_LONG_LIST = 3
"""After so many findings, an 'and' closes a list as surely as an 'or' does."""
_EXCLUSIVE: tuple[Status, ...] = ("absent", "uncertain")


@dataclass(slots=True)
class _Scope:
    cue: Cue
    reach: str
    last: int
    """The word from which its reach is counted."""
    depth: int
    """How many brackets are open at the cue."""
    targets: list[Target] = field(default_factory=list)
    heads_list: bool = False
    """Whether it introduces a list, as 'Denies:' does."""
    items: str | None = None
    """If its list runs down the page, what begins each item: a `bullet` or a `line`."""


class Scopes:
    """The scopes that are open, as a passage is read from left to right."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._open: dict[Status, _Scope] = {}
        self._depth = 0
        self._clause = Clause(0, "stop")

    def enter_clause(self, clause: Clause) -> None:
        """Close the scopes that do not carry into a clause."""
        for status, scope in list(self._open.items()):
            in_reach = scope.items or clause.first - scope.last <= _REACH + 1
            if scope.reach == "next" and _is_title(scope.cue, self._clause, clause):
                scope.reach = "list"
            if in_reach and scope.reach != "next" and self._carries(scope, status, clause):
                scope.last = clause.first
            else:
                del self._open[status]
        self._clause = clause

    def apply_cue(self, cue: Cue, clause: Clause) -> None:
        """Close the scopes that a cue terminates, and open its own."""
        roles, scopes = cue.roles, self._open
        self._depth += ("open" in roles.kinds) - ("close" in roles.kinds and self._depth > 0)
        for status, scope in list(scopes.items()):
            if status in roles.unless:
                _withdraw(status, scopes.pop(status), clause)
            elif status in roles.terminates or self._breaks_off(scope, status, cue):
                del scopes[status]
            elif _is_extended(scope, cue):
                scope.last = cue.stop
        if roles.forward:
            self._begin(cue, *roles.forward)

    def modify(self, target: Target, clause: Clause) -> None:
        """Record the open scopes that include a target, and close the others."""
        for status, scope in list(self._open.items()):
            if scope.targets and target.first < scope.targets[-1].stop and not target.core:
                target.modifiers[status] = scope.cue  # It shares the fate of what it overlaps.
                scope.last = max(scope.last, target.stop)
            elif _is_out_of_scope(scope, target) or (
                status == "absent" and _terminates_negation(scope, target, clause)
            ):
                del self._open[status]
            else:
                target.modifiers[status] = scope.cue
                scope.targets.append(target)
                scope.last = max(scope.last, target.stop)

    def _breaks_off(self, scope: _Scope, status: Status, cue: Cue) -> bool:
        """Whether a scope has left its brackets, run too far, or met the dash of 'no A - B'."""
        if scope.depth > self._depth or cue.first - scope.last > _REACH:
            return True
        is_dash = "dash" in cue.roles.kinds and not self._words.words[cue.first - 1].isdigit()
        return is_dash and status in _EXCLUSIVE and bool(scope.targets) and not scope.heads_list

    def _begin(self, cue: Cue, reach: str, status: Status) -> None:
        scopes = self._open
        if status == "present" or status in _EXCLUSIVE:
            for rival in _EXCLUSIVE:
                # In "no possible fever" both hold; in "no fever possible cough" the later one.
                is_closed = rival in scopes and (scopes[rival].targets or status == "present")
                if is_closed and rival != status:
                    del scopes[rival]
        wider = reach == "next" and status in scopes and scopes[status].reach != "next"
        if status != "present" and not wider:
            scopes[status] = _Scope(cue, reach, cue.stop, self._depth)

    def _carries(self, scope: _Scope, status: Status, clause: Clause) -> bool:
        closes_long_list = clause.joined and len(scope.targets) >= _LONG_LIST
        own_statement = status in clause.turns and not (clause.in_list or closes_long_list)
        match clause.after:
            case "colon":
                is_near = clause.first - scope.cue.stop <= _INTRODUCTION
                scope.heads_list = is_near and not scope.targets
                return scope.heads_list
            case "comma" | "space":
                crosses = scope.reach == "list" or clause.after == "space" or scope.heads_list
                return (crosses and not own_statement) or (clause.in_list and bool(scope.targets))
            case "semicolon":
                return scope.heads_list and not own_statement
            case "stop":
                return scope.items == "bullet"
        return self._carries_over_line(scope, clause, own_statement=own_statement)

    def _carries_over_line(self, scope: _Scope, clause: Clause, *, own_statement: bool) -> bool:
        ends_line = clause.first - 1 == scope.cue.stop
        if scope.items is None and not scope.targets and (scope.heads_list or ends_line):
            if clause.after == "bullet" or scope.heads_list:
                scope.heads_list = True
                scope.items = "bullet" if clause.after == "bullet" else "line"
                return not clause.is_label
            return clause.after != "paragraph" and self._words.words[clause.first].islower()
        if clause.after == scope.items and not clause.is_label:
            return scope.items == "bullet" or not own_statement
        return clause.after == "wrap" and not own_statement


def _is_title(cue: Cue, own: Clause, following: Clause) -> bool:
    """Whether a cue stands alone before a colon, as in 'Negative: fever, chills'."""
    alone = cue.first == own.first and following.first == cue.stop + 1
    return alone and following.after == "colon"


def _is_extended(scope: _Scope, cue: Cue) -> bool:
    """Whether a conjunction renews a scope. The 'not' of 'not coughing' needs an 'or' at once."""
    kinds = cue.roles.kinds
    if CONJUNCTIONS.isdisjoint(kinds):
        return False
    return scope.reach != "next" or (
        bool(scope.targets) and cue.first == scope.last and "and" not in kinds
    )


def _is_out_of_scope(scope: _Scope, target: Target) -> bool:
    if scope.reach != "next":
        return target.first - scope.last > _REACH
    adjoins_previous = bool(scope.targets) and target.first == scope.targets[-1].stop
    return target.first > scope.last or adjoins_previous


def _terminates_negation(scope: _Scope, target: Target, clause: Clause) -> bool:
    """Whether a finding is an assertion that ends a negation's scope, as in 'no cough, T 39'."""
    if not target.is_assertion:
        return False
    if not scope.targets:
        return scope.cue.stop < clause.first
    previous = scope.targets[-1]
    qualifies = previous.concept == target.concept and previous.first >= clause.first
    return target.first >= previous.stop + 3 * qualifies  # "No fever above 38" is one denial.


def _withdraw(status: Status, scope: _Scope, clause: Clause) -> None:
    """Take back a scope: 'history of cough and fever for 3 days' is not about the past."""
    for target in scope.targets:
        if clause.joined or target.first >= clause.first:
            target.modifiers.pop(status, None)
