"""A case as a table model takes it: a state for each column, and the terms of its text."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import get_args

import numpy as np

from workup.case import Sex
from workup.gman.inputs.vocabulary import key
from workup.model.arrays import Ints
from workup.model.clauses import Clauses
from workup.model.explanation import Clue, Occlusion, given_clues, stated_clue
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.model.shown import shown
from workup.model.statements import settle
from workup.model.table import band_names, fold
from workup.text.reader import Reader
from workup.text.spotting import UNKNOWN
from workup.text.tokens import tokenize

MISSING = -1
_AGE, _SEX = "patient.age", "patient.sex"
_SEXES = get_args(Sex)
_STEM_LENGTH = 4
_AFFIRMED = ("present", "uncertain", "historical")


@dataclass(frozen=True, slots=True)
class Row:
    """One case."""

    states: Ints
    """(columns,): each one's place among its values, or `MISSING`."""
    terms: Ints
    """The distinct keys of its words, of the findings that they name, and of listed values."""


@dataclass(frozen=True, slots=True)
class Described:
    """What a case says, in parts that can be taken away."""

    values: Mapping[str, Sequence[str]]
    """By column."""
    terms: Mapping[frozenset[str], list[int]]
    """By the findings that their clause speaks of."""
    occlusion: Occlusion


class Columns:
    """The columns of a model: its findings that take one value, then the age and the sex."""

    def __init__(self, schema: Schema, ages: Sequence[float], reader: Reader) -> None:
        self._ages, self._reader = ages, reader
        single = [finding for finding in schema.findings if not finding.multiple]
        self._values = {f.id: [value.id for value in f.values] for f in single}
        self._values |= {_AGE: band_names(ages or [0]), _SEX: list(_SEXES)}
        self.places = {name: place for place, name in enumerate(self._values)}
        self.sizes = np.array([len(values) for values in self._values.values()])
        self.starts = np.cumsum(self.sizes) - self.sizes
        """Where each column's states lie among those of all."""
        self.ordered = [bool(finding.bands) for finding in single] + [True, False]

    def describe(self, observation: Observation) -> Described:
        """Gather what the table, the patient and the text say."""
        patient = dict(self._patient(observation))
        stated = {
            name: statements
            for name, statements in settle(observation.statements).items()
            if name not in observation.table and len(statements[0].values) == 1
        }
        values = {name: own[0].values for name, own in stated.items()} | observation.table | patient
        clues = [*given_clues(observation, patient.items()), *map(stated_clue, stated.values())]
        clauses = Clauses(observation.reading)
        named = {clue.finding: clue for clue in clues}
        carried, terms = self._text(observation, clauses, named)
        for name in values.keys() - self.places.keys():
            terms.setdefault(frozenset({name}), []).extend(key(f"{name}={v}") for v in values[name])
        return Described(values, terms, Occlusion(list(named.values()), clauses, carried))

    def row(self, described: Described, hidden: frozenset[str] = frozenset()) -> Row:
        """Lay out a case, as if it said nothing of the `hidden` findings."""
        states = np.full(len(self.places), MISSING)
        for name, values in described.values.items():
            if name in self.places and name not in hidden:
                states[self.places[name]] = self._values[name].index(values[0])
        kept = (keys for names, keys in described.terms.items() if names.isdisjoint(hidden))
        return Row(states, np.array(sorted(set(chain.from_iterable(kept))), np.int64))

    def _patient(self, observation: Observation) -> Iterator[tuple[str, tuple[str, ...]]]:
        patient = observation.patient
        if patient.age is not None and self._ages:
            yield _AGE, (self._values[_AGE][bisect_right(self._ages, patient.age)],)
        if patient.sex:
            yield _SEX, (patient.sex,)

    def _text(
        self, observation: Observation, clauses: Clauses, clues: dict[str, Clue]
    ) -> tuple[dict[int, frozenset[str]], dict[frozenset[str], list[int]]]:
        """Return each clause's findings and terms. A denied finding leaves none of its words."""
        numbers = range(len(clauses.texts))
        names: list[set[str]] = [set() for _ in numbers]
        words: list[list[str]] = [[] for _ in numbers]
        mentions = shown(observation.reading, observation.statements, self._reader)
        for mention in mentions:
            if mention.concept != UNKNOWN:
                clause, is_affirmed = clauses.holding(mention), mention.status in _AFFIRMED
                implied = self._reader.broader(mention.concept) if is_affirmed else ()
                words[clause] += [f"\0{mention.status} {c}" for c in (mention.concept, *implied)]
                names[clause].add(mention.concept)
                name = self._reader.name(mention.concept, "en")
                clue = Clue(mention.concept, mention.status, mention.section, name)
                clues.setdefault(mention.concept, clue)
        for statement in observation.statements:
            names[clauses.holding(statement.mention)].add(statement.finding.id)
        unsaid = [mention for mention in mentions if mention.status not in _AFFIRMED]
        carried, terms = {}, dict[frozenset[str], list[int]]()
        for clause, text in enumerate(clauses.without(numbers, unsaid)):
            part = "past " if clauses.passage(clause).section == "past_history" else ""
            carried[clause] = frozenset(names[clause] or {f"\0{clause}"})
            own = terms.setdefault(carried[clause], [])
            own += [key(part + term) for term in (*words[clause], *_terms(text))]
        return carried, terms


def _terms(text: str) -> list[str]:
    words = [token.text for token in tokenize(fold(text)) if token.text.isalnum()]
    stems = (f"{word[:_STEM_LENGTH]}-" for word in words)
    return [*words, *stems, *map(" ".join, pairwise(words))]
