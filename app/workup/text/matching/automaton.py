"""Matches every pattern at once, with an automaton that is built as texts call for it.

A state is the set of what remains of each pattern (Antimirov's partial derivatives). Once a
transition is known, taking it is a dictionary look-up, however large the lexicon is.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from enum import IntEnum
from typing import Generic, TypeVar, cast

from workup.text.matching.patterns import (
    ANY_WORD,
    Choice,
    End,
    Steps,
    Trie,
    heads,
    labels_reached,
    symbols_of,
)
from workup.text.matching.words import LINE_BREAK, symbols

Label = TypeVar("Label", bound=Hashable)
Meaning = TypeVar("Meaning")

_MAX_CACHED = 600_000
"""Units of about 100 bytes that are remembered before the automaton starts afresh."""
_MAX_DERIVATIVES = 80_000
"""Derivatives that are kept. They outlive the states, which makes a fresh start cheap."""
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


_Heads = frozenset[str | Choice]
_NO_HEADS: _Heads = frozenset()


class _Derivative:
    """One partial derivative: the steps left to match.

    States share it and its transitions, which saves 15% of the time of the first English notes.
    """

    __slots__ = ("fit", "has_gap", "heads", "labels", "named", "next", "steps")

    def __init__(self, steps: Steps, fit: Fit) -> None:
        self.steps, self.fit = steps, fit
        self.labels = tuple(labels_reached(steps))
        self.heads = tuple(heads(steps))
        self.named = list(map(symbols_of, self.heads))
        self.has_gap = fit is not Fit.WRAPPED and any(ANY_WORD in each for each in self.named)
        self.next: dict[str | Fit, tuple[_Derivative, ...]] = {}


_Derivatives = frozenset[_Derivative]
_Symbols = tuple[str, ...]
_FILLER = "~~"
"""A further symbol of a word that a gap passes over without counting it."""
_END = (), Fit.EXACT, None
"""Stands after the last word, and ends every match."""


class _State(Generic[Meaning]):
    __slots__ = ("derivatives", "expects", "meaning", "next")

    def __init__(
        self, derivatives: _Derivatives, expects: frozenset[str], meaning: Meaning | None
    ) -> None:
        self.derivatives = derivatives
        self.expects = expects
        """The symbols that a pattern names next. All other words of one `passing` act alike."""
        self.meaning = meaning
        self.next: dict[_Symbols | Fit, _State[Meaning] | None] = {}


class Automaton(Generic[Label, Meaning]):
    """A lazily built DFA over words. Threads can share one: a race only repeats a transition."""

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
        self._start = (Trie((*steps, End(label)) for steps, label in patterns),)
        self._derivatives: dict[tuple[Steps, Fit], _Derivative] = {}
        self._barriers, self._negators = frozenset(barriers), frozenset(negators)
        self._states: dict[_Derivatives, _State[Meaning]] = {}
        self._forget()

    def find(self, words: list[str], fillers: Iterable[int] = ()) -> list[tuple[int, int, Meaning]]:
        """Return `first, stop, meaning` for each stretch `words[first:stop]` that matches.

        Any gap passes over the words at `fillers`, even marks, and does not count them.
        """
        known = self._words.get
        entries = [known(word) or self._enter(word) for word in words]
        for index in fillers:
            named, _, state = entries[index]
            entries[index] = (*named, _FILLER), Fit.EXACT, state
        entries.append(_END)
        matches = []
        for first, (_, _, state) in enumerate(entries):
            stop, passing = first, None
            while state is not None:
                stop += 1
                if state.meaning is not None and passing is not Fit.WRAPPED:
                    matches.append((first, stop, state.meaning))
                named, passing, _ = entries[stop]
                key = passing if state.expects.isdisjoint(named) else named
                try:
                    following = state.next[key]
                except KeyError:
                    following = self._learn(state, key, passing)
                state = following
        return matches

    def _learn(
        self, state: _State[Meaning], key: _Symbols | Fit, passing: Fit
    ) -> _State[Meaning] | None:
        """Work out a transition, and remember it."""
        named = state.expects.intersection(key) if isinstance(key, tuple) else frozenset()
        self._cached += 3
        following = self._state(self._advance(state.derivatives, named, passing))
        state.next[key] = following
        return following

    def _forget(self) -> None:
        stale, self._states = self._states, {}
        for state in list(stale.values()):
            state.next = {}
        self._words: dict[str, tuple[_Symbols, Fit, _State[Meaning] | None]] = {}
        """For each word seen: its symbols, what a match becomes by passing over it (`EXACT` if
        none may), and the state after it at the start of a match."""
        self._expects: dict[_Heads, frozenset[str]] = {}
        self._cached = 0

    def _enter(self, text: str) -> tuple[_Symbols, Fit, _State[Meaning] | None]:
        named = symbols(text)
        passing = Fit.EXACT
        if named[0] == LINE_BREAK and text.count("\n") < 2:
            passing = Fit.WRAPPED
        elif (text[0].isalnum() or text in "/-") and self._barriers.isdisjoint(named):
            passing = Fit.GAPPED if self._negators.isdisjoint(named) else Fit.NEGATED
        state = None
        if not self._start[0].by_symbol.keys().isdisjoint(named):
            start = [self._derivative(self._start, Fit.EXACT)]
            state = self._state(self._advance(start, named, Fit.EXACT))
        entry = named, passing, state
        if len(self._words) >= _MAX_WORDS:
            self._words = {}
        if len(text) <= _LONGEST_WORD:
            self._words[text] = entry
        return entry

    def _state(self, derivatives: _Derivatives) -> _State[Meaning] | None:
        if self._cached > _MAX_CACHED:
            self._forget()
        state = self._states.get(derivatives)
        if state is None and derivatives:
            best: dict[Hashable, Fit] = {}
            for derivative in derivatives:
                for label in derivative.labels:
                    best[label] = min(derivative.fit, best.get(label, derivative.fit))
            meaning = self._meaning(cast("dict[Label, Fit]", best)) if best else None
            expects = self._expected(_NO_HEADS.union(*[each.heads for each in derivatives]))
            state = self._states[derivatives] = _State(derivatives, expects, meaning)
            self._cached += 6 + len(derivatives) // 2
        return state

    def _expected(self, key: _Heads) -> frozenset[str]:
        """Return the symbols of some heads. Sharing the set saves a tenth of the cache's room."""
        expects = self._expects.get(key)
        if expects is None:
            expects = self._expects[key] = frozenset({_FILLER}).union(*map(symbols_of, key))
            self._cached += 4 + len(expects) // 2
        return expects

    def _derivative(self, steps: Steps, fit: Fit) -> _Derivative:
        derivative = self._derivatives.get((steps, fit))
        if derivative is None:
            if len(self._derivatives) >= _MAX_DERIVATIVES:
                self._derivatives = {}
                self._forget()
            derivative = self._derivatives[steps, fit] = _Derivative(steps, fit)
        return derivative

    def _advance(
        self, derivatives: Iterable[_Derivative], named: Collection[str], passing: Fit
    ) -> _Derivatives:
        if passing is Fit.WRAPPED:
            exact = (each for each in derivatives if each.fit is Fit.EXACT)
            return frozenset(self._derivative(each.steps, passing) for each in exact)
        following: list[_Derivative] = []
        is_filler = _FILLER in named
        for derivative in derivatives:
            if is_filler and derivative.has_gap:
                following += derivative.next.get(_FILLER) or self._take(derivative, _FILLER)
            if passing and derivative.has_gap:
                following += derivative.next.get(passing) or self._take(derivative, passing)
            for symbol in named:
                for head in derivative.named:
                    if symbol in head:
                        following += derivative.next.get(symbol) or self._take(derivative, symbol)
        return frozenset(following)

    def _take(self, derivative: _Derivative, key: str | Fit) -> tuple[_Derivative, ...]:
        """Work out what remains after a symbol, or after a gap has taken a word."""
        symbol = ANY_WORD if isinstance(key, Fit) else key
        passed = Fit.GAPPED if key == _FILLER else key
        fit = max(derivative.fit, passed) if isinstance(passed, Fit) else derivative.fit
        derivative.next[key] = tuple(
            self._derivative(steps, fit) for steps in _after(derivative.steps, symbol)
        )
        return derivative.next[key]


def _after(steps: Steps, symbol: str) -> Iterator[Steps]:
    """Yield what may remain of `steps` after a word."""
    for index, step in enumerate(steps):
        if isinstance(step, int):
            if symbol == ANY_WORD:
                rest = steps[index + 1 :]
                yield (step - 1, *rest) if step > 1 else rest
            elif symbol == _FILLER:
                yield steps[index:]
        elif isinstance(step, Choice):
            for option in step.by_symbol.get(ANY_WORD if symbol == _FILLER else symbol, ()):
                for rest in _after(option, symbol):
                    yield rest + steps[index + 1 :]
            if not step.optional:
                return
        else:
            if step == symbol:
                yield steps[index + 1 :]
            return
