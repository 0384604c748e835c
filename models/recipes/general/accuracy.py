"""Scores how often `general` names the diagnosis, and what each of its parts adds.

A diagnosis is named if its code starts with one of the case's prefixes. An unlisted one is a miss.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from models.recipes.console import markdown_table
from models.recipes.general import cases
from models.recipes.general.fit import Seen, see
from workup.case import Patient
from workup.catalog.manifest import Measurement
from workup.general.differential import Differential
from workup.general.matches import Match
from workup.general.model import General
from workup.general.reasons import shortlist
from workup.general.scoring import Scorer
from workup.metrics.accuracy import calibration_error, wilson

COLUMNS = ("n", "Listed", "Top-1", "Top-3", "Top-5", "Calibration error")
_TOPS = (1, 3, 5)
_MOST_VISITS = 3000
_EMERGENCY, _CLINIC = "emergency", "clinic (training cases)"
_PRIORS = ("prior", "visits", "counted", "expected_counted")


@dataclass(frozen=True)
class Result:
    """How some cases were answered."""

    right: np.ndarray
    """(cases, 5): whether each of the first five counts as the diagnosis."""
    probabilities: np.ndarray
    listed: float

    @classmethod
    def of(cls, model: General, scorer: Scorer, seen: Sequence[Seen]) -> Self:
        """Answer each case as the service would."""
        right, probabilities = [], []
        for each in seen:
            answer = Differential(
                model.conditions, each.presentation, *scorer.score(each.presentation)
            )
            first = shortlist(answer, max(_TOPS))
            right.append(each.right[first])
            probabilities.append(answer.probabilities[first])
        listed = float(np.mean([each.right.any() for each in seen]))
        return cls(np.array(right), np.array(probabilities), listed)

    def values(self) -> dict[str, float]:
        """Return the figures, each share with the ends of its 95% Wilson interval."""
        values = {"listed": self.listed}
        for top in _TOPS:
            hits = self.right[:, :top].any(1)
            low, high = wilson(int(hits.sum()), len(hits))
            values |= {f"top{top}": hits.mean(), f"top{top}_low": low, f"top{top}_high": high}
        return values | {"calibration_error": calibration_error(self.right, self.probabilities)}

    def measurement(self, data: str) -> Measurement:
        """Restate it for the card."""
        rounded = {name: round(float(value), 3) for name, value in self.values().items()}
        return Measurement(data=data, cases=len(self.right), values=rounded)

    def cells(self) -> list[object]:
        """Lay it out under `COLUMNS`."""
        v = self.values()
        tops = (
            f"{v[f'top{k}']:.2f} ({v[f'top{k}_low']:.2f}-{v[f'top{k}_high']:.2f})" for k in _TOPS
        )
        return [len(self.right), f"{self.listed:.2f}", *tops, v["calibration_error"]]


def case_sets(model: General, data: Path, split: str) -> dict[str, list[Seen]]:
    """Read a split by source. `clinic` is only among the training cases."""
    train = list(cases.prose(data, "train"))
    prose = cases.prose(data, "test") if split == "test" else (c for c in train if c.is_dev)
    sets = defaultdict(list)
    for each in see(model, (c for c in prose if c.source != "clinic")):
        sets[each.labelled.source].append(each)
    sets[_CLINIC] = see(model, (each for each in train if each.source == "clinic"))
    rows = list(cases.visits(data, "test" if split == "test" else "train"))
    visits = [each for each in map(cases.emergency, rows) if each.has_disease]
    sets[_EMERGENCY] = see(model, random.Random(1).sample(visits, min(len(visits), _MOST_VISITS)))
    return dict(sorted(sets.items()))


def results(model: General, sets: Mapping[str, Sequence[Seen]]) -> dict[str, Result]:
    """Measure each source, and the prose together."""
    together = {**sets, "all prose": _prose(sets)}
    return {name: Result.of(model, model.scorer, seen) for name, seen in together.items()}


def ablations(model: General, sets: Mapping[str, Sequence[Seen]]) -> dict[str, Result]:
    """Measure the prose and the visits with one part taken away, and no weight refitted."""
    config = model.state().config
    weights = {name: w for name, w in config["weights"].items() if not name.startswith(_PRIORS)}
    flat = Scorer(model.scorer.network, weights, config["unlisted"])
    measured = {}
    for name, seen in {"prose": _prose(sets), _EMERGENCY: sets[_EMERGENCY]}.items():
        variants = {
            "knowledge": (model.scorer, _keeping(seen, lambda _: False)),
            "measurements": (model.scorer, _keeping(seen, lambda match: not match.is_measured)),
            "the encoder": (model.scorer, _keeping(seen, lambda match: match.route != "meaning")),
            "any soft match": (model.scorer, _keeping(seen, lambda match: match.route == "listed")),
            "priors": (flat, [_changed(each, patient=Patient()) for each in seen]),
        }
        measured |= {
            f"{name}, without {part}": Result.of(model, *how) for part, how in variants.items()
        }
    return measured


def table(measured: Mapping[str, Result]) -> str:
    """Lay results out in Markdown."""
    rows = ([name, *each.cells()] for name, each in measured.items())
    return markdown_table(["Cases", *COLUMNS], rows)


def _prose(sets: Mapping[str, Sequence[Seen]]) -> list[Seen]:
    return list(chain(*(seen for name, seen in sets.items() if name not in (_EMERGENCY, _CLINIC))))


def _keeping(seen: Iterable[Seen], keep: Callable[[Match], bool]) -> list[Seen]:
    return [_changed(each, matches=list(filter(keep, each.presentation.matches))) for each in seen]


def _changed(each: Seen, **changes: object) -> Seen:
    return replace(each, presentation=replace(each.presentation, **changes))
