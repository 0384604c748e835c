"""How fast questioning finds the diagnosis: by `next_findings`, or commonest findings first."""

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from models.recipes.acute_care.records import Record, affirmed, completed, findings, spec
from workup.case import Patient
from workup.model.base import Model
from workup.model.observation import Observation
from workup.model.table import Table
from workup.text.reading import Reading

MOST_QUESTIONS = 15
Step = Callable[[Table], tuple[NDArray[np.float64], str | None]]
"""From what is known: the probabilities, and the finding to ask about next."""
Hits = NDArray[np.bool_]
"""(cases, 1 + questions): whether the right diagnosis leads after so many questions."""


def by_information(model: Model) -> Step:
    """Ask what the model suggests."""

    def step(known: Table) -> tuple[NDArray[np.float64], str | None]:
        prediction = model.assess(_observation(known), explain=True)
        return prediction.probabilities, next((f.id for f in prediction.next_findings), None)

    return step


def commonest_first(model: Model, train: Sequence[Record]) -> Step:
    """Ask in order of frequency, skipping the details of a finding that is absent."""
    order = [name for name, _ in Counter(n for r in train for n in affirmed(r)).most_common()]
    parents = {node.id: node.asked_after for node in spec().nodes if node.asked_after}

    def step(known: Table) -> tuple[NDArray[np.float64], str | None]:
        askable = (n for n in order if n not in parents or known.get(parents[n]) == ("yes",))
        return model.predict([_observation(known)])[0], next(n for n in askable if n not in known)

    return step


def _observation(known: Table) -> Observation:
    return Observation(Patient(), known, Reading(), ())


def interview(step: Step, records: Sequence[Record], diagnoses: Sequence[str]) -> Hits:
    """Start each case from one of its symptoms, and answer questions from its record."""
    rng = random.Random(0)
    symptoms = {
        node.id for node in spec().nodes if node.role == "symptom" and not node.asked_after
    } & set(findings())
    hits = np.zeros((len(records), 1 + MOST_QUESTIONS), bool)
    for row, record in zip(hits, records, strict=True):
        answers, known = completed(record)["findings"], {}
        question: str | None = rng.choice([name for name in affirmed(record) if name in symptoms])
        for asked in range(len(row)):
            if question:
                known[question] = answers[question]
            probabilities, question = step(known)
            row[asked] = diagnoses[int(probabilities.argmax())] == record["diagnoses"][0]
    return hits


def questions_needed(hits: Hits) -> NDArray[np.intp]:
    """Count the questions after which the right diagnosis leads to the end; one more if never."""
    settled = np.logical_and.accumulate(hits[:, ::-1], axis=1)
    needed: NDArray[np.intp] = hits.shape[1] - settled.sum(1)
    return needed


def plot(hits: Mapping[str, Hits], path: Path) -> None:
    """Draw the share of cases that each strategy has right, by the number of questions."""
    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for (label, found), style in zip(hits.items(), ("o-", "s--"), strict=True):
        axes.plot(100 * found.mean(0), style, label=label, markersize=4)
    axes.set(
        xlabel="Questions asked after the first symptom",
        ylabel="Right diagnosis first (% of cases)",
        xticks=range(MOST_QUESTIONS + 1),
        ylim=(0, 100),
    )
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(path, dpi=140)
