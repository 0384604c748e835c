"""Evidence and highlights by occlusion: taking findings away and inferring again.

    effect(f, d) = log-odds(d | case) - log-odds(d | case without f)

A finding is taken away wherever the case gives it. Otherwise a fact stated twice, or both in the
table and in the note, would seem not to matter.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from workup.assessment import Evidence, Highlight
from workup.model.arrays import Floats, descending, sigmoid
from workup.model.clauses import Clauses
from workup.model.observation import Observation
from workup.model.schema import Diagnosis
from workup.model.statements import Statement

LEADING = 5
"""Diagnoses that get evidence."""
MOST_EVIDENCE = 12
MOST_HIGHLIGHTS = 50
_MOST_OCCLUDED = 200
_LEAST_EFFECT = 1e-6
_LEAST_WEIGHT = 0.02
_MOST_VALUES_LISTED = 3

Hidden = Sequence[frozenset[str]]
"""Sets of findings to take away, one set at a time."""


class Clue(NamedTuple):
    """What a case says of one finding, and where."""

    finding: str
    value: str
    source: str
    name: str | None = None


def rank_evidence(
    clues: Sequence[Clue],
    diagnoses: Sequence[Diagnosis],
    log_odds: Floats,
    least: float = _LEAST_EFFECT,
    most: int | None = MOST_EVIDENCE,
) -> dict[str, list[Evidence]]:
    """List the clues with the largest effects on each of the leading diagnoses.

    Args:
        clues: What was taken away.
        diagnoses: All that were scored.
        log_odds: (1 + clues, diagnoses): of the whole case, and then without each clue.
        least: The smallest effect to list.
        most: How many clues to list for a diagnosis, if not all.
    """
    effects = (log_odds[0] - log_odds[1:]).T
    return {
        diagnoses[diagnosis].id: [
            Evidence(**clues[clue]._asdict(), effect=effects[diagnosis, clue])
            for clue in descending(np.abs(effects[diagnosis]))[:most]
            if abs(effects[diagnosis, clue]) >= least
        ]
        for diagnosis in descending(log_odds[0])[:LEADING]
    }


@dataclass(frozen=True)
class Occlusion:
    """What can be taken away from one case: its findings, and the clauses that speak of them."""

    clues: Sequence[Clue]
    clauses: Clauses
    carried: Mapping[int, frozenset[str]]
    """The findings that each clause speaks of, by clause number."""

    @classmethod
    def of(
        cls,
        observation: Observation,
        stated: Mapping[str, Sequence[Statement]],
        patient: Iterable[tuple[str, Sequence[str]]] = (),
    ) -> Self:
        """Gather the table, the `stated` findings that it leaves open, and any of the patient's."""
        clauses, standing = Clauses(observation.reading), standing_values(observation, stated)
        clues = [*given_clues(observation, patient), *map(stated_clue, stated.values())]
        return cls(clues, clauses, carried_by(clauses, observation.statements, standing))

    def explain(
        self,
        diagnoses: Sequence[Diagnosis],
        log_odds_without: Callable[[Hidden], Floats],
        least: float = _LEAST_EFFECT,
    ) -> tuple[dict[str, list[Evidence]], list[Highlight]]:
        """Return the evidence by diagnosis, and the highlights.

        `log_odds_without` scores the case once for each set of findings: (sets, diagnoses).
        A clause weighs Σ_d P(d | case) · max(effect(its findings, d), 0), scaled to at most 1.
        """
        alone = [frozenset({clue.finding}) for clue in self.clues]
        together = list(dict.fromkeys(self.carried.values()))[:_MOST_OCCLUDED]
        hidden = list(dict.fromkeys([frozenset[str](), *alone, *together]))
        log_odds = log_odds_without(hidden)
        support = np.maximum(log_odds[0] - log_odds - _LEAST_EFFECT, 0) @ sigmoid(log_odds[0])
        return (
            rank_evidence(self.clues, diagnoses, log_odds[: 1 + len(alone)], least),
            self._highlights(dict(zip(hidden, support.tolist(), strict=True))),
        )

    def _highlights(self, support: Mapping[frozenset[str], float]) -> list[Highlight]:
        scores = {clause: support.get(findings, 0) for clause, findings in self.carried.items()}
        most = max(scores.values(), default=0)
        strongest = sorted(scores, key=lambda clause: (-scores[clause], clause))[:MOST_HIGHLIGHTS]
        return [
            self.clauses.highlight(clause, scores[clause] / most)
            for clause in strongest
            if scores[clause] > _LEAST_WEIGHT * most
        ]


def given_clues(
    observation: Observation, patient: Iterable[tuple[str, Sequence[str]]]
) -> Iterator[Clue]:
    """List what the table gives, and the `(finding, values)` that the age and sex decide."""
    for finding, values in observation.table.items():
        yield Clue(finding, ", ".join(values), "findings")
    for node, (state,) in patient:
        yield Clue(node, state, "patient")


def stated_clue(statements: Sequence[Statement]) -> Clue:
    """Sum up the settled statements about one finding."""
    values = dict.fromkeys(
        " or ".join(s.values) if len(s.values) <= _MOST_VALUES_LISTED else s.mention.concept
        for s in statements
    )
    return Clue(statements[0].finding.id, ", ".join(values), statements[0].mention.section)


def carried_by(
    clauses: Clauses, statements: Iterable[Statement], standing: Mapping[str, Iterable[str]]
) -> dict[int, frozenset[str]]:
    """Find the findings whose `standing` values each clause agrees with."""
    carried: dict[int, frozenset[str]] = {}
    for statement in statements:
        if not set(statement.values).isdisjoint(standing.get(statement.finding.id, ())):
            clause = clauses.holding(statement.mention)
            carried[clause] = carried.get(clause, frozenset()) | {statement.finding.id}
    return carried


def standing_values(
    observation: Observation, settled: Mapping[str, Sequence[Statement]]
) -> dict[str, tuple[str, ...]]:
    """Return the values that count for each finding: the table's, or else the text's."""
    stated = {
        finding: tuple(value for statement in statements for value in statement.values)
        for finding, statements in settled.items()
    }
    return stated | observation.table
