"""Matches every pattern at once, with an automaton that is built as texts call for it.

A state is the set of what remains of each pattern (Antimirov's partial derivatives). Once a
transition is known, taking it is a dictionary look-up, however large the lexicon is.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar, cast

from workup.text.matching.patterns import (
    ANY_WORD,
    Choice,
    End,
    Steps,
    heads,
    labels_reached,
    merged,
)
from workup.text.matching.words import LINE_BREAK, symbols

Label = TypeVar("Label", bound=Hashable)
Meaning = TypeVar("Meaning")

_MAX_CACHED = 300_000
"""Units of about 100 bytes that are remembered before the automaton starts afresh."""
_MAX_WORDS, _LONGEST_WORD = 20_000, 40
"""Bounds on the words remembered. Dates and numbers would otherwise add to them without end."""


class Fit(IntEnum):
    """How closely the words matched, from best to worst."""

    EXACT = 0
    WRAPPED = 1
    """Across a line break."""
    GAPPED = 2
    NEGATED = 3
    """A gap held a word of negation: 'the chest does not hurt'."""


_Remainders = frozenset[tuple[Steps, Fit]]


class _Word(NamedTuple):
    symbols: tuple[str, ...]
    passing: Fit
    """What a match becomes by passing over the word; `EXACT` if none may."""


class _State(Generic[Meaning]):
    __slots__ = ("expects", "meaning", "next", "remainders")

    def __init__(
        self, remainders: _Remainders, expects: frozenset[str], meaning: Meaning | None
    ) -> None:
        self.remainders = remainders
        self.expects = expects
        """The symbols that a pattern names next. All other words of one `passing` act alike."""
        self.meaning = meaning
        self.next: dict[tuple[str, ...] | Fit, _State[Meaning] | None] = {}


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
        self._start = frozenset({((merged((*s, End(label)) for s, label in patterns),), Fit.EXACT)})
        self._barriers, self._negators = frozenset(barriers), frozenset(negators)
        self._states: dict[_Remainders, _State[Meaning]] = {}
        self._forget()

    def find(self, words: list[str]) -> list[tuple[int, int, Meaning]]:
        """Return `first, stop, meaning` for each stretch `words[first:stop]` that matches."""
        count = len(words)
        entries = [self._words.get(word) or self._enter(word) for word in words]
        matches = []
        exact, wrapped = Fit.EXACT, Fit.WRAPPED
        for first, (_, state) in enumerate(entries):
            stop, passing = first + 1, exact
            while state is not None:
                if state.meaning is not None and passing is not wrapped:
                    matches.append((first, stop, state.meaning))
                if stop == count:
                    break
                named, passing = word = entries[stop][0]
                key = passing if state.expects.isdisjoint(named) else named
                try:
                    following = state.next[key]
                except KeyError:
                    following = self._learn(state, key, word)
                state, stop = following, stop + 1
        return matches

    def _learn(
        self, state: _State[Meaning], key: tuple[str, ...] | Fit, word: _Word
    ) -> _State[Meaning] | None:
        self._cached += 1
        following = state.next[key] = self._state(_advance(state.remainders, word))
        return following

    def _forget(self) -> None:
        stale, self._states = self._states, {}
        for state in list(stale.values()):
            state.next = {}
        self._words: dict[str, tuple[_Word, _State[Meaning] | None]] = {}
        """Each word seen, and the state after it at the start of a match."""
        self._expects: dict[frozenset[str | Choice], frozenset[str]] = {}
        self._cached = 0

    def _enter(self, text: str) -> tuple[_Word, _State[Meaning] | None]:
        named = symbols(text)
        passing = Fit.EXACT
        if named[0] == LINE_BREAK and text.count("\n") < 2:
            passing = Fit.WRAPPED
        elif (text[0].isalnum() or text in "/-") and self._barriers.isdisjoint(named):
            passing = Fit.GAPPED if self._negators.isdisjoint(named) else Fit.NEGATED
        entry = _Word(named, passing), self._state(_advance(self._start, _Word(named, Fit.EXACT)))
        if len(self._words) >= _MAX_WORDS:
            self._words = {}
        if len(text) <= _LONGEST_WORD:
            self._words[text] = entry
        return entry

    def _state(self, remainders: _Remainders) -> _State[Meaning] | None:
        if self._cached > _MAX_CACHED:
            self._forget()
        state = self._states.get(remainders)
        if state is None and remainders:
            best: dict[Hashable, Fit] = {}
            for steps, fit in remainders:
                for label in labels_reached(steps):
                    best[label] = min(fit, best.get(label, fit))
            meaning = self._meaning(cast("dict[Label, Fit]", best)) if best else None
            state = self._states[remainders] = _State(
                remainders, self._expected(remainders), meaning
            )
            self._cached += 6 + 2 * len(remainders)
        return state

    def _expected(self, remainders: _Remainders) -> frozenset[str]:
        key = frozenset(head for steps, _ in remainders for head in heads(steps))
        expects = self._expects.get(key)
        if expects is None:
            parts = (head.by_symbol if isinstance(head, Choice) else (head,) for head in key)
            expects = self._expects[key] = frozenset().union(*parts)
            self._cached += 4 + len(expects) // 2
        return expects


def _advance(remainders: _Remainders, word: _Word) -> _Remainders:
    if word.passing is Fit.WRAPPED:
        return frozenset((steps, Fit.WRAPPED) for steps, fit in remainders if fit is Fit.EXACT)
    named = (*word.symbols, ANY_WORD) if word.passing else word.symbols
    return frozenset(
        (rest, max(fit, word.passing) if in_gap else fit)
        for steps, fit in remainders
        for rest, in_gap in _after(steps, named)
        if not (in_gap and fit is Fit.WRAPPED)
    )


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
