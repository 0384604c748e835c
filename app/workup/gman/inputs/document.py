"""A case as arrays: its text unit by unit, its findings and its patient.

A unit is a word or, for the extended design, a Chinese character. That design also reads a
finding that is denied, supposed or somebody else's as one symbol in place of its words, so that
"no fever" shares no feature with "fever".
"""

import bisect
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import Self, get_args

import numpy as np

from workup.assessment import Mention
from workup.case import SECTION_NAMES, Sex
from workup.gman.inputs.findings import Assertion, FindingGroup, group_findings
from workup.gman.inputs.vocabulary import key
from workup.model.arrays import Ints
from workup.model.observation import Observation, Observer
from workup.model.shown import shown
from workup.text.person import ADULT_AGE, Person, read_person
from workup.text.reading import Passage
from workup.text.spotting import UNKNOWN
from workup.text.tokens import tokenize

TABLE = "findings"
SECTIONS = (*SECTION_NAMES, TABLE)
_NOT_THE_PATIENTS = ("absent", "hypothetical", "other_person")
_CURRENT = ("present", "uncertain")
_SYMBOL = "\0"
"""Starts a word that no text can hold."""
_STEM_LENGTH = 6
_AGE_BANDS = (0.25, 1, 3, 6, 12, ADULT_AGE, 30, 45, 60, 75)
_SEXES = get_args(Sex)
TRAITS = len(_AGE_BANDS) + 1 + len(_SEXES)
"""How many age bands and sexes there are."""


@dataclass(slots=True)
class Word:
    """A word as the model reads it, and where in a passage it stands, if anywhere."""

    reads: str
    passage: Passage | None = None
    start: int = 0
    end: int = 0

    @property
    def text(self) -> str:
        """The word as it was sent."""
        passage = self.passage
        return (
            passage.text[self.start - passage.start : self.end - passage.start] if passage else ""
        )


@dataclass(frozen=True)
class Document:
    """One case. Each array has one entry for each unit of its text."""

    units: Ints
    stems: Ints
    """The Chinese word that the unit is part of, or the first letters of any other."""
    sections: Ints
    """Places in `SECTIONS`."""
    owners: Ints
    """Places in `words`."""
    words: Sequence[Word]
    groups: Sequence[tuple[FindingGroup, list[int]]]
    """Each with the places of its words."""
    concepts: Sequence[str]
    """The core findings that the text affirms or suspects, whether or not the model has them."""
    person: Person

    @property
    def traits(self) -> list[int]:
        """The numbers of the patient's age band and sex, where they are known."""
        age, sex = self.person.typical_age, self.person.sex
        band = [] if age is None else [bisect.bisect_right(_AGE_BANDS, age)]
        return band + ([len(_AGE_BANDS) + 1 + _SEXES.index(sex)] if sex else [])

    @cached_property
    def affirmed(self) -> list[str]:
        """The nodes of the findings that are present."""
        return _nodes(assertion for assertion in self.assertions() if not assertion.denied)

    @cached_property
    def denied(self) -> list[str]:
        """The nodes of the findings that are denied and nowhere affirmed."""
        present = set(self.affirmed)
        return _nodes(f for f in self.assertions() if f.denied and f.finding.id not in present)

    def without(self, place: int) -> Self:
        """Return the document that is left when one group, words and all, is taken away."""
        gone = np.zeros(len(self.words), dtype=bool)
        gone[self.groups[place][1]] = True
        kept = ~gone[self.owners]
        return replace(
            self,
            units=self.units[kept],
            stems=self.stems[kept],
            sections=self.sections[kept],
            owners=self.owners[kept],
            groups=[*self.groups[:place], *self.groups[place + 1 :]],
        )

    def assertions(self) -> Iterator[Assertion]:
        """Yield all that the table and the text say or imply of the model's findings."""
        return (assertion for group, _ in self.groups for assertion in group.implied)


def _nodes(assertions: Iterable[Assertion]) -> list[str]:
    return sorted({node for assertion in assertions for node in assertion.nodes})


def make_document(observation: Observation, observer: Observer, *, extended: bool) -> Document:
    """Lay out the passages one after another, then the names of the findings in the table."""
    known = shown(observation.reading, observation.statements, observer.statements.reader)
    reading = replace(observation.reading, mentions=tuple(known))
    groups, overruled = group_findings(observation, observer)
    words: list[Word] = []
    sections: list[int] = []
    places: dict[int, range] = {}
    for passage, mentions in _with_mentions(reading.passages, reading.mentions):
        section = passage.section or "present_illness"
        words += [Word(_SYMBOL + section)] if extended else []
        own = list(_words(passage, mentions if extended else ()))
        starts, ends = [word.start for word in own], [word.end for word in own]
        for mention in mentions:
            first = bisect.bisect_right(ends, mention.start)
            last = bisect.bisect_left(starts, mention.end)
            places[id(mention)] = range(len(words) + first, len(words) + last)
        words += own
        sections += [SECTIONS.index(section)] * (len(words) - len(sections))

    for mention in reading.mentions:
        if extended and mention.status in _NOT_THE_PATIENTS:
            symbol = f"{_SYMBOL}{mention.status} {mention.concept}"
            _overwrite([words[place] for place in places[id(mention)]], symbol)
    for mention in overruled:
        _overwrite([words[place] for place in places[id(mention)]], "")

    placed = []
    for group in groups:
        names = [] if group.mentions or group.assertion.denied else _name(group.assertion)
        mentioned = (places[id(mention)] for mention in group.mentions)
        placed.append((group, [*chain(*mentioned), *range(len(words), len(words) + len(names))]))
        words += names
    sections += [SECTIONS.index(TABLE)] * (len(words) - len(sections))

    keys = [_keys(word.reads, extended) for word in words]
    owners = np.repeat(np.arange(len(words)), np.array([len(k[0]) for k in keys], dtype=np.int64))
    core = shown(reading, (), observer.statements.reader)
    text = "\n".join(passage.text for passage in reading.passages) if extended else ""
    return Document(
        units=np.fromiter(chain.from_iterable(units for units, _ in keys), np.int64),
        stems=np.array([stem for _, stem in keys], dtype=np.int64)[owners],
        sections=np.array(sections, dtype=np.int64)[owners],
        owners=owners,
        words=words,
        groups=placed,
        concepts=sorted({m.concept for m in core if m.status in _CURRENT} - {UNKNOWN}),
        person=read_person(text).overruled_by(observation.patient),
    )


def _with_mentions(
    passages: Sequence[Passage], mentions: Sequence[Mention]
) -> Iterator[tuple[Passage, list[Mention]]]:
    """Pair each passage with the mentions that start in it."""
    ordered = sorted(mentions, key=lambda mention: (mention.section, mention.start))
    starts = [(mention.section, mention.start) for mention in ordered]
    for passage in passages:
        first = bisect.bisect_left(starts, (passage.field, passage.start))
        last = bisect.bisect_left(starts, (passage.field, passage.start + len(passage.text)))
        yield passage, ordered[first:last]


def _words(passage: Passage, mentions: Sequence[Mention]) -> Iterator[Word]:
    """Split a passage into words, none of which straddles the edge of a mention."""
    text, offset = passage.text, passage.start
    edges = {edge - offset for mention in mentions for edge in (mention.start, mention.end)}
    for token in tokenize(text):
        inside = range(token.start + 1, token.end)
        if edges.isdisjoint(inside):
            yield Word(token.text, passage, offset + token.start, offset + token.end)
        else:
            for start, end in pairwise(
                [token.start, *filter(edges.__contains__, inside), token.end]
            ):
                yield Word(text[start:end], passage, offset + start, offset + end)


def _overwrite(words: Sequence[Word], reads: str) -> None:
    """Let the first of the words stand for them all, and read as `reads`."""
    for word in words:
        word.reads = ""
    if words:
        words[0].reads, words[0].end = reads, words[-1].end


def _name(assertion: Assertion) -> list[Word]:
    """Spell a tabular finding out, so that it counts as it would in the text."""
    finding = assertion.finding
    values = [value.name for value in finding.values if value.id in assertion.values]
    plain = assertion.nodes == (finding.id,)
    text = " ".join([finding.name, *([] if plain else values), ","])
    return [Word(token.text) for token in tokenize(text)]


@lru_cache(maxsize=1 << 14)
def _keys(word: str, extended: bool) -> tuple[tuple[int, ...], int]:
    """Return the keys of a word's units, and that of its stem."""
    word = unicodedata.normalize("NFKC", word).casefold()
    if not word:
        return (), 0
    if not extended or word.startswith(_SYMBOL):
        return (key(word),), key(word)
    if unicodedata.east_asian_width(word[0]) == "W":
        return tuple(map(key, word)), key(f"{word}-")
    stem = word.partition(".")[0] if word[0].isdigit() else word[:_STEM_LENGTH]
    return (key(word),), key(f"{stem}-")
