"""A network with its tables, and the posterior that follows from what is known of a case."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from workup.bayes.arrays import LOG_ZERO, Floats, log_odds, normalised
from workup.bayes.facts import Facts
from workup.bayes.junction import Beliefs, Factor, Scope
from workup.bayes.structure import Structure
from workup.errors import InputError

_MOST_RESCALINGS = 500


@dataclass(frozen=True)
class Supply:
    """What a kind of model adds to the network for a batch of cases. Keys are node numbers."""

    tables: Mapping[int, Floats] = field(default_factory=dict)
    """(rows, configurations, states), in place of the node's own table."""
    likelihoods: Mapping[int, Floats] = field(default_factory=dict)
    """(rows, states): virtual evidence, all of it positive."""
    factors: Sequence[Factor] = ()


class Network:
    """A structure and, for each node, a positive table of shape (configurations, states)."""

    def __init__(self, structure: Structure, tables: Sequence[Floats]) -> None:
        self.structure = structure
        self.tables = tables
        self._core_factors = {node: self._family(node, tables[node]) for node in structure.core}
        siblings: dict[Scope, list[int]] = {}
        for node in np.flatnonzero(structure.is_leaf).tolist():
            siblings.setdefault(structure.parents[node], []).append(node)
        self.leaf_groups = [
            (
                parents,
                np.r_[tuple(structure.columns[node] for node in nodes)],
                np.hstack([tables[node] for node in nodes]),
            )
            for parents, nodes in siblings.items()
        ]
        """Leaves with the same parents: those, the leaves' columns, and their tables in one."""

    def infer(self, facts: Facts, supply: Supply) -> "Posterior":
        """Return the exact posterior of each row."""
        factors = [*self._factors(facts, supply), *supply.factors]
        return Posterior(self, facts, supply, factors, self.structure.tree.calibrate(factors))

    @cached_property
    def prior(self) -> "Posterior":
        """The posterior when nothing is known."""
        return self.infer(Facts.of([[]]), Supply())

    def table(self, node: int, supply: Supply) -> Floats:
        """Return the table in force, as (rows or 1, configurations, states)."""
        return supply.tables[node] if node in supply.tables else self.tables[node][None]

    def with_priors(self, priors: Floats) -> Self:
        """Scale the odds in the diagnoses' tables until their marginals are `priors`."""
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

    def _factors(self, facts: Facts, supply: Supply) -> Iterator[Factor]:
        structure = self.structure
        yield Factor((), np.zeros((len(facts.weights), 1)))
        for node, factor in self._core_factors.items():
            yield self._family(node, supply.tables[node]) if node in supply.tables else factor
        for node, likelihood in supply.likelihoods.items():
            yield self._fold(node, likelihood, supply)
        static: dict[Scope, dict[int, Floats]] = {}
        for column, fact in enumerate(facts.distinct):
            node = structure.index[fact[0]]
            scope, values = self._fold(node, structure.allowed(fact)[None], supply)
            if len(values) == 1:
                static.setdefault(scope, {})[column] = values[0]
            else:
                yield Factor(scope, facts.weights[:, column, None] * values)
        for scope, terms in static.items():
            yield Factor(scope, facts.weights[:, list(terms)] @ np.array(list(terms.values())))

    def _fold(self, node: int, likelihood: Floats, supply: Supply) -> Factor:
        """Turn (rows or 1, states) into a factor that the junction tree can take."""
        if self.structure.is_leaf[node]:
            summed = self.table(node, supply) @ likelihood[:, :, None]
            return Factor(self.structure.parents[node], np.log(summed[:, :, 0]))
        zeros = np.full(likelihood.shape, LOG_ZERO)
        return Factor((node,), np.log(likelihood, out=zeros, where=likelihood > 0))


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
    """What a network believes about each row of a batch."""

    network: Network
    facts: Facts
    supply: Supply
    factors: list[Factor]
    beliefs: Beliefs

    def probabilities(self) -> Floats:
        """Return (rows, diagnoses)."""
        return np.minimum(np.exp(self.network.structure.of_diagnoses(self._log_marginals())), 1)

    def log_odds(self) -> Floats:
        """Return (rows, diagnoses)."""
        return self.network.structure.of_diagnoses(
            [log_odds(marginal) for marginal in self._log_marginals()]
        )

    def supposing(self, factors: Sequence[Factor]) -> Self:
        """From one row, make a row for each row of these further factors."""
        factors = [*self.factors, *factors]
        return replace(
            self, factors=factors, beliefs=self.network.structure.tree.calibrate(factors)
        )

    def states(self) -> Floats:
        """Return the marginals of all nodes side by side. All rows must be about one case."""
        network, structure, beliefs = self.network, self.network.structure, self.beliefs
        states = np.empty((len(beliefs.log_evidence), structure.columns[-1].stop))
        for node in structure.core:
            states[:, structure.columns[node]] = np.exp(beliefs.log_marginal((node,)))
        of_parents = {}
        for parents, columns, tables in network.leaf_groups:
            of_parents[parents] = np.exp(beliefs.log_marginal(parents))
            states[:, columns] = of_parents[parents] @ tables
        for node, table in self._informed_leaves().items():
            states[:, structure.columns[node]] = of_parents[structure.parents[node]] @ table
        return np.minimum(states, 1)

    def _informed_leaves(self) -> dict[int, Floats]:
        """Condition the table of each leaf that the case bears on."""
        structure, supply = self.network.structure, self.supply
        stated: dict[int, Floats] = {}
        for fact in self.facts.distinct:
            node = structure.index[fact[0]]
            stated[node] = np.maximum(stated.get(node, 0), structure.allowed(fact))
        return {
            node: normalised(
                self.network.table(node, supply)[0]
                * supply.likelihoods.get(node, 1)
                * stated.get(node, 1)
            )
            for node in {*stated, *supply.tables, *supply.likelihoods}
            if structure.is_leaf[node]
        }

    def _log_marginals(self) -> list[Floats]:
        return [self.beliefs.log_marginal((node,)) for node in self.network.structure.targets]
