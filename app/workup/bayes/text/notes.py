"""A note as the text kinds see it: statements, embeddings, and what is left without some of it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from workup.bayes.text.findings import NoteFindings
from workup.model.arrays import Floats, Mask
from workup.model.clauses import Clauses
from workup.model.explanation import (
    Clue,
    Hidden,
    carried_by,
    standing_values,
    stated_clue,
)
from workup.model.observation import Observation
from workup.model.shown import shown
from workup.model.statements import settle

_MOST_RUNS = 16
"""Clauses that speak of no finding are occluded in at most this many runs of neighbours."""
_NOT_THE_VISIT = ("past_history", "supplementary_exam")


class Note:
    """One case's text. An `Embedder` fills in `embedded`, `vectors` and `detections`."""

    def __init__(self, findings: NoteFindings, observation: Observation) -> None:
        self.findings = findings
        self.observation = observation
        self.clauses = Clauses(observation.reading)
        self.statements = findings.statements(observation)
        self.mentions = shown(observation.reading, self.statements, findings.reader)
        self.stated = settle(self.statements)
        self.embedded: list[int] = []
        """The clauses that the embedding rests on."""
        self.vectors: Floats = np.empty((0, 0))
        self.detections: dict[str, tuple[int, float]] = {}
        """By finding that the reader missed: the clause most like it, and how much, up to 1."""

    @property
    def describes_visit(self) -> bool:
        """Whether there is text in which a finding would have been named, had there been one.

        Only then does silence count. Past history, test results, bare punctuation and text in
        another language leave every finding unknown.
        """
        if self.statements or self.detections:
            return True
        return self.observation.reading.language == self.findings.language and any(
            self.clauses.passage(clause).section not in _NOT_THE_VISIT
            for clause in range(len(self.clauses.texts))
        )

    @cached_property
    def carried(self) -> dict[int, frozenset[str]]:
        """The findings that each clause speaks of; for any other, a name for its run."""
        standing = standing_values(self.observation, self.stated)
        carried = carried_by(self.clauses, self.statements, standing)
        for finding, (clause, _) in self.detections.items():
            if finding not in standing:
                carried[clause] = carried.get(clause, frozenset()) | {finding}
        others = [clause for clause in self.embedded if clause not in carried]
        for place, clause in enumerate(others):
            carried[clause] = frozenset({f"\0{place * _MOST_RUNS // len(others)}"})
        return carried

    def clues(self) -> list[Clue]:
        """List what the text says of the findings that the table leaves open."""
        clues = [stated_clue(statements) for statements in self.stated.values()]
        for finding, (clause, _) in self.detections.items():
            values = self.findings.nodes[self.findings.index[finding]].finding().present
            clues.append(Clue(finding, " or ".join(values), self.clauses.passage(clause).field))
        return [clue for clue in clues if clue.finding not in self.observation.table]

    def remaining(self, hidden: Hidden) -> Mask:
        """Tell which `embedded` clauses are left without each set of findings."""
        groups: dict[frozenset[str], int] = {}
        members = [groups.setdefault(self.carried[clause], len(groups)) for clause in self.embedded]
        left = [[names.isdisjoint(group) for group in groups] for names in hidden]
        return np.array(left, bool).reshape(len(hidden), len(groups))[:, members]


@dataclass(frozen=True)
class Features:
    """Rows of notes, as numbers."""

    has_text: Mask
    """(rows, 1): whether the note `describes_visit`."""
    stated: Floats
    """(rows, states of all findings): 1 for each value that the reader's statements allow."""
    detections: Floats
    """(rows, findings)"""
    embedding: Floats
    """(rows, width)"""

    def __getitem__(self, rows: slice) -> "Features":
        return Features(
            self.has_text[rows], self.stated[rows], self.detections[rows], self.embedding[rows]
        )


class Embedder(ABC):
    """Embeds notes, and turns them into features."""

    def __init__(self, findings: NoteFindings) -> None:
        self.findings = findings

    @abstractmethod
    def read(self, observation: Observation) -> Note:
        """Embed one case's text. The result depends on no other case."""

    @abstractmethod
    def _pool(self, note: Note, remaining: Mask) -> Floats:
        """Return a vector for each row of `remaining`, which picks among the embedded clauses."""

    def features(self, notes: Sequence[Note]) -> Features:
        """Return a row for each note."""
        findings = self.findings
        stated = np.zeros((len(notes), findings.width))
        detections = np.zeros((len(notes), len(findings.nodes)))
        for row, note in enumerate(notes):
            for statement in chain.from_iterable(note.stated.values()):
                for value in statement.values:
                    stated[row, findings.column[statement.finding.id, value]] = 1
            for finding, (_, strength) in note.detections.items():
                detections[row, findings.index[finding]] = strength
        return Features(
            np.array([[note.describes_visit] for note in notes]),
            stated,
            detections,
            np.array([note.vectors.sum(0) / max(len(note.vectors), 1) for note in notes]),
        )

    def without(self, note: Note, whole: Features, hidden: Hidden) -> Features:
        """Return a row for each set of findings, as if the note had not spoken of them."""
        kept = np.ones((len(hidden), len(self.findings.nodes)))
        for row, names in enumerate(hidden):
            kept[row, [self.findings.index[f] for f in names if f in self.findings.index]] = 0
        return Features(
            whole.has_text.repeat(len(hidden), axis=0),
            whole.stated * kept[:, self.findings.owner],
            whole.detections * kept,
            self._pool(note, note.remaining(hidden)),
        )
