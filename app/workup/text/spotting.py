"""Finds the terms and the cues in a passage, and resolves overlapping terms."""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from workup.assessment import Duration, FindingKind, Grade, Status
from workup.text.lexicon import Concept, Lexicon, Side, Tag, Term
from workup.text.matching.automaton import Automaton, Fit
from workup.text.matching.patterns import Choice, Steps
from workup.text.matching.words import Words, symbols
from workup.text.phrases import Phrases, PhraseSpotter, fillers
from workup.text.roles import MARKS, Role, Roles, arrange

UNKNOWN = "unknown"
"""The concept of a span that the lexicon has no term for."""
_CUE_FITS = (Fit.EXACT, Fit.GAPPED)


@dataclass(slots=True)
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
    """Whether its concept is core. Other findings hide neither a core one nor a cue."""
    asserts: bool = False
    """Whether it is a statement, like 'no appetite' or 'T 39', that no list of denials takes in."""
    reached: dict[Status, "Cue"] = field(default_factory=dict)
    """The cues in whose scope it lies."""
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
        """Return a copy of all that is known of it before the context rules run."""
        copied = Target(
            self.first, self.stop, self.concept, self.fit, self.denies, self.grade, self.celsius
        )
        copied.core, copied.asserts = self.core, self.asserts
        copied.kind, copied.is_disease = self.kind, self.is_disease
        return copied

    def describe(self, concept: Concept) -> None:
        """Copy the concept's kind and flags, which the context rules need."""
        self.core, self.kind, self.is_disease = concept.is_core, concept.kind, concept.is_disease


@dataclass(slots=True)
class Cue:
    """Words `first` to `stop` bear on the findings around them."""

    first: int
    stop: int
    roles: Roles


class _Meaning(NamedTuple):
    """All that a stretch of words matches."""

    terms: tuple[tuple[Term, Fit], ...]
    roles: Roles | None


def _meaning(labels: Mapping[Term | Role, Fit]) -> _Meaning:
    terms = tuple((label, fit) for label, fit in labels.items() if isinstance(label, Term))
    roles = frozenset(
        label for label, fit in labels.items() if isinstance(label, Role) and fit in _CUE_FITS
    )
    return _Meaning(terms, arrange(roles) if roles else None)


class Spotter:
    """Runs a lexicon's patterns over a text: those of the core and the cues, and then the rest.

    Each of the two has its own automaton, so that the states of one do not multiply the other's.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self._concepts = lexicon.concepts
        gap_words: dict[Role, set[str]] = {Role("barriers"): set(), Role("negators"): set()}
        patterns: list[tuple[Steps, Term | Role]] = [
            (symbols(mark), Role(kind)) for kind, marks in MARKS.items() for mark in marks
        ]
        further: list[tuple[Steps, Term | Role]] = []
        tagged: list[tuple[Steps, Tag]] = []
        for steps, label in lexicon.patterns:
            if isinstance(label, Term):
                (patterns if self._is_core(label.concept) else further).append((steps, label))
            elif isinstance(label, Tag):
                tagged.append((steps, label))
            elif label in gap_words:
                gap_words[label].update(Choice([steps]).by_symbol)
            else:
                patterns.append((steps, label))
        self._gap_words = tuple(gap_words.values())
        self._automata = [self._compile(each) for each in (patterns, further) if each]
        self._phrases = PhraseSpotter(tagged, *self._gap_words)

    def with_terms(
        self, concepts: Mapping[str, Concept], terms: Iterable[tuple[Steps, Term]]
    ) -> "Spotter":
        """Return a spotter that also knows these terms, and shares all that this one has built."""
        spotter = copy.copy(self)
        spotter._concepts = concepts
        spotter._automata = [*self._automata, self._compile(terms)]
        return spotter

    def spot(self, words: Words, phrases: Phrases) -> tuple[list[Target], list[Cue]]:
        """Return the findings that stand, and every candidate for a cue, both in text order."""
        found: dict[tuple[int, str], Target] = {}
        cues = []
        uncounted = fillers(words, phrases)
        for index, automaton in enumerate(self._automata):
            # Trained models were fitted on the core's gaps as they are.
            for first, stop, (terms, roles) in automaton.find(
                words.words, uncounted if index else ()
            ):
                if roles:
                    cues.append(Cue(first, stop, roles))
                for (concept, denies, grade), fit in terms:
                    if fit is Fit.WRAPPED and _joins_lines(words, first, stop):
                        continue
                    target = Target(first, stop, concept, fit, denies, grade)
                    rival = found.get((first, concept))
                    if rival is None or _preference(target) > _preference(rival):
                        found[first, concept] = target
        for target in found.values():
            if target.concept:
                target.describe(self._concepts[target.concept])
        targets = _standing([t for t in found.values() if t.core], self._concepts)
        self._broaden(targets, phrases)
        if further := [t for t in found.values() if not t.core]:
            look_alikes = [t for t in found.values() if not t.concept]
            targets += _standing(further + look_alikes, self._concepts)
            targets.sort(key=attrgetter("first"))
        return targets, cues

    def _broaden(self, targets: list[Target], phrases: Phrases) -> None:
        """Read a finding as its parent after words that rule it out: 右上腹痛 is not epigastric."""
        ruled_out = {(phrase.stop, phrase.value) for phrase in phrases["not_after"]}
        for target in targets if ruled_out else ():
            if (target.first, target.concept) in ruled_out:
                target.concept = next(iter(self._concepts[target.concept].broader), UNKNOWN)

    def phrases(self, words: Words) -> Phrases:
        """Return the phrases that give details or bear on some findings only."""
        return self._phrases.spot(words)

    def _is_core(self, concept: str) -> bool:
        return not concept or self._concepts[concept].is_core

    def _compile(
        self, patterns: Iterable[tuple[Steps, Term | Role]]
    ) -> Automaton[Term | Role, _Meaning]:
        return Automaton(patterns, _meaning, *self._gap_words)


def _joins_lines(words: Words, first: int, stop: int) -> bool:
    """Whether a match runs into a line that a capital letter shows to be a statement of its own."""
    return any(
        one.isspace() and other.istitle() for one, other in pairwise(words.words[first:stop])
    )


def _preference(target: Target) -> tuple[int, int, bool, str]:
    """Of one concept's matches from one word: the longest solid one, or the shortest with a gap."""
    solid = target.fit <= Fit.WRAPPED
    length = target.stop if solid else -target.stop
    return (0 if solid else -target.fit), length, target.denies, target.grade or ""


def _standing(targets: list[Target], concepts: Mapping[str, Concept]) -> list[Target]:
    targets.sort(key=lambda target: (target.first, -target.stop, target.concept))
    pairs = []
    for index, one in enumerate(targets):
        for later in range(index + 1, len(targets)):
            if targets[later].first >= one.stop:
                break
            pairs += [(one, targets[later]), (targets[later], one)]
    if not pairs:
        return [target for target in targets if target.concept]
    lost = {id(other) for one, other in pairs if _is_better_match(one, other)}
    lost |= {id(b) for a, b in pairs if id(a) not in lost and _hides(a, b, concepts)}
    return [target for target in targets if target.concept and id(target) not in lost]


def _is_better_match(one: Target, other: Target) -> bool:
    """Whether `other` only reaches across a gap or a line break to words that are `one`'s."""
    if other.fit is Fit.WRAPPED:
        return one.fit is Fit.EXACT and (one.first < other.first or one.stop > other.stop)
    if one.concept != other.concept or other.fit is Fit.EXACT:
        return False
    return (one.fit, one.stop - one.first, one.first) < (
        other.fit,
        other.stop - other.first,
        other.first,
    )


def _hides(one: Target, other: Target, concepts: Mapping[str, Concept]) -> bool:
    inside = one.first <= other.first and other.stop <= one.stop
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
