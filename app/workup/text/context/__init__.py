"""Judges each finding from the cues around it.

The method is ConText (Harkema et al., 2009), extended to lists, forms and Chinese. `cues` picks
the cues, `forms` binds answers, `layout` cuts clauses, and `scope` and `backward` carry statuses.
`wordings` sets apart a finding's own words, and `topics` applies the cues for some findings only.
"""

import re
from collections.abc import Sequence

from workup.assessment import Status
from workup.text.context.backward import look_back
from workup.text.context.cues import Event, choose, give_grades
from workup.text.context.forms import bind_answers
from workup.text.context.layout import Clause, lay_out
from workup.text.context.restricted import (
    apply_topical_cues,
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
    chosen = without_own_cues(words, targets, choose(words, targets, cues), phrases)
    events: list[Event] = sorted([*targets, *chosen], key=BY_FIRST)
    give_grades(events)
    clauses = lay_out(words, bind_answers(words, events))
    scopes = Scopes(words)
    met = []
    for index, clause in enumerate(clauses):
        scopes.enter(clause)
        for position, event in enumerate(clause.events):
            if isinstance(event, Target):
                scopes.meet(event, clause)
                met.append((event, clause))
            elif not (event.roles.backward and look_back(words, clauses, index, position, event)):
                scopes.take(event, clause)
    disregard_own_words(targets)
    withdraw_unfit_cues(targets, phrases)
    apply_topical_cues(words, targets, phrases)
    default = _DEFAULTS.get(heading, "present")
    if default == "present" and heading != "chief_complaint":
        mark_problem_list(words, targets, phrases)
    drop_descriptions(targets)
    allergies = _ALLERGY_LIST.match(words.text) if heading == "allergies" else None
    for target, clause in met:
        # An allergy list names medicines that are not taken, and reactions that are not happening.
        is_listed = allergies and words.starts[target.first] < allergies.end()
        is_supposed = "allerg" not in target.concept and "historical" not in target.reached
        _settle(target, clause, "hypothetical" if is_listed and is_supposed else default)


def _settle(target: Target, clause: Clause, default: Status) -> None:
    """Give a target the first status in precedence that a cue, heading or its wording gives."""
    reached = target.reached
    if target.answer and target.answer.roles.backward:
        reached.pop("absent", None)
        reached.pop("uncertain", None)
        reached[target.answer.roles.backward.status] = target.answer
    denial = reached.get("absent")
    if target.denies and denial and (denial.stop == target.first or denial is target.answer):
        target.cue = denial  # "not afebrile"
        return
    denied = target.denies or target.fit is Fit.NEGATED
    for status in _PRECEDENCE:
        by_heading = status == default and not clause.current and status not in clause.leaves
        if status in reached or by_heading or (denied and status == "absent"):
            target.status, target.cue = status, reached.get(status)
            return
    target.cue = reached.get("present")
