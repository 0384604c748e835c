r"""The pattern language of the lexicons.

    (a|b c)   one of          {name}   a word class        #       any number
    [a|b]     optional        ~3       up to three words   #year   1900 to 2099
    =word     uninflected     WORD     only in capitals    \(      the mark itself

A pattern becomes a tuple of steps, and is never expanded into the wordings that it stands for.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from workup.text.matching.words import LETTERS, Words, fold, spelling, symbols

ANY_WORD = "~"
MAX_GAP = 8
MAX_DEPTH = 20

_PIECE = re.compile(
    rf"\\.|\{{[^{{}}]*\}}|~\d*|#year|=?[{LETTERS}]+(?:'[A-Za-z]+)?|[0-9]+(?:\.[0-9]+)?|\S"
)
_HYPHEN = re.compile(r"(?<=[A-Za-z])-(?=[A-Za-z0-9])|(?<=[0-9#])-(?=[A-Za-z])")
_CLOSERS = {"(": ")", "[": "]"}


class PatternError(ValueError):
    """A pattern is malformed. The lexicon says where."""


@dataclass(frozen=True, slots=True, eq=False)
class End:
    """The last step of a pattern: what a match means."""

    label: Hashable


class Choice:
    """One of several sequences of steps. An empty one makes the choice optional."""

    def __init__(self, options: Iterable["Steps"]) -> None:
        self.options: Sequence[Steps] = tuple(options)
        self.optional: bool = any(map(_is_optional, self.options))

    @cached_property
    def by_symbol(self) -> Mapping[str, Sequence["Steps"]]:
        """The options that can begin with each symbol."""
        index = defaultdict(list)
        for option in self.options:
            for head in heads(option):
                for symbol in symbols_of(head):
                    index[symbol].append(option)
        return dict(index)

    @cached_property
    def labels(self) -> tuple[Hashable, ...]:
        """The labels of the options that need no further word."""
        return tuple(label for option in self.options for label in labels_reached(option))


Step = str | int | Choice | End
"""A word's symbol, a gap of up to so many words, a choice, or the end."""
Steps = tuple[Step, ...]


def labels_reached(steps: Steps) -> Iterator[Hashable]:
    """Yield the label of each pattern that is complete if no further word comes."""
    for step in steps:
        if isinstance(step, End):
            yield step.label
        elif isinstance(step, Choice):
            yield from step.labels
        if not _can_pass(step):
            return


def _can_pass(step: Step) -> bool:
    return isinstance(step, int) or (isinstance(step, Choice) and step.optional)


def _is_optional(steps: Steps) -> bool:
    return not steps or (not isinstance(steps[0], str) and all(map(_can_pass, steps)))


def heads(steps: Steps) -> Iterator[str | Choice]:
    """Yield the steps that could take the next word."""
    for step in steps:
        if not isinstance(step, End):
            yield ANY_WORD if isinstance(step, int) else step
        if not _can_pass(step):
            return


def symbols_of(head: str | Choice) -> Collection[str]:
    """Return the symbols of the words that one of `heads` takes."""
    return head.by_symbol if isinstance(head, Choice) else (head,)


class Trie(Choice):
    """Patterns, each closed by an `End`, whose shared beginnings are matched once."""

    def __init__(self, patterns: Iterable[Steps]) -> None:
        self._patterns, self.optional = tuple(patterns), False

    @cached_property
    def options(self) -> Sequence[Steps]:  # type: ignore[override]
        """The branches, which are worked out when a text first reaches them."""
        by_head = defaultdict(list)
        for steps in self._patterns:
            by_head[steps[0]].append(steps)
        return [
            group[0]
            if len(group) == 1 or isinstance(head, End)
            else (head, Trie([steps[1:] for steps in group]))
            for head, group in by_head.items()
        ]


def literal(text: str) -> Steps:
    """Return the pattern for a plain wording, in which no mark has a special meaning."""
    return tuple(symbols(word)[0] for word in Words.of(fold(text).strip()).words)


class Parser:
    """Parses patterns against word classes, which `definitions` gives by name."""

    def __init__(self, definitions: Callable[[str], Sequence[str] | None]) -> None:
        self._definitions = definitions
        self._steps: dict[str, Step] = {}
        self._choices: dict[tuple[Steps, ...], Choice] = {}
        self._open_classes: list[str] = []

    @property
    def symbols(self) -> set[str]:
        """The symbol of every word that has been parsed."""
        return {step for step in self._steps.values() if isinstance(step, str)}

    def parse(self, pattern: str) -> Steps:
        """Parse a whole term, which must need at least one word."""
        steps = self._parse(pattern)
        if _is_optional(steps):
            raise PatternError("every part of it is optional")
        if isinstance(steps[0], int) or isinstance(steps[-1], int):
            raise PatternError("a gap cannot come first or last")
        return steps

    def word_class(self, name: str) -> Choice:
        """Parse a class."""
        patterns = self._definitions(name)
        if patterns is None:
            raise PatternError(f"there is no class {{{name}}}")
        if name in self._open_classes:
            raise PatternError(f"the class {{{name}}} contains itself")
        self._open_classes.append(name)
        choice = Choice(map(self._parse, patterns))
        self._open_classes.pop()
        return choice

    def _parse(self, pattern: str) -> Steps:
        pattern = fold(pattern)
        pieces = _PIECE.findall(_HYPHEN.sub(" ", pattern) if "-" in pattern else pattern)
        options = self._options(iter(pieces), None, 0)
        if len(options) > 1:
            raise PatternError("put alternatives inside ( ) or [ ]")
        return options[0]

    def _options(self, pieces: Iterator[str], closer: str | None, depth: int) -> list[Steps]:
        if depth > MAX_DEPTH:
            raise PatternError(f"brackets nest more than {MAX_DEPTH} deep")
        options: list[list[Step]] = [[]]
        for piece in pieces:
            if step := self._steps.get(piece):
                options[-1].append(step)
            elif piece == closer:
                break
            elif piece == "|":
                options.append([])
            elif piece in _CLOSERS:
                inner = self._options(pieces, _CLOSERS[piece], depth + 1)
                options[-1].append(self._choice((*inner, ()) if piece == "[" else tuple(inner)))
            else:
                step = self._steps[piece] = self._step(piece)
                options[-1].append(step)
        else:
            if closer:
                raise PatternError(f"a {closer} is missing")
        return list(map(tuple, options))

    def _choice(self, options: tuple[Steps, ...]) -> Choice:
        if options not in self._choices:
            self._choices[options] = Choice(options)
        return self._choices[options]

    def _step(self, piece: str) -> Step:
        if piece in ")]{}":
            raise PatternError(f"a {piece} has no partner; write \\{piece} for the mark itself")
        if piece[0] == "{":
            return self.word_class(piece[1:-1])
        if piece[0] == "~":
            if not 1 <= int(piece[1:] or 0) <= MAX_GAP:
                raise PatternError(f"a gap is written ~1 to ~{MAX_GAP}")
            return int(piece[1:])
        if piece[0] == "=" and len(piece) > 1:
            return "=" + spelling(piece[1:])
        if piece[0] == "#" or (piece[0] == "\\" and len(piece) > 1) or piece.isupper():
            return piece
        return symbols(piece)[0]
