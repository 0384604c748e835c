"""What `general` makes of a case: the basis of its own answer, and of every answer's triage."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from workup.assessment import FindingRef, Mention, Urgency
from workup.general.matches import Match, Presentation
from workup.general.network import NO_PARENT, URGENCIES, Network
from workup.model.arrays import Floats, Floats32
from workup.model.schema import Diagnosis, Schema

_STATUSES = {"past": "historical", "family": "other_person"}


class Conditions:
    """The network's conditions by id, family, urgency and ICD-10 category."""

    def __init__(self, schema: Schema, network: Network) -> None:
        self.schema = schema
        self.columns = {diagnosis.id: d for d, diagnosis in enumerate(schema.diagnoses)}
        self.categories = tuple(str(diagnosis.icd10)[:3] for diagnosis in schema.diagnoses)
        self.urgencies: list[Urgency] = [URGENCIES[place] for place in network.urgencies]
        self.by_urgency = {
            u: np.flatnonzero(network.urgencies == n) for n, u in enumerate(URGENCIES)
        }
        self.heads = [d if p == NO_PARENT else p for d, p in enumerate(network.parents.tolist())]
        """Each condition's parent, or itself."""
        self.subtypes: dict[int, list[int]] = defaultdict(list)
        for condition, head in enumerate(self.heads):
            if head != condition:
                self.subtypes[head].append(condition)
        self._rule_out = network.rule_out

    def group(self, condition: int) -> list[int]:
        """Return a condition and its subtypes."""
        return [condition, *self.subtypes.get(condition, ())]

    def rule_out(self, condition: int) -> list[FindingRef]:
        """Return the findings whose absence would tell against a condition."""
        rows = self._rule_out[self._rule_out[:, 1] == condition, 0]
        return [
            FindingRef(id=f.id, name=f.name) for f in map(self.schema.findings.__getitem__, rows)
        ]


@dataclass(frozen=True)
class Differential:
    """The posterior over the conditions, with what it was worked out from."""

    conditions: Conditions
    presentation: Presentation
    logits: Floats
    """(D,)"""
    contributions: Floats32
    """(matches, D): what each match adds to the logits."""
    posterior: Floats
    """(D,): the probabilities, given that the diagnosis is one of the conditions."""
    unlisted: float
    is_informed: bool
    """Whether the case gives any complaint, sign or abnormal result."""

    @property
    def probabilities(self) -> Floats:
        """(D,): with `unlisted`, they sum to 1."""
        return self.posterior * (1 - self.unlisted)

    def group(self, condition: str) -> Sequence[int]:
        """Return a condition and its subtypes, or nothing if this version of the model lacks it."""
        column = self.conditions.columns.get(condition)
        return [] if column is None else self.conditions.group(column)

    def of_urgency(self, urgency: str) -> Sequence[int]:
        """Return the conditions of one urgency."""
        return self.conditions.by_urgency[urgency]  # type: ignore[index,return-value]

    def total(
        self, conditions: Sequence[int], most: int
    ) -> tuple[float, list[tuple[Diagnosis, float]]]:
        """Return some conditions' share of the posterior, and the `most` likeliest of them."""
        shares, diagnoses = self.posterior[conditions], self.conditions.schema.diagnoses
        places = np.flatnonzero(shares >= shares.max(initial=0) / 10)
        leaders = places[np.argsort(-shares[places])[:most]]
        listed = 1 - self.unlisted
        return float(shares.sum()), [
            (diagnoses[conditions[p]], shares[p] * listed) for p in leaders
        ]

    def present(self) -> set[str]:
        """Return the ids of the findings that the case plainly affirms."""
        findings, matches = self.conditions.schema.findings, self.presentation.matches
        return {
            findings[c.target].id for c in matches if (c.route, c.state) == ("listed", "present")
        }

    def overlaps(self) -> Iterator[Mention]:
        """Yield the findings that were matched by their words, in any order."""
        findings = len(self.conditions.schema.findings)
        matches = self.presentation.matches
        return (self.mention(c) for c in matches if c.route == "overlap" and c.target < findings)

    def mention(self, match: Match) -> Mention:
        """Restate a soft match as a mention. It is never surer than `uncertain`."""
        passage, (start, end) = self.presentation.clauses.passage(match.clause), match.span
        return Mention.model_validate(
            {
                "section": match.source,
                "start": start,
                "end": end,
                "text": passage.text[start - passage.start : end - passage.start],
                "concept": self.conditions.schema.findings[match.target].id,
                "status": _STATUSES.get(match.state, "uncertain"),
                "strength": round(match.strength, 3),
            }
        )
