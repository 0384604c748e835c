"""Finds the words that may name a quantity or a specimen, in one pass over a text."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from workup.knowledge.measurements import Quantities, Quantity, Specimen
from workup.knowledge.units import plain
from workup.text.matching.words import fold

Use = Literal["labels", "short", "vague", "within", "pairs", "beside"]
"""The field of a quantity that lists a label, which sets what else the text must show."""
_USES: tuple[Use, ...] = ("labels", "short", "vague", "within", "pairs")
_TRAILING: dict[str, Use] = {"pairs": "pairs", "after": "vague", "beside": "beside"}
_HYPHEN = re.compile(r" ?- ?(?=.)")


@dataclass(slots=True)
class Meaning:
    """All that one wording can stand for."""

    before: dict[str, Use] = field(default_factory=dict)
    """The quantities that it names when the value follows it."""
    after: dict[str, Use] = field(default_factory=dict)
    """Those that it names when it follows the value."""
    heads: str | None = None
    """The specimen of the values that come after it."""
    prefixes: str | None = None
    """The specimen of the value whose label it stands just before."""
    shared_by: set[str] = field(default_factory=set)
    """The specimens other than blood in which it is measured too."""
    other: bool = False
    """Whether it names something outside the registry, such as a fetal heart rate."""


class Label(NamedTuple):
    """A wording found in a text."""

    start: int
    end: int
    meaning: Meaning


class Labels:
    """Every wording of the registry. The longest that fits is taken."""

    def __init__(self, quantities: Quantities) -> None:
        self._meanings: dict[str, Meaning] = {}
        for name, quantity in quantities.items():
            self._add_quantity(name, quantity)
        for name, specimen in quantities.specimens.items():
            self._add_specimen(name, specimen)
        latin = [wording for wording in self._meanings if _is_letter(wording[0])]
        rest = self._meanings.keys() - set(latin)
        # The look-aheads spare most positions a walk along a trie, and the reader 2% of its time.
        firsts = re.escape("".join(sorted({wording[0] for wording in rest})))
        self._pattern = re.compile(
            rf"(?<![a-z])(?=[a-z]){_trie(latin)}|(?=[{firsts}]){_trie(rest)}"
        )

    def find(self, text: str) -> Iterator[Label]:
        """Yield the labels in `plain` text, in order."""
        for match in self._pattern.finditer(text):
            yield Label(
                *match.span(), self._meanings.get(match[0]) or self._meanings[_key(match[0])]
            )

    def _each(self, *wordings: str | None) -> Iterator[Meaning]:
        for wording in filter(None, wordings):
            yield self._meanings.setdefault(_key(plain(fold(wording))), Meaning())

    def _add_quantity(self, name: str, quantity: Quantity) -> None:
        for meaning in self._each(quantity.name, quantity.name_zh):
            meaning.before[name] = "labels"
        for use in _USES:
            for meaning in self._each(*getattr(quantity, use)):
                meaning.before[name] = use
                meaning.shared_by |= {quantity.specimen} if use == "within" else set()
        for source, use in _TRAILING.items():
            for meaning in self._each(*getattr(quantity, source)):
                meaning.after[name] = use

    def _add_specimen(self, name: str, specimen: Specimen) -> None:
        for meaning in self._each(*specimen.headings):
            meaning.heads = name
        for meaning in self._each(*specimen.prefixes):
            meaning.prefixes = name
        for meaning in self._each(*specimen.shares):
            meaning.shared_by.add(name)
        for meaning in self._each(*specimen.others):
            meaning.other = True


def _key(wording: str) -> str:
    """Make a hyphen between words the same as a space."""
    return _HYPHEN.sub(" ", wording)


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"


def _trie(wordings: Iterable[str], previous: str = "") -> str:
    """Write wordings as one pattern that shares their prefixes, and so never backtracks far."""
    branches = []
    for first, group in groupby(sorted(wordings, reverse=True), lambda wording: wording[:1]):
        if first:
            step = "(?: - |[ -])" if first == " " else re.escape(first)
            rests = [wording[1:] for wording in group]
            branches.append(step + _trie(rests, first))
        else:
            branches.append(_boundary(previous))
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _boundary(last: str) -> str:
    return "(?![a-z])" if _is_letter(last) else ""
