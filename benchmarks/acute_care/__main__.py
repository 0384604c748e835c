"""Measure the shipped acute-care models on records, on prose, and as they ask questions.

python -m benchmarks.acute_care --data DIR [--plot FILE.png]
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.acute_care import questions
from models.recipes.acute_care.cases import prose_cases, unrelated_texts
from models.recipes.acute_care.prepare import written_records
from models.recipes.acute_care.records import SPEC, Record, completed, outside_cases, read_records
from models.recipes.console import markdown_table, parser
from workup.bayes.kinds.plain import PlainNetwork
from workup.case import Case, Example
from workup.catalog.catalog import Catalog
from workup.catalog.loaded import LoadedModel
from workup.metrics.accuracy import calibration_error, top_k_accuracy
from workup.model.base import Model, Probabilities
from workup.model.options import FitOptions, Resources
from workup.settings import Settings

NETWORK, GMAN = "acute-care-bn", "acute-care-gman"
_DRAWS = 5

Sets = Mapping[str, list[Record]]


def _score(model: Model, records: Sequence[Record]) -> tuple[NDArray[np.bool_], Probabilities]:
    truth = [[d.id in record["diagnoses"] for d in model.schema.diagnoses] for record in records]
    observations = [model.observer.observe(Case.parse(record)) for record in records]
    return np.array(truth), model.predict(observations)


def accuracy_table(models: Mapping[str, Model], test: list[Record], by_others: Sets) -> str:
    """Compare the models on every kind of case, those that others wrote first."""
    held_out = prose_cases("held-out")
    sets = {
        **by_others,
        "Test records, complete": [completed(record) for record in test],
        "Test records, listed findings only": test,
        "Test records, written out": written_records(test, random.Random(1)),
        "Model-written, held out": held_out,
        **{
            f"– {style}": [case for case in held_out if case["source"] == style]
            for style in dict.fromkeys(case["source"] for case in held_out)
        },
        "Model-written, dev": prose_cases("dev"),
    }
    rows = []
    for about, records in sets.items():
        scores = [_score(model, records) for model in models.values()]
        rows.append([about, len(records), *(top_k_accuracy(*s, k) for s in scores for k in (1, 3))])
    return markdown_table(["Cases", "n", *(f"{m} top-{k}" for m in models for k in (1, 3))], rows)


def calibration_table(models: Mapping[str, Model], test: list[Record], by_others: Sets) -> str:
    """Reveal a few of each record's listed findings, with its age and sex; also try prose."""
    sets = {f"{count} findings": list(_revealed(test, count)) for count in (3, 5, 10)}
    rows = []
    prose = {"Prose by others": list(chain(*by_others.values()))}
    for about, records in (prose | sets | {"Held-out prose": prose_cases("held-out")}).items():
        for name, model in models.items():
            truth, probabilities = scored = _score(model, records)
            confidence, loss = probabilities.max(1).mean(), -np.log(probabilities[truth]).mean()
            accuracy = top_k_accuracy(*scored, 1)
            rows.append([about, name, accuracy, confidence, calibration_error(*scored), loss])
    header = ["Revealed", "Model", "Top-1", "Mean confidence", "Calibration error", "Log loss"]
    return markdown_table(header, rows)


def _revealed(records: Sequence[Record], count: int) -> Iterator[Record]:
    rng = random.Random(count)
    for record in list(records) * _DRAWS:
        listed = list(record["findings"].items())
        yield record | {"findings": dict(rng.sample(listed, min(count, len(listed))))}


def _undamped(network: Model, resources: Resources) -> Model:
    state = network.state()
    recipe = state.config["recipe"] | {"damping": 0}
    return network.restore(replace(state, config=state.config | {"recipe": recipe}), resources)


def _naive_bayes(train: Sequence[Record], resources: Resources) -> Model:
    """Count the network on the source's records alone, with no leak and no damping."""
    examples = [
        Example(case=Case.parse(completed(record)), diagnoses=record["diagnoses"])
        for record in train
    ]
    options = FitOptions(network=SPEC, settings={"read_text": True, "smoothing": 0.05})
    return PlainNetwork.fit(examples, [], options, resources)


def scope_table(models: Mapping[str, LoadedModel], by_others: Sets) -> str:
    """Count the `out_of_scope` warnings, on cases that should get none and on those that should."""
    sets = {
        **by_others,
        "Model-written, held out": prose_cases("held-out"),
        **{kind: [{"note": note} for note in notes] for kind, notes in unrelated_texts().items()},
    }
    rows = [
        [about, len(cases), *(sum(_flagged(m, case) for case in cases) for m in models.values())]
        for about, cases in sets.items()
    ]
    return markdown_table(["Texts", "n", *(f"Flagged by {name}" for name in models)], rows)


def _flagged(model: LoadedModel, record: Record) -> bool:
    return any(warning.code == "out_of_scope" for warning in model.assess(record).warnings)


def question_table(hits: Mapping[str, questions.Hits]) -> str:
    """Sum up the interviews."""
    counts = (1, 3, 5, 10, questions.MOST_QUESTIONS)
    rows = [
        [name, f"{questions.questions_needed(found).mean():.2f}", *found.mean(0)[list(counts)]]
        for name, found in hits.items()
    ]
    return markdown_table(["Order", "Mean questions", *(f"Top-1 after {n}" for n in counts)], rows)


def main() -> None:
    """Print the tables of docs/results.md."""
    arguments = parser(__doc__)
    arguments.add_argument(
        "--plot", type=Path, metavar="FILE", help="where to draw the questioning"
    )
    given = arguments.parse_args()
    catalog = Catalog(Settings())
    loaded = {name: catalog.load(name) for name in (NETWORK, GMAN)}
    models = {name: each.model for name, each in loaded.items()}
    network = models[NETWORK]
    train, test = (read_records(given.data, split) for split in ("train", "test"))
    by_others = {
        "Outside cases, from general-en": outside_cases(given.data),
        "Exam cases, from AgentClinic": read_records(given.data, "written-cases"),
    }
    print(accuracy_table(models, test, by_others), end="\n\n")
    print(scope_table(loaded, by_others), end="\n\n")
    compared = {
        NETWORK: network,
        "– without damping": _undamped(network, catalog.resources),
        "– untempered": _naive_bayes(train, catalog.resources),
    } | models
    print(calibration_table(compared, test, by_others), end="\n\n")
    steps = {
        "Following next_findings": questions.by_information(network),
        "Commonest first": questions.commonest_first(network, train),
    }
    diagnoses = [diagnosis.id for diagnosis in network.schema.diagnoses]
    hits = {name: questions.interview(step, test, diagnoses) for name, step in steps.items()}
    print(question_table(hits))
    if given.plot:
        questions.plot(hits, given.plot)


if __name__ == "__main__":
    main()
