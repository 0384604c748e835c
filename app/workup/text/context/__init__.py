"""Gives each finding its status from the cues around it.

The method is ConText (Harkema et al., 2009). A finding is a target, and a trigger such as "denies"
modifies the targets in its scope, which runs to a termination such as "but". A pseudo-trigger such
as "no improvement" hides the trigger within it. All of these, and punctuation, are cues.

`cues` resolves overlapping cues, `forms` binds the answers of a form, `layout` cuts clauses, and
`scope` and `backward` apply the triggers. `wordings` sets apart a finding's own words, `restricted`
applies the triggers that modify only some targets, and `denials` confines qualified denials.
"""

import re
from collections.abc import Sequence

from workup.assessment import Status
from workup.text.context.backward import apply_backward
from workup.text.context.cues import Event, choose_cues, give_grades
from workup.text.context.forms import bind_answers
from workup.text.context.layout import Clause, split_clauses
from workup.text.context.restricted import (
    apply_restricted_cues,
    mark_problem_list,
    withdraw_unfit_cues,
)
from workup.text.context.scope import Scopes
from workup.text.context.wordings import (
    disregard_own_words,
    drop_descriptions,
    mark_lacks,
    share_denials,
    without_own_cues,
)
from workup.text.lexicon import HeadingKind
from workup.text.matching.automaton import Fit
from workup.text.matching.spans import BY_FIRST, Phrases
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target

_PRECEDENCE: tuple[Status, ...] = (
    "other_person",
    "hypothetical",
    "absent",
    "uncertain",
    "historical",
)
_DEFAULTS: dict[HeadingKind | None, Status] = {
    "past_history": "historical",
    "family_history": "other_person",
}
_ALLERGY_LIST = re.compile(
    r"\s*+(?!(?:no|none|nil|nkd?a|denies)\b|[无否])(?:[^\n.。]++|\.?\n[ \t]*+[-*•]|\.(?=\w))*+",
    re.IGNORECASE,
)
"""What a heading of allergies governs: one sentence or line, or a run of bullets."""


def judge(
    words: Words,
    targets: list[Target],
    cues: Sequence[Cue],
    phrases: Phrases,
    heading: HeadingKind | None,
) -> None:
    """Set the status, cue and grade of each target in a section."""
    if not targets:
        return
    mark_lacks(words, targets, phrases)
    share_denials(words, targets, phrases)
    chosen = without_own_cues(words, targets, choose_cues(words, targets, cues), phrases)
    events: list[Event] = sorted([*targets, *chosen], key=BY_FIRST)
    give_grades(events)
    clauses = split_clauses(words, bind_answers(words, events))
    scopes = Scopes(words)
    met = []
    for index, clause in enumerate(clauses):
        scopes.enter_clause(clause)
        for position, event in enumerate(clause.events):
            if isinstance(event, Target):
                scopes.modify(event, clause)
                met.append((event, clause))
            elif not apply_backward(words, clauses, index, position, event):
                scopes.apply_cue(event, clause)
    disregard_own_words(targets)
    withdraw_unfit_cues(targets, phrases)
    apply_restricted_cues(words, targets, phrases)
    default = _DEFAULTS.get(heading, "present")
    if default == "present" and heading != "chief_complaint":
        mark_problem_list(words, targets, phrases)
    drop_descriptions(targets)
    allergies = _ALLERGY_LIST.match(words.text) if heading == "allergies" else None
    for target, clause in met:
        # An allergy list names medicines that are not taken, and reactions that are not happening.
        is_listed = allergies and words.starts[target.first] < allergies.end()
        is_supposed = "allerg" not in target.concept and "historical" not in target.modifiers
        _set_status(target, clause, "hypothetical" if is_listed and is_supposed else default)


def _set_status(target: Target, clause: Clause, default: Status) -> None:
    """Give a target the first status in precedence that a cue, heading or its wording gives."""
    modifiers = target.modifiers
    if target.answer and target.answer.roles.backward:
        modifiers.pop("absent", None)
        modifiers.pop("uncertain", None)
        modifiers[target.answer.roles.backward.status] = target.answer
    denial = modifiers.get("absent")
    if target.denies and denial and (denial.stop == target.first or denial is target.answer):
        target.cue = denial  # "not afebrile"
        return
    denied = target.denies or target.fit is Fit.NEGATED
    for status in _PRECEDENCE:
        by_heading = status == default and not clause.current and status not in clause.leaves
        if status in modifiers or by_heading or (denied and status == "absent"):
            target.status, target.cue = status, modifiers.get(status)
            return
    target.cue = modifiers.get("present")
