"""Carries each cue over the findings in its scope, and settles between the cues that meet."""

import re
from dataclasses import dataclass

from workup.assessment import Status
from workup.text.context.layout import Clause
from workup.text.matching.automaton import Fit
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target

_PRECEDENCE: tuple[Status, ...] = (
    "other_person",
    "hypothetical",
    "absent",
    "uncertain",
    "historical",
)
_REACH = 14
"""Words that a cue carries past the last finding or comma."""
_BACKWARD_REACH = 4
_WRAPPED_LINE = 55
"""A line of so many characters may have been wrapped, rather than ended."""
_BULLET = re.compile(r"[-*•·●○▪◦‣>+]|\(?\d{1,2}[.)、](?!\d)|[a-z]\)")
_CONJUNCTIONS = frozenset({"and", "or", "item"})


@dataclass(slots=True)
class _Scope:
    cue: Cue
    reach: str
    last: int
    """The word from which its reach is counted."""
    depth: int
    taken: int | None = None
    """Where the last finding that it reached stops."""
    heads_list: bool = False
    """Whether it introduces a list, as 'Denies:' does."""
    bulleted: bool | None = None

    @property
    def used(self) -> bool:
        return self.taken is not None


def apply_scopes(words: Words, clauses: list[Clause], default: Status) -> None:
    """Set the status and the cue of every finding in the clauses."""
    sweep = _Sweep(words)
    for index, clause in enumerate(clauses):
        sweep.enter(clause, clauses[index + 1] if index + 1 < len(clauses) else None)
        for position, event in enumerate(clause.events):
            if isinstance(event, Target):
                sweep.meet(event, clause)
            else:
                if event.roles.backward and event.roles.backward.kind == "backward":
                    if sweep.look_back(event, clauses, index, position):
                        continue
                sweep.take(event, clause)
    for clause in clauses:
        for event in clause.events:
            if isinstance(event, Target):
                _settle(event, sweep.reached[id(event)], clause, default)


class _Sweep:
    """The scopes that are open, as a passage is read from left to right."""

    def __init__(self, words: Words) -> None:
        self._words = words
        self._open: dict[Status, _Scope] = {}
        self._depth = 0
        self._looked_back_to = 0
        self.reached: dict[int, dict[Status, Cue]] = {}
        """The cues that reach each finding, by its `id`."""

    def enter(self, clause: Clause, following: Clause | None) -> None:
        """Close the scopes that do not carry into a clause."""
        for status, scope in list(self._open.items()):
            if self._carries(scope, status, clause, following):
                scope.last = clause.first
            else:
                del self._open[status]

    def take(self, cue: Cue, clause: Clause) -> None:
        """Let a cue close scopes, and open its own."""
        roles, scopes = cue.roles, self._open
        self._depth += ("open" in roles.kinds) - ("close" in roles.kinds and self._depth > 0)
        for status, scope in list(scopes.items()):
            if None in roles.ends or status in roles.ends or scope.depth > self._depth:
                del scopes[status]
            elif cue.first - scope.last > _REACH:
                del scopes[status]
            elif roles.kinds & _CONJUNCTIONS and (
                scope.reach != "next" or self._extends(scope, cue)
            ):
                scope.last = cue.stop
        if (role := roles.forward) and role.status:
            for rival in ("absent", "uncertain"):
                if role.status in ("absent", "uncertain", "present") and rival in scopes:
                    if scopes[rival].used or role.status == "present":
                        del scopes[rival]
            if role.status != "present" and (role.kind != "next" or role.status not in scopes):
                scopes[role.status] = _Scope(cue, role.kind, cue.stop, self._depth)

    def meet(self, target: Target, clause: Clause) -> None:
        """Note the cues that reach a finding."""
        reached = self.reached[id(target)] = {}
        for status, scope in list(self._open.items()):
            adjacent = target.first == scope.cue.stop
            if target.first - scope.last > (0 if scope.reach == "next" else _REACH):
                del self._open[status]
            elif status == "absent" and target.asserts and not adjacent:
                if scope.used or scope.cue.stop < clause.first:
                    del self._open[status]
                else:
                    reached[status] = scope.cue
            elif scope.reach == "next" and target.first == scope.taken:
                del self._open[status]
            else:
                reached[status] = scope.cue
                scope.taken = target.stop
                scope.last = max(scope.last, target.stop)
        if (answer := clause.answers.get(id(target))) and answer.roles.backward:
            reached.pop("absent", None)
            reached.pop("uncertain", None)
            reached[answer.roles.backward.status or "present"] = answer

    def look_back(self, cue: Cue, clauses: list[Clause], index: int, position: int) -> bool:
        """Apply a cue to the findings before it, and say whether there were any."""
        status = cue.roles.backward.status if cue.roles.backward else None
        if status is None or (cue.roles.forward and status == "absent" and self._leads_on(cue)):
            return False
        clause, edge, found = clauses[index], cue.first, False
        in_list = clause.joined or clause.after == "colon"
        while True:
            for earlier in range(position - 1, -1, -1):
                event = clause.events[earlier]
                if event.first < self._looked_back_to or edge - event.stop > _BACKWARD_REACH:
                    break
                if isinstance(event, Target):
                    self._reach_back(event, status, cue)
                    edge, found = event.first, True
                elif found and _bounds_look_back(event, status):
                    break
                elif None in event.roles.ends:
                    break
            else:
                if (
                    index
                    and in_list
                    and (clause.after == "comma" or not found and clause.after == "colon")
                ):
                    index -= 1
                    clause = clauses[index]
                    position = len(clause.events)
                    if all(
                        isinstance(e, Target) or e.roles.kinds <= _CONJUNCTIONS
                        for e in clause.events
                    ):
                        continue
            break
        self._looked_back_to = cue.stop
        return found and status != "historical"

    def _reach_back(self, target: Target, status: Status, cue: Cue) -> None:
        reached = self.reached[id(target)]
        denial = reached.get("absent")
        # "No fever, cough present", but not "no fever is present".
        if status == "present" and denial and self._comma_between(denial, target):
            del reached["absent"]
        reached.setdefault(status, cue)

    def _comma_between(self, cue: Cue, target: Target) -> bool:
        between = self._words.words[max(cue.stop, target.first - _REACH) : target.first]
        return "," in between and "or" not in between

    def _leads_on(self, cue: Cue) -> bool:
        """Tell 'with cough denied fever' from 'fever denied' and 'fever denied by the patient'."""
        following = self._words.words[cue.stop : cue.stop + 1]
        return bool(following) and following[0].isalnum() and following[0] not in ("by", "at", "on")

    def _extends(self, scope: _Scope, cue: Cue) -> bool:
        """Carry the 'not' of 'not coughing or sneezing' one finding further."""
        return scope.used and cue.first == scope.last and "and" not in cue.roles.kinds

    def _carries(
        self, scope: _Scope, status: Status, clause: Clause, following: Clause | None
    ) -> bool:
        if scope.reach == "next":
            return False
        if clause.first - scope.last > _REACH + 1:
            return False
        if clause.after == "colon":
            scope.heads_list = not scope.used and clause.first - scope.cue.stop <= 5
            return scope.heads_list
        own_statement = status in clause.turns and not clause.in_list
        if clause.after == "line":
            return self._carries_over_line(scope, clause, following, own_statement)
        if clause.after in ("comma", "space"):
            crosses = scope.reach == "list" or clause.after == "space" or scope.heads_list
            return (crosses and not own_statement) or (clause.in_list and scope.used)
        if clause.after == "semicolon":
            return scope.heads_list and not own_statement
        return bool(scope.bulleted)

    def _carries_over_line(
        self, scope: _Scope, clause: Clause, following: Clause | None, own_statement: bool
    ) -> bool:
        words = self._words
        if clause.first == len(words.words):
            return False
        start, line_end = words.starts[clause.first], words.starts[clause.first - 1]
        bulleted = bool(_BULLET.match(words.text, start))
        blank = words.words[clause.first - 1].count("\n") > 1
        just_opened = not scope.used and scope.bulleted is None
        if just_opened and (scope.heads_list or clause.first - 1 == scope.cue.stop):
            if bulleted or scope.heads_list:
                scope.heads_list, scope.bulleted = True, bulleted
                return True
            return words.words[clause.first].islower() and not blank
        if scope.bulleted is not None:
            is_label = following is not None and following.after == "colon"
            if scope.bulleted:
                return bulleted and not is_label
            return not (blank or bulleted or is_label or own_statement)
        if blank or bulleted:
            return False
        last_word, first_word = words.words[clause.first - 2], words.words[clause.first]
        if last_word.lower() in _UNFINISHED or first_word in ("or", "nor"):
            return not own_statement
        window = words.text[max(0, line_end - _WRAPPED_LINE) : line_end]
        wrapped = len(window) == _WRAPPED_LINE and "\n" not in window
        return wrapped and first_word.islower() and not own_statement


_UNFINISHED = frozenset({",", "、", "/", "or", "nor", "and", "of", "any", "for", "及", "或", "和"})


def _bounds_look_back(cue: Cue, status: Status) -> bool:
    roles = cue.roles
    return (
        status in roles.turns or bool(roles.ends and status != "historical") or None in roles.ends
    )


def _settle(target: Target, reached: dict[Status, Cue], clause: Clause, default: Status) -> None:
    denial = reached.get("absent")
    if target.denies and denial and denial.stop == target.first:
        target.cue = denial  # "not afebrile"
        return
    for status in _PRECEDENCE:
        if status in clause.unless:
            continue
        if status in reached or status == default:
            target.status, target.cue = status, reached.get(status)
            return
        if status == "absent" and (target.denies or target.fit is Fit.NEGATED):
            target.status = status
            return
    target.cue = reached.get("present")
