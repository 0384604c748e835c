"""A network with its tables, and the posterior that follows from what is known of a case."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from workup.bayes.inference.evidence import Fact, Facts
from workup.bayes.inference.factor_group import Panel, panels
from workup.bayes.inference.junction import Beliefs, Factor
from workup.bayes.inference.structure import Structure
from workup.errors import InputError
from workup.model.arrays import Floats, log_odds, normalised

_MOST_RESCALINGS = 500


@dataclass(frozen=True)
class Supply:
    """What a kind of model adds to the network for a batch of cases. Keys are node numbers."""

    tables: Mapping[int, Floats] = field(default_factory=dict)
    """(rows, configurations, states), in place of the node's own table."""
    likelihood: Floats | None = None
    """(rows, states of all nodes): virtual evidence, positive, and 1 on a node with a fact."""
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
        self.panels = panels(structure, tables)
        self._panel_of = {node: panel for panel in self.panels for node in panel.within}
        self._log_chances: dict[Fact, Floats] = {}

    def infer(self, facts: Facts, supply: Supply) -> "Posterior":
        """Return the exact posterior of each row.

        It is proportional to Π_X P(X | parents(X)), times the facts and what `supply` adds.
        """
        factors = [*self._factors(facts, supply), *supply.factors]
        beliefs = self.structure.tree.calibrate(self.potentials, factors)
        return Posterior(self, facts, supply, factors, beliefs)

    @cached_property
    def prior(self) -> "Posterior":
        """The posterior when nothing is known."""
        return self.infer(Facts.of([[]]), Supply())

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

    def _factors(self, facts: Facts, supply: Supply) -> Iterator[Factor]:
        if not facts.distinct:
            yield Factor((), np.zeros((len(facts.weights), 1)))
        for node, table in supply.tables.items():
            if not self.structure.is_leaf[node]:
                yield self._family(node, table / self.tables[node])
        columns: dict[Panel, list[int]] = {panel: [] for panel in self.panels}
        for column, (name, _) in enumerate(facts.distinct):
            columns[self._panel_of[self.structure.index[name]]].append(column)
        for panel, own in columns.items():
            table = panel.with_tables(supply.tables)
            if supply.likelihood is not None:
                yield Factor(panel.scope, panel.log_likelihood(table, supply.likelihood))
            if own:
                terms = np.array([self._log_chance(panel, table, facts.distinct[c]) for c in own])
                values = facts.weights[:, None, own] @ terms.swapaxes(0, 1)
                yield Factor(panel.scope, values[:, 0])

    def _log_chance(self, panel: Panel, table: Floats, fact: Fact) -> Floats:
        """Look a fact up in a table. The spec allows few facts, so the panel's own are kept."""
        known = self._log_chances if table is panel.table else {}
        if fact not in known:
            node = self.structure.index[fact[0]]
            known[fact] = panel.log_chance(table, node, self.structure.allowed(fact))
        return known[fact]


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
        beliefs = self.network.structure.tree.calibrate(self.network.potentials, factors)
        return replace(self, factors=factors, beliefs=beliefs)

    def states(self) -> Floats:
        """Return the marginals of all nodes side by side. All rows must be about one case."""
        structure, supply, beliefs = self.network.structure, self.supply, self.beliefs
        width = structure.columns[-1].stop
        likelihood = np.ones(width) if supply.likelihood is None else supply.likelihood[0].copy()
        allowed: dict[str, Floats] = {}
        for fact in self.facts.distinct:
            name, own = fact[0], structure.allowed(fact)
            allowed[name] = allowed[name] + own if name in allowed else own
            likelihood[structure.columns[structure.index[name]]] = allowed[name]
        states = np.empty((len(beliefs.log_evidence), width))
        for panel in self.network.panels:
            table = panel.conditioned(panel.with_tables(supply.tables), likelihood)
            states[:, panel.columns] = np.exp(beliefs.log_marginal(panel.scope)) @ table
        return np.minimum(states, 1)

    def _log_marginals(self) -> list[Floats]:
        return [self.beliefs.log_marginal((node,)) for node in self.network.structure.targets]
