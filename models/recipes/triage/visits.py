"""The visits of `emergency-en`, as the triage sees them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from models.recipes.general import cases
from workup.case import Case
from workup.catalog.catalog import Catalog
from workup.general.differential import Differential
from workup.general.model import NAME, General
from workup.model.observation import Observation


@dataclass(frozen=True)
class Visit:
    """A row, and the number of rows that it stands for in the sample."""

    row: dict[str, str]
    is_critical: bool
    weight: float

    @property
    def case(self) -> Case:
        """What the triage nurse knew."""
        return cases.emergency(self.row).case


def sample(data: Path, split: str, others: int | None) -> Iterator[Visit]:
    """Yield every critical visit, and a seeded sample of so many of the others, or all."""
    rows = list(cases.visits(data, split))
    rest = [row for row in rows if row["critical"] != "1"]
    chosen = random.Random(0).sample(rest, min(others or len(rest), len(rest)))
    yield from (Visit(row, True, 1) for row in rows if row["critical"] == "1")
    yield from (Visit(row, False, len(rest) / len(chosen)) for row in chosen)


def weighed(case: Case, catalog: Catalog) -> tuple[Observation, dict[str, bool], Differential]:
    """Return what the screener takes, as when another model answers: with no encoder."""
    loaded = catalog.load(NAME)
    general, observation = cast("General", loaded.model), loaded.observe(case)
    given = general.observer.given(observation)
    return observation, given, general.weigh(observation, given, encode=False)
