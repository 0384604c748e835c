"""A network with its tables, and the posterior that follows from what is known of a case."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from workup.bayes.inference.evidence import HardEvidence, Observed
from workup.bayes.inference.factor_group import FactorGroup, factor_groups
from workup.bayes.inference.junction import Beliefs, Factor
from workup.bayes.inference.structure import Structure
from workup.errors import InputError
from workup.model.arrays import Floats, log_odds, normalised

_MOST_RESCALINGS = 500


@dataclass(frozen=True)
class SoftEvidence:
    """What the text adds to the network for a batch of cases. Keys are node numbers."""

    tables: Mapping[int, Floats] = field(default_factory=dict)
    """(rows, configurations, states), in place of the node's own table."""
    likelihood: Floats | None = None
    """(rows, states of all nodes): virtual evidence, positive, and 1 on an observed node."""
    factors: Sequence[Factor] = ()
    outputs: Mapping[int, Floats] = field(default_factory=dict)
    """(rows, 1 or configurations, states): what each node's text classifiers said, to report."""


class Network:
    """A structure and, for each node, a positive table of shape (configurations, states)."""

    def __init__(self, structure: Structure, tables: Sequence[Floats]) -> None:
        self.structure = structure
        self.tables = tables
        core = (self._family(node, tables[node]) for node in structure.core)
        self.potentials = structure.tree.multiply(structure.tree.blank, core)
        """The product of all tables but the leaves'."""
        self.groups = factor_groups(structure, tables)
        self._group_of = {node: group for group in self.groups for node in group.within}
        self._log_probabilities: dict[Observed, Floats] = {}

    def infer(self, hard: HardEvidence, soft: SoftEvidence) -> "Posterior":
        """Return the exact posterior of each row.

        P(nodes | row) ∝ Π_X P(X | parents(X)) · Π_hard 1[X is in its states] · Π_soft factors
        """
        factors = [*self._factors(hard, soft), *soft.factors]
        beliefs = self.structure.tree.calibrate(self.potentials, factors)
        return Posterior(self, hard, soft, factors, beliefs)

    @cached_property
    def prior(self) -> "Posterior":
        """The posterior when nothing is known."""
        return self.infer(HardEvidence.of([[]]), SoftEvidence())

    def with_priors(self, priors: Floats) -> Self:
        """Scale the odds in the diagnoses' tables until their marginals are `priors`.

        This is iterative proportional fitting: P(d | parents) ∝ P(d | parents) · prior(d) / P(d).
        """
        wanted = state_priors(self.structure, priors)
        network = self
        for _ in range(_MOST_RESCALINGS):
            if np.allclose(network.prior.probabilities()[0], priors, rtol=1e-10, atol=0):
                break
            for node, shares in wanted.items():
                ratio = shares / np.exp(network.prior.beliefs.log_marginal((node,)))
                tables = list(network.tables)
                tables[node] = normalised(tables[node] * ratio)
                network = type(self)(self.structure, tables)
        return network

    def _family(self, node: int, table: Floats) -> Factor:
        cells = table.shape[-2] * table.shape[-1]
        return Factor(self.structure.scopes[node], np.log(table).reshape(-1, cells))

    def _factors(self, hard: HardEvidence, soft: SoftEvidence) -> Iterator[Factor]:
        if not hard.distinct:
            yield Factor((), np.zeros((len(hard.weights), 1)))
        for node, table in soft.tables.items():
            if not self.structure.is_leaf[node]:
                yield self._family(node, table / self.tables[node])
        columns: dict[FactorGroup, list[int]] = {group: [] for group in self.groups}
        for column, (name, _) in enumerate(hard.distinct):
            columns[self._group_of[self.structure.index[name]]].append(column)
        for group, own in columns.items():
            table = group.with_tables(soft.tables)
            if soft.likelihood is not None:
                yield Factor(group.scope, group.log_likelihood(table, soft.likelihood))
            if own:
                terms = np.array(
                    [self._log_probability(group, table, hard.distinct[c]) for c in own]
                )
                values = hard.weights[:, None, own] @ terms.swapaxes(0, 1)
                yield Factor(group.scope, values[:, 0])

    def _log_probability(self, group: FactorGroup, table: Floats, observed: Observed) -> Floats:
        """Return log P(observed | cell), cached where the table is the group's own."""
        known = self._log_probabilities if table is group.table else {}
        if observed not in known:
            node = self.structure.index[observed[0]]
            known[observed] = group.log_probability(table, node, self.structure.allowed(observed))
        return known[observed]


def state_priors(structure: Structure, priors: Floats) -> dict[int, Floats]:
    """Split one prior a diagnosis into a distribution over each diagnosis node's states."""
    counts = [len(structure.nodes[node].diagnoses) for node in structure.targets]
    if priors.shape != (sum(counts),) or not np.all((priors > 0) & (priors < 1)):
        raise InputError("Give each diagnosis a prior above 0 and below 1.", field="priors")
    parts = np.split(priors, np.cumsum(counts)[:-1])
    return {
        node: normalised(part) if len(part) > 1 else np.append(1 - part, part)
        for node, part in zip(structure.targets, parts, strict=True)
    }


@dataclass(frozen=True)
class Posterior:
    """The distribution over the nodes in each row of a batch."""

    network: Network
    hard: HardEvidence
    soft: SoftEvidence
    factors: list[Factor]
    beliefs: Beliefs

    def probabilities(self) -> Floats:
        """Return (rows, diagnoses)."""
        return np.minimum(np.exp(self.network.structure.of_diagnoses(self._log_marginals())), 1)

    def log_odds(self) -> Floats:
        """Return (rows, diagnoses), exactly even where a probability rounds to 1."""
        return self.network.structure.of_diagnoses(
            [log_odds(marginal) for marginal in self._log_marginals()]
        )

    def given(self, factors: Sequence[Factor]) -> Self:
        """Condition one row further, once for each row of these factors."""
        factors = [*self.factors, *factors]
        beliefs = self.network.structure.tree.calibrate(self.network.potentials, factors)
        return replace(self, factors=factors, beliefs=beliefs)

    def states(self) -> Floats:
        """Return the marginals of all nodes side by side. All rows must be about one case."""
        structure, soft, beliefs = self.network.structure, self.soft, self.beliefs
        width = structure.width
        likelihood = np.ones(width) if soft.likelihood is None else soft.likelihood[0].copy()
        allowed: dict[str, Floats] = {}
        for observed in self.hard.distinct:
            name, own = observed[0], structure.allowed(observed)
            allowed[name] = allowed[name] + own if name in allowed else own
            likelihood[structure.columns[structure.index[name]]] = allowed[name]
        states = np.empty((len(beliefs.log_evidence), width))
        for group in self.network.groups:
            table = group.conditioned(group.with_tables(soft.tables), likelihood)
            states[:, group.columns] = np.exp(beliefs.log_marginal(group.scope)) @ table
        return np.minimum(states, 1)

    def _log_marginals(self) -> list[Floats]:
        return [self.beliefs.log_marginal((node,)) for node in self.network.structure.targets]
