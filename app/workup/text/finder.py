"""Finds a passage's targets, cues and phrases, before the context rules judge them.

Targets come from the lexicon's patterns, from temperatures, and in Chinese from the tagger.
"""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from workup.text.chinese import has_chinese, with_tagged
from workup.text.lexicon import Concept, Lexicon, Tag, Term
from workup.text.matching.automaton import Automaton, Fit
from workup.text.matching.patterns import Choice, Steps, literal
from workup.text.matching.spans import BY_FIRST, Phrase, Phrases, covered
from workup.text.matching.spelling import Speller
from workup.text.matching.words import Words, symbols
from workup.text.measurements.temperature import fever_target, temperatures
from workup.text.roles import MARKS, Role, Roles, combine_roles
from workup.text.spotting import UNKNOWN, Cue, Target, preference, resolve_overlaps

_CUE_FITS = (Fit.EXACT, Fit.GAPPED)
_MOST_FILLERS = 12
"""In a row. Without a bound, one gap could run through a whole text."""


class Found(NamedTuple):
    """What a text names, in text order and not yet judged. Judge only copies of the targets."""

    words: Words
    targets: Sequence[Target]
    cues: Sequence[Cue]
    phrases: Phrases


class Finder:
    """Runs a lexicon's patterns over a text.

    The phrases, the core findings with the cues, and the other findings each have an automaton, so
    that the states of one do not multiply another's.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._speller = Speller(lexicon.meant, lexicon.symbols)
        gap_words: dict[Role, set[str]] = {Role("barriers"): set(), Role("negators"): set()}
        core: list[tuple[Steps, Term | Role]] = [
            (symbols(mark), Role(kind)) for kind, marks in MARKS.items() for mark in marks
        ]
        non_core: list[tuple[Steps, Term | Role]] = []
        tagged: list[tuple[Steps, Tag]] = []
        for steps, label in lexicon.patterns:
            if isinstance(label, Term):
                is_core = not label.concept or lexicon.concepts[label.concept].is_core
                (core if is_core else non_core).append((steps, label))
            elif isinstance(label, Tag):
                tagged.append((steps, label))
            elif label in gap_words:
                gap_words[label].update(Choice([steps]).by_symbol)
            else:
                core.append((steps, label))
        self._gap_words = tuple(gap_words.values())
        self._automata = [Automaton(each, _meaning, *self._gap_words) for each in (core, non_core)]
        self._phrase_automaton = Automaton(tagged, _tags, *self._gap_words)

    def with_terms(self, terms: Mapping[str, Iterable[str]]) -> "Finder":
        """Return a finder that also knows these plain wordings, and shares this one's automata."""
        added: list[tuple[Steps, Term | Role]] = [
            (steps, Term(concept))
            for concept, wordings in terms.items()
            for steps in map(literal, wordings)
            if steps
        ]
        concepts = {**{concept: Concept() for concept in terms}, **self.lexicon.concepts}
        known = self.lexicon.symbols | {str(step) for steps, _ in added for step in steps}
        finder = copy.copy(self)
        finder.lexicon = replace(self.lexicon, concepts=concepts, symbols=known)
        finder._speller = Speller(self.lexicon.meant, known)
        finder._automata = [*self._automata, Automaton(added, _meaning, *self._gap_words)]
        return finder

    def find(self, folded: str) -> Found:
        """Return what a text names, reading each misspelt word as it was meant."""
        words = self._speller.corrected(Words.of(folded))
        phrases = self._phrases(words)
        targets, cues = self.listed(words, phrases)
        if has_chinese(folded):
            targets = with_tagged(words, targets)
        return Found(words, targets, cues, phrases)

    def listed(
        self, words: Words, phrases: Phrases | None = None
    ) -> tuple[list[Target], list[Cue]]:
        """Return the targets and the candidates for cues, without the tagger's help."""
        targets, cues = self._match(words, self._phrases(words) if phrases is None else phrases)
        if readings := list(temperatures(words.text)):
            chinese = has_chinese(words.text)
            for start, end, celsius in readings:
                targets.append(fever_target(*words.covering(start, end), celsius, chinese=chinese))
        return sorted(targets, key=BY_FIRST), cues

    def vague(self, found: Found) -> list[Target]:
        """Return the words that name a finding only if denied, like the lone 'weakness'."""
        phrases = found.phrases["when_denied"]
        taken = covered(found.targets) if phrases else set()
        targets = [Target(*each) for each in phrases if taken.isdisjoint(covered([each]))]
        for target in targets:
            target.describe(self.lexicon.concepts[target.concept])
        return targets

    def whole(self, words: Words) -> str | None:
        """Return the concept that all of the words together name, if there is one."""
        targets, _ = self._match(words, Phrases())
        named = [t for t in targets if t.stop - t.first == len(words.words) and t.fit < Fit.NEGATED]
        concepts = self.lexicon.concepts
        best = min(named, key=lambda t: (concepts[t.concept].overlaps, t.fit), default=None)
        return best.concept if best else None

    def _phrases(self, words: Words) -> Phrases:
        phrases = Phrases()
        for first, stop, tags in self._phrase_automaton.find(words.words):
            for kind, value in tags:
                phrases.setdefault(kind, []).append(Phrase(first, stop, value))
        return phrases

    def _match(self, words: Words, phrases: Phrases) -> tuple[list[Target], list[Cue]]:
        """Return the core targets and then the others, and every candidate for a cue."""
        best: dict[tuple[int, str], Target] = {}
        cues = []
        fillers = _fillers(words, phrases)
        for index, automaton in enumerate(self._automata):
            # Trained models were fitted on the core's gaps as they are.
            for first, stop, (terms, roles) in automaton.find(
                words.words, fillers if index else ()
            ):
                if roles:
                    cues.append(Cue(first, stop, roles))
                for (concept, denies, grade), fit in terms:
                    if fit is Fit.WRAPPED and _joins_lines(words, first, stop):
                        continue
                    target = Target(first, stop, concept, fit, denies, grade)
                    rival = best.get((first, concept))
                    if rival is None or preference(target) > preference(rival):
                        best[first, concept] = target
        return self._resolve(list(best.values()), phrases), cues

    def _resolve(self, matches: list[Target], phrases: Phrases) -> list[Target]:
        """Resolve overlaps among the core matches, and apart from those among the others."""
        concepts = self.lexicon.concepts
        for target in matches:
            if target.concept:
                target.describe(concepts[target.concept])
        core = resolve_overlaps([t for t in matches if t.core], concepts)
        ruled_out = {(phrase.stop, phrase.value) for phrase in phrases["not_after"]}
        for target in core:
            if (target.first, target.concept) in ruled_out:  # 右上腹痛 is not epigastric.
                target.concept = next(iter(concepts[target.concept].broader), UNKNOWN)
        others_and_look_alikes = [t for t in matches if not (t.core and t.concept)]
        return core + resolve_overlaps(others_and_look_alikes, concepts)


def _meaning(labels: Mapping[Term | Role, Fit]) -> tuple[list[tuple[Term, Fit]], Roles | None]:
    """Sum up all that a stretch of words matches: its terms, and its roles as a cue."""
    terms = [(label, fit) for label, fit in labels.items() if isinstance(label, Term)]
    roles = frozenset(
        label for label, fit in labels.items() if isinstance(label, Role) and fit in _CUE_FITS
    )
    return terms, combine_roles(roles) if roles else None


def _tags(labels: Mapping[Tag, Fit]) -> list[Tag]:
    return sorted(tag for tag, fit in labels.items() if fit in _CUE_FITS)


def _fillers(words: Words, phrases: Phrases) -> list[int]:
    """Return the words that a gap need not count: sizes, and the commas between adjectives."""
    commas = {n for n in covered(phrases["adjective_lists"]) if words.words[n] in ",、"}
    found = covered(phrases["fillers"]) | commas
    return [n for n in found if not found.issuperset(range(n - _MOST_FILLERS, n))]


def _joins_lines(words: Words, first: int, stop: int) -> bool:
    """Whether a match runs into a line that a capital letter shows to be a statement of its own."""
    return any(
        one.isspace() and other.istitle() for one, other in pairwise(words.words[first:stop])
    )
