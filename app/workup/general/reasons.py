"""Why a differential is as it is, in the terms that every kind of model shares."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from workup.assessment import Evidence, FindingRef, Highlight, Mention, NextFinding
from workup.general.differential import Differential
from workup.general.matches import NO_CLAUSE, Match
from workup.general.network import KINDS
from workup.general.scoring import Scorer, is_sure
from workup.model.arrays import Floats, descending, log_odds
from workup.model.explanation import LEADING, Clue, Hidden, Occlusion
from workup.model.questions import binary_information, most_informative

LISTED = 10
"""Conditions in an answer, unless the case asks for another number."""
_MOST_OF_A_FAMILY = 2
_RIVALS = 60
"""Only so many of the likeliest conditions are weighed for reasons and questions."""
_LEAST_CONTRIBUTION = 0.1
_LEAST_SHOWN = 0.4
"""A soft match is named only if it adds this much to a leading condition's logit."""
_MOST_SOFT_MENTIONS = 12
_MOST_UNEXPLAINED = 5
_WAYS = {"symptom": "question", "history": "question", "sign": "examination", "test": "test"}
_EASE = {"symptom": 1.0, "history": 0.8, "sign": 0.9, "test": 0.6}
"""A finding's information counts for less in the ranking, the harder it is to come by."""
_VALUES = {"present": "yes", "absent": "no"}


def shortlist(differential: Differential, top: int | None) -> list[int]:
    """Return the likeliest conditions. In a short list, no family takes more than two places."""
    order = descending(differential.posterior)
    if top and top > LISTED:
        return order[:top]
    heads, taken, listed = differential.conditions.heads, Counter[int](), []
    for condition in order:
        taken[heads[condition]] += 1
        if taken[heads[condition]] <= _MOST_OF_A_FAMILY:
            listed.append(condition)
        if len(listed) == (top or LISTED):
            break
    return listed


class Reasons:
    """Explains one differential."""

    def __init__(self, differential: Differential, scorer: Scorer) -> None:
        self._differential, self._tables = differential, scorer.likelihoods
        self._kinds = scorer.network.kinds
        self._schema, self._matches = (
            differential.conditions.schema,
            differential.presentation.matches,
        )
        self._rivals = np.argsort(-differential.logits, kind="stable")[:_RIVALS]
        self._contributions = differential.contributions[:, self._rivals]

    def soft_mentions(self) -> list[Mention]:
        """Return the soft matches that do most for the leading conditions, in text order."""
        support = self._contributions[:, :LEADING].max(1, initial=0)
        chosen = [
            number
            for number in descending(support)
            if support[number] >= _LEAST_SHOWN
            and self._matches[number].route != "listed"
            and is_sure(self._matches[number])
            and self._matches[number].target < len(self._schema.findings)
        ]
        return [
            self._differential.mention(self._matches[n])
            for n in sorted(chosen[:_MOST_SOFT_MENTIONS])
        ]

    def details(self, listed: Sequence[int], *, explain: bool) -> dict[str, dict[str, Any]]:
        """Give each listed condition its urgency and family, and what it leaves unexplained."""
        conditions, diagnoses = self._differential.conditions, self._schema.diagnoses
        probabilities, details = self._differential.probabilities, {}
        for rank, condition in enumerate(listed):
            head = conditions.heads[condition]
            family = conditions.group(head)
            details[diagnoses[condition].id] = {
                "urgency": conditions.urgencies[condition],
                "parent": diagnoses[head].id if head != condition else None,
                "group_probability": probabilities[family].sum() if len(family) > 1 else None,
                "unexplained": self._unexplained(condition) if explain and rank < LISTED else [],
            }
        return details

    def explain(self) -> tuple[dict[str, list[Evidence]], list[Highlight]]:
        """Return the evidence and highlights, by taking each finding's contribution away."""
        support = np.abs(self._contributions[:, :LEADING]).max(1, initial=0)
        clues: dict[str, Clue] = {}
        numbers, carried = defaultdict(list), defaultdict(set)
        for number in descending(support):
            match = self._matches[number]
            if match.route != "listed" and support[number] < _LEAST_CONTRIBUTION:
                continue
            key = (
                f"clause:{match.clause}"  # A faint likeness marks its words, and names no finding.
            )
            if match.route == "listed" or (is_sure(match) and support[number] >= _LEAST_SHOWN):
                described = self._describe(match)
                clues.setdefault(key := described.finding, described)
            numbers[key].append(number)
            if match.clause != NO_CLAUSE:
                carried[match.clause].add(key)
        totals = {finding: self._contributions[own].sum(0) for finding, own in numbers.items()}

        def log_odds_without(hidden: Hidden) -> Floats:
            whole = self._differential.logits[self._rivals]
            logits = np.array([whole - sum(map(totals.__getitem__, each)) for each in hidden])
            return log_odds(logits)

        occlusion = Occlusion(
            list(clues.values()),
            self._differential.presentation.clauses,
            {clause: frozenset(findings) for clause, findings in sorted(carried.items())},
        )
        rivals = [self._schema.diagnoses[condition] for condition in self._rivals]
        return occlusion.explain(rivals, log_odds_without, _LEAST_CONTRIBUTION)

    def next_findings(self) -> list[NextFinding]:
        """Rank the unknown findings by their mutual information with the likeliest conditions."""
        tables, posterior = self._tables, self._differential.posterior[self._rivals]
        stated = [c for c in self._matches if c.route == "listed" and c.state != "family"]
        affirmed = {row for c in stated if c.state != "absent" for row in tables.lineages[c.target]}
        denied = {match.target for match in stated if match.state == "absent"} - affirmed
        rows = [
            row
            for row in tables.findings_of(self._rivals[:LISTED])
            if row not in affirmed and denied.isdisjoint(tables.lineages[row])
        ]
        findings = self._schema.findings
        kinds = {findings[row].id: KINDS[self._kinds[row]] for row in rows}
        likelihoods = tables.probabilities(rows, self._rivals).T
        bits = binary_information(posterior / posterior.sum(), likelihoods)
        ease = np.array([_EASE[kind] for kind in kinds.values()])
        ranked = most_informative((findings[rows[n]], bits[n]) for n in descending(bits * ease))
        return [each.model_copy(update={"kind": _WAYS[kinds[each.id]]}) for each in ranked]

    def _unexplained(self, condition: int) -> list[FindingRef]:
        """List the case's own symptoms, signs and results that a condition has no link to."""
        tables = self._tables
        present = [c for c in self._matches if c.route == "listed" and c.state == "present"]
        explained = [match for match in present if tables.explains(condition, match.target)]
        covered = {(match.source, place) for match in explained for place in range(*match.span)}
        implied = {ancestor for match in present for ancestor in tables.lineages[match.target][1:]}
        settled = implied.union(match.target for match in explained)
        rows = [
            match.target
            for match in present
            if match.target not in settled
            and tables.is_complaint[match.target]
            and covered.isdisjoint((match.source, place) for place in range(*match.span))
        ]
        findings = map(
            self._schema.findings.__getitem__, list(dict.fromkeys(rows))[:_MOST_UNEXPLAINED]
        )
        return [FindingRef(id=finding.id, name=finding.name) for finding in findings]

    def _describe(self, match: Match) -> Clue:
        findings = self._schema.findings
        if match.target >= len(findings):
            named = self._schema.diagnoses[match.target - len(findings)]
            return Clue(f"named:{named.id}", "named", match.source, named.name)
        finding = findings[match.target]
        if match.state == "family":
            return Clue(f"family:{finding.id}", "in a relative", match.source, finding.name)
        value = _VALUES.get(match.state, match.state) if match.route == "listed" else "suggested"
        return Clue(finding.id, value, match.source, finding.name)
