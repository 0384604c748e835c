"""Puts findings and cues in order, binds the answers of a form, and cuts the text into clauses."""

from dataclasses import dataclass, field
from operator import attrgetter

from workup.assessment import Grade, Status
from workup.text.lexicon import Role
from workup.text.matching.automaton import Fit
from workup.text.matching.words import Words
from workup.text.spotting import Cue, Target, arrange

Event = Target | Cue

_BREAKS = frozenset({"comma", "space", "semicolon", "colon", "stop", "line"})
_BETWEEN_LABEL_AND_ANSWER = frozenset({":", "-", "=", "?", "|", "(", "[", "*", '"', " ", ".", "_"})
_GRADES: tuple[Grade, ...] = ("mild", "severe")
_SIGN = arrange(frozenset({Role("next", "absent")}))


@dataclass(slots=True)
class Clause:
    """The findings and cues between two marks of punctuation."""

    first: int
    after: str
    """The kind of mark that comes before it."""
    events: list[Event] = field(default_factory=list)
    answers: dict[int, Cue] = field(default_factory=dict)
    """The cue that directly follows a finding and answers it, by the finding's `id`."""
    turns: set[Status | None] = field(default_factory=set)
    """The statuses that do not carry into it, since it makes a statement of its own."""
    unless: set[Status | None] = field(default_factory=set)
    joined: bool = False
    """Whether it has an 'and' or an 'or'."""
    in_list: bool = False
    """Whether it is part of a list that an 'or' closes."""


def lay_out(words: Words, targets: list[Target], candidates: list[Cue]) -> list[Clause]:
    """Return the clauses of a passage."""
    events: list[Event] = [*targets, *_choose_cues(words, targets, candidates)]
    events.sort(key=attrgetter("first"))
    _grade(events)
    clauses = [Clause(0, "stop")]
    labels: list[Target] = []
    labelled = clauses[0]
    prefixed = -1
    for index, event in enumerate(events):
        clause = clauses[-1]
        if isinstance(event, Target):
            if not labels or event.first >= labels[-1].stop + (words.words[event.first - 1] == "/"):
                labels = []
            if event.first != prefixed:
                labels.append(event)
            labelled = clause
            clause.events.append(event)
        elif labels and _answers(words, labels[-1], event, events[index + 1 : index + 5]):
            labelled.answers.update((id(label), event) for label in labels)
            if event.roles.kinds & _BREAKS:
                clauses.append(Clause(event.stop, "stop"))
            else:
                labels = []
        elif breaks := event.roles.kinds & _BREAKS:
            clauses.append(Clause(event.stop, min(breaks)))
            if event.roles.forward and not _is_spaced(words, event):
                clauses[-1].events.append(event)
        else:
            _add_cue(clause, event)
            if event.roles.forward and not words.words[event.stop - 1].isalpha():
                prefixed = event.stop
    _mark_lists(clauses)
    return clauses


def _choose_cues(words: Words, targets: list[Target], candidates: list[Cue]) -> list[Cue]:
    """Keep the leftmost, longest cues among those that are not part of a finding's own wording."""
    owners: list[Target | None] = [None] * len(words.words)
    covered = 0
    for target in targets:
        if target.fit is not Fit.NEGATED and target.stop > covered:
            first = max(covered, target.first)
            owners[first : target.stop] = [target] * (target.stop - first)
            covered = target.stop
    chosen: list[Cue] = []
    for cue in candidates:
        if owner := owners[cue.stop - 1]:
            owner.grade = owner.grade or _grade_of(cue)
            # "No fever, no appetite": the second denial is the finding, not part of the first.
            owner.asserts |= cue.first >= owner.first and _ends_denial(cue)
            continue
        if owners[cue.first] and not cue.roles.kinds & {"pseudo", "backward"}:
            continue
        if chosen and chosen[-1].first == cue.first:
            chosen[-1] = cue
        elif not chosen or chosen[-1].stop <= cue.first:
            chosen.append(cue)
    return [_as_sign(words, cue) for cue in chosen]


def _ends_denial(cue: Cue) -> bool:
    forward = cue.roles.forward
    return "absent" in cue.roles.ends or (forward is not None and forward.status == "absent")


def _as_sign(words: Words, cue: Cue) -> Cue:
    """Read the hyphen of '+cough -fever' as a minus. At the start of a line it is a bullet."""
    if words.words[cue.first] != "-" or cue.stop - cue.first > 1 or cue.first == 0:
        return cue
    start = words.starts[cue.first]
    before, after = words.text[start - 1], words.text[start + 1 : start + 2]
    if before in " ,;" and after.isalpha() and not words.words[cue.first - 1].isspace():
        return Cue(cue.first, cue.stop, _SIGN)
    return cue


def _grade_of(cue: Cue) -> Grade | None:
    return next((grade for grade in _GRADES if grade in cue.roles.kinds), None)


def _grade(events: list[Event]) -> None:
    """Give each 'mild' or 'severe' to the finding just after it, or else to the one just before."""
    for index, event in enumerate(events):
        if isinstance(event, Target) or not (grade := _grade_of(event)):
            continue
        following = [e for e in events[index + 1 : index + 5] if e.first <= event.stop + 2]
        barrier = next((e.first for e in following if _separates(e)), event.stop + 3)
        graded = [e for e in following if isinstance(e, Target) and e.first < barrier]
        if not graded:
            for earlier in reversed(events[max(0, index - 3) : index]):
                if isinstance(earlier, Target) and event.first - earlier.stop <= 3:
                    graded = [earlier]
                if graded or (_separates(earlier) and earlier.stop < event.first):
                    break
        for target in graded:
            if target.first < graded[0].stop:
                target.grade = target.grade or grade


def _separates(event: Event) -> bool:
    if isinstance(event, Target):
        return False
    return not event.roles.kinds.isdisjoint({*_BREAKS, "and", "or", "item", "close", "list"})


def _answers(words: Words, label: Target, cue: Cue, ahead: list[Event]) -> bool:
    """Whether a cue is the answer in 'Fever: no', rather than the start of 'Cough: no sputum'."""
    backward = cue.roles.backward
    if backward is None or backward.kind != "previous" or not 0 <= cue.first - label.stop <= 4:
        return False
    between = words.words[label.stop : cue.first]
    asked = not {":", "?"}.isdisjoint(between)
    if not all(w in _BETWEEN_LABEL_AND_ANSWER or (asked and w.isspace()) for w in between):
        return False
    if "." in between and cue.roles.forward:
        return False
    following = words.words[cue.stop : cue.stop + 3]
    if not following or words.words[cue.stop - 1] in ")]":
        return True
    if following[0] == ":":
        return False
    if words.words[cue.first] == "?":
        return _is_spaced(words, cue)
    if not following[0][0].isalnum() or (asked and ":" in following):
        return not (following[0] in "-*•" and any(word.isspace() for word in between))
    if cue.roles.forward is None and words.words[cue.first].isalpha():
        return True
    return _is_next_field(words, cue, ahead)


def _is_spaced(words: Words, cue: Cue) -> bool:
    """Tell the question 'Fever? Cough.' from the query in 'cough ?pneumonia'."""
    end = words.ends[cue.first]
    following = words.text[end : end + 1]
    return not (following.isalpha() and following.isascii())


def _is_next_field(words: Words, cue: Cue, ahead: list[Event]) -> bool:
    """Whether another finding with an answer of its own follows, as in 'fever no cough yes'."""
    if not ahead or not isinstance(ahead[0], Target) or ahead[0].first != cue.stop:
        return False
    answer = next((event for event in ahead if isinstance(event, Cue)), None)
    if answer is None or answer.first != ahead[0].stop:
        return False
    if "colon" in answer.roles.kinds:
        return True
    if answer.roles.backward is None or answer.roles.backward.kind != "previous":
        return False
    # "cough no fever no chills" denies what follows each 'no'.
    beyond = words.words[answer.stop : answer.stop + 1]
    return answer.roles is not cue.roles or not beyond or not beyond[0][0].isalnum()


def _add_cue(clause: Clause, cue: Cue) -> None:
    roles = cue.roles
    clause.turns |= roles.turns
    clause.unless |= roles.unless
    if roles.forward and not clause.events:
        clause.turns |= {"absent", "uncertain", "other_person"}
    clause.in_list |= "or" in roles.kinds
    clause.joined |= clause.in_list or "and" in roles.kinds
    clause.events.append(cue)


def _mark_lists(clauses: list[Clause]) -> None:
    """Let the 'or' of 'no fever, severe cough, or pain' vouch for the items before it."""
    closed = False
    for clause in reversed(clauses):
        cues = (event for event in clause.events if isinstance(event, Cue))
        if any(
            c.roles.ends or (c.roles.forward and c.roles.forward.status == "absent") for c in cues
        ):
            clause.in_list = closed = False
        clause.in_list |= closed
        closed = clause.in_list and clause.after in ("comma", "space")
