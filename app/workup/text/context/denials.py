"""Keeps a denial from denying more than it says.

Denying a finding denies all its narrower ones. "No pain at rest" must not, so a denial that is
qualified, or that the note itself contradicts, stays `absent` and loses its concept.
"""

from collections.abc import Mapping, Sequence

from workup.assessment import Mention
from workup.text.lexicon import Concept
from workup.text.matching.spans import Phrases, contains
from workup.text.matching.words import Words
from workup.text.spotting import UNKNOWN, Target

_JOINS = frozenset({",", "/", "、", "and", "or", "nor", "和", "及", "或", "伴"})
_MOST_NESTED = 6
_LONGEST_QUALIFIER = 3


class Denials:
    """Stops a qualified or contradicted denial from spreading to narrower findings."""

    def __init__(self, concepts: Mapping[str, Concept]) -> None:
        self._broader = {name: concept.broader for name, concept in concepts.items()}
        self._general = {n for c in concepts.values() if c.is_core for n in c.broader}

    def confine_qualified(self, words: Words, targets: Sequence[Target], phrases: Phrases) -> None:
        """Confine a passage's denials that hold only at some time, in some place or degree."""
        denied = [t for t in targets if t.status == "absent" and t.celsius is None]
        affirmed = {target.concept for target in targets if target.status == "present"}
        qualified = [
            target
            for index, target in enumerate(denied)
            if self._is_qualified(target, phrases)
            or (target.concept in affirmed and self._has_passed(target, phrases))
            or any(
                self._narrows(words, other, target)
                for other in denied[max(0, index - _MOST_NESTED) : index + _MOST_NESTED]
            )
        ]
        for target in qualified:
            target.concept = UNKNOWN

    def without_contradicted(self, mentions: Sequence[Mention]) -> list[Mention]:
        """Confine the general denials of what a case affirms: chest pain, and 'no pain now'."""
        affirmed = {mention.concept for mention in mentions if mention.status == "present"}
        contradicted = {name for concept in affirmed for name in self._broader.get(concept, ())}
        return [
            mention.model_copy(update={"concept": UNKNOWN})
            if mention.status == "absent"
            and mention.concept in contradicted
            and not mention.celsius
            else mention
            for mention in mentions
        ]

    def _is_qualified(self, target: Target, phrases: Phrases) -> bool:
        if target.concept in self._general and target.is_narrowed:
            return True
        before = phrases.starting("narrows_next", target.first - _LONGEST_QUALIFIER, target.first)
        return any(phrase.stop == target.first for phrase in before) or bool(
            phrases.starting("narrows_previous", target.stop, target.stop + 1)
        )

    def _has_passed(self, target: Target, phrases: Phrases) -> bool:
        """Whether a denial is of this moment only, and would reach back over narrower findings."""
        near = phrases.starting("for_now", target.first - _LONGEST_QUALIFIER, target.stop + 1)
        return target.concept in self._general and bool(near)

    def _narrows(self, words: Words, outer: Target, inner: Target) -> bool:
        """Whether a finding is only named in passing, like the pain of 'no burning chest pain'."""
        if inner.concept not in self._broader.get(outer.concept, ()):
            return False
        rest = words.words[outer.first : inner.first] + words.words[inner.stop : outer.stop]
        return contains(outer, inner) and bool(rest) and _JOINS.isdisjoint(map(str.lower, rest))
