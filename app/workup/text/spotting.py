"""The targets and cues that are spotted in a passage, and which overlapping targets to keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from workup.assessment import Duration, FindingKind, Grade, Status
from workup.text.lexicon import Concept, Side
from workup.text.matching.automaton import Fit
from workup.text.matching.spans import contains
from workup.text.roles import Roles

UNKNOWN = "unknown"
"""The concept of a span that the lexicon has no term for."""


@dataclass(slots=True, eq=False)
class Target:
    """Words `first` to `stop` name a finding. The context rules fill in its status."""

    first: int
    stop: int
    concept: str
    fit: Fit = Fit.EXACT
    denies: bool = False
    """Whether the words themselves deny it: afebrile."""
    grade: Grade | None = None
    celsius: float | None = None
    core: bool = True
    """Whether trained models see its concept. Other findings hide neither a core one nor a cue."""
    is_assertion: bool = False
    """Whether it is a statement, like 'no appetite' or 'T 39', that no list of denials takes in."""
    modifiers: dict[Status, "Cue"] = field(default_factory=dict)
    """The cues in whose scope it lies, by the status that each gives."""
    answer: "Cue | None" = None
    """The cue that answers it in a form."""
    status: Status = "present"
    cue: "Cue | None" = None
    kind: FindingKind | None = None
    is_disease: bool = False
    duration: Duration | None = None
    site: str | None = None
    side: Side | None = None
    is_narrowed: bool = False
    """Whether the words around it name a site, where its own do not."""

    @property
    def is_complaint(self) -> bool:
        """Whether it is a symptom or a sign, or may be one."""
        return not self.is_disease and self.kind not in ("history", "test")

    def unjudged(self) -> "Target":
        """Return a copy of all that is known of it before the context rules run.

        `dataclasses.replace` would add some 3% to the reader's time.
        """
        copied = Target(
            self.first, self.stop, self.concept, self.fit, self.denies, self.grade, self.celsius
        )
        copied.core, copied.is_assertion = self.core, self.is_assertion
        copied.kind, copied.is_disease = self.kind, self.is_disease
        return copied

    def describe(self, concept: Concept) -> None:
        """Copy the concept's kind and flags, which the context rules need."""
        self.core, self.kind, self.is_disease = concept.is_core, concept.kind, concept.is_disease


@dataclass(slots=True)
class Cue:
    """Words `first` to `stop` bear on the targets around them: a trigger, conjunction or mark."""

    first: int
    stop: int
    roles: Roles


def preference(target: Target) -> tuple[int, int, bool, str]:
    """Of one concept's matches from one word: the longest solid one, or the shortest with a gap."""
    solid = target.fit <= Fit.WRAPPED
    length = target.stop if solid else -target.stop
    return (0 if solid else -target.fit), length, target.denies, target.grade or ""


def resolve_overlaps(targets: list[Target], concepts: Mapping[str, Concept]) -> list[Target]:
    """Return, in text order, the targets that no better match, wider term or look-alike hides."""
    targets = sorted(targets, key=lambda target: (target.first, -target.stop, target.concept))
    pairs = []
    for index, one in enumerate(targets):
        for later in range(index + 1, len(targets)):
            if targets[later].first >= one.stop:
                break
            pairs += [(one, targets[later]), (targets[later], one)]
    lost = {other for one, other in pairs if _is_better_match(one, other)}
    lost |= {other for one, other in pairs if one not in lost and _hides(one, other, concepts)}
    return [target for target in targets if target.concept and target not in lost]


def _is_better_match(one: Target, other: Target) -> bool:
    """Whether `other` only reaches across a gap or a line break to words that are `one`'s."""
    if other.fit is Fit.WRAPPED:
        return one.fit is Fit.EXACT and (one.first < other.first or one.stop > other.stop)
    if one.concept != other.concept or other.fit is Fit.EXACT:
        return False
    own, rival = ((each.fit, each.stop - each.first, each.first) for each in (one, other))
    return own < rival


def _hides(one: Target, other: Target, concepts: Mapping[str, Concept]) -> bool:
    inside = contains(one, other)
    shorter = other.stop - other.first < one.stop - one.first
    if not one.concept or not other.concept:
        # "Yellow fever" only looks like a fever, but may be a finding of its own.
        return inside and not one.concept and (other.core or shorter)
    if one.concept == other.concept:
        return (one.first, -one.stop) < (other.first, -other.stop)
    outer, inner = concepts[one.concept], concepts[other.concept]
    if not inside or one.concept in inner.broader:
        return False
    if other.concept in outer.broader:
        return one.fit is not Fit.NEGATED or other.stop == one.stop
    return shorter and one.fit <= Fit.WRAPPED and not outer.overlaps and not inner.overlaps
