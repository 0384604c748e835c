"""Matches every pattern at once, with an automaton that is built as texts call for it.

A state is the set of what remains of each pattern (Antimirov's partial derivatives). Once a
transition is known, taking it is one dictionary look-up, however large the lexicon is.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Generic, TypeVar, cast

from workup.text.matching.patterns import (
    ANY_WORD,
    Choice,
    End,
    Steps,
    labels_reached,
    merged,
)
from workup.text.matching.words import LINE_BREAK, symbols

Label = TypeVar("Label", bound=Hashable)
Meaning = TypeVar("Meaning")

_MAX_CACHED = 150_000
"""Transitions and pattern remainders kept, about 15 MB, before the automaton starts afresh."""


class Fit(IntEnum):
    """How closely the words matched, from best to worst."""

    EXACT = 0
    WRAPPED = 1
    """Across a line break."""
    GAPPED = 2
    NEGATED = 3
    """A gap held a word of negation: 'the chest does not hurt'."""


_Remainders = frozenset[tuple[Steps, Fit]]


class _State(Generic[Meaning]):
    __slots__ = ("meaning", "next", "remainders")

    def __init__(self, remainders: _Remainders, meaning: Meaning | None) -> None:
        self.remainders = remainders
        self.meaning = meaning
        self.next: dict[str, _State[Meaning] | None] = {}


class Automaton(Generic[Label, Meaning]):
    """Safe to share between threads: a race only works out the same transition twice."""

    def __init__(
        self,
        patterns: Iterable[tuple[Steps, Label]],
        meaning: Callable[[Mapping[Label, Fit]], Meaning],
        barriers: Collection[str],
        negators: Collection[str],
    ) -> None:
        """Take labelled patterns, and a function that sums up the labels of one match.

        No gap crosses a mark or one of the `barriers`, which like the `negators` are symbols.
        """
        self._meaning = meaning
        self._tree = merged((*steps, End(label)) for steps, label in patterns)
        self._barriers, self._negators = frozenset(barriers), frozenset(negators)
        self._forget()

    def find(self, words: list[str]) -> Iterator[tuple[int, int, Meaning]]:
        """Yield `first, stop, meaning` for every stretch `words[first:stop]` that matches, in order."""
        root, count = self._root, len(words)
        for first, word in enumerate(words):
            state, stop = root, first
            while True:
                try:
                    following = state.next[word]
                except KeyError:
                    following = self._learn(state, word, at_start=state is root)
                if following is None:
                    break
                state, stop = following, stop + 1
                if state.meaning is not None and (stop == first + 1 or word[0] not in "\r\n"):
                    yield first, stop, state.meaning
                if stop == count:
                    break
                word = words[stop]

    def _forget(self) -> None:
        self._root: _State[Meaning] = _State(frozenset({((self._tree,), Fit.EXACT)}), None)
        self._states: dict[_Remainders, _State[Meaning]] = {}
        self._cached = 0

    def _learn(
        self, state: _State[Meaning], word: str, *, at_start: bool
    ) -> _State[Meaning] | None:
        remainders = frozenset(self._advance(state.remainders, word, at_start))
        following = self._states.get(remainders)
        if following is None and remainders:
            following = self._states[remainders] = _State(remainders, self._meaning_of(remainders))
            self._cached += 4 + 2 * len(remainders)
        self._cached += 1 + len(word) // 64
        if self._cached > _MAX_CACHED:
            for stale in (self._root, *list(self._states.values())):
                stale.next = {}
            self._forget()
        else:
            state.next[word] = following
        return following

    def _meaning_of(self, remainders: _Remainders) -> Meaning | None:
        best: dict[Hashable, Fit] = {}
        for steps, fit in remainders:
            for label in labels_reached(steps):
                best[label] = min(fit, best.get(label, fit))
        return self._meaning(cast("dict[Label, Fit]", best)) if best else None

    def _advance(
        self, remainders: _Remainders, word: str, at_start: bool
    ) -> Iterator[tuple[Steps, Fit]]:
        named = symbols(word)
        if named[0] == LINE_BREAK and not at_start:
            if word.count("\n") < 2:
                yield from ((steps, Fit.WRAPPED) for steps, fit in remainders if fit is Fit.EXACT)
            return
        if (word[0].isalnum() or word in "/-") and self._barriers.isdisjoint(named):
            named = (*named, ANY_WORD)
        skipped = Fit.GAPPED if self._negators.isdisjoint(named) else Fit.NEGATED
        for steps, fit in remainders:
            for rest, in_gap in _after(steps, named):
                if not (in_gap and fit is Fit.WRAPPED):
                    yield rest, max(fit, skipped) if in_gap else fit


def _after(steps: Steps, named: tuple[str, ...]) -> Iterator[tuple[Steps, bool]]:
    """Yield what may remain of `steps` after a word, and whether a gap took the word."""
    for index, step in enumerate(steps):
        if isinstance(step, int):
            if named[-1] == ANY_WORD:
                rest = steps[index + 1 :]
                yield (step - 1, *rest) if step > 1 else rest, True
        elif isinstance(step, Choice):
            for symbol in named:
                for option in step.by_symbol.get(symbol, ()):
                    for rest, in_gap in _after(option, named):
                        yield rest + steps[index + 1 :], in_gap
            if not step.optional:
                return
        else:
            if step in named:
                yield steps[index + 1 :], False
            return
