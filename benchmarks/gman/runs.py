"""Training one kind on one data set with one seed, and scoring it on the test split."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from benchmarks.gman.scores import score
from workup.bundled import bundled
from workup.case import Case, Example
from workup.catalog.kinds import model_class
from workup.datafiles.diagnoses import read_diagnoses
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.metrics import accuracy
from workup.model.options import FitOptions, Resources
from workup.model.schema import Diagnosis
from workup.text.reader import Reader
from workup.text.reading import Reading

PRIMARY_CARE, CODIESP = "primary-care-zh", "codiesp-50-en"
TFIDF = "tfidf"
_INVERSE_PENALTIES = (10, 30)
_SMALLER = {"kernels": 48, "recurrent_window": 32}
"""The paper's kinds at about the extended model's size, so that the table fits on two cores."""


@dataclass(frozen=True)
class DataSet:
    """A folder with train, dev and test splits."""

    folder: Path

    @cached_property
    def splits(self) -> dict[str, list[Example]]:
        """The examples, by split."""
        files = {name: self.folder / f"{name}.jsonl" for name in ("train", "dev", "test")}
        return {name: read_examples(DataFile(path)) for name, path in files.items()}

    @property
    def exclusive(self) -> bool:
        """Whether each case has one diagnosis."""
        return self.folder.name == PRIMARY_CARE

    def diagnoses(self) -> tuple[Diagnosis, ...]:
        """Return the labels' codes. CodiEsp's labels are codes themselves."""
        return read_diagnoses(DataFile(self.folder / "diagnoses.csv")) if self.exclusive else ()

    def settings(self, kind: str) -> dict[str, Any]:
        """Return what differs from the kind's defaults."""
        if kind != "gman":
            return _SMALLER | {"patience": 2 if self.exclusive else 4}
        if not self.exclusive:
            return {}
        recipe = bundled("models") / "recipes" / f"{PRIMARY_CARE}.yaml"
        return dict(yaml.safe_load(recipe.read_bytes())["settings"])


class RememberingReader(Reader):
    """Reads each case once, however many models are trained on it."""

    def __init__(self) -> None:
        super().__init__()
        self._readings: dict[str, Reading] = {}

    def read(self, case: Case) -> Reading:
        """Return the reading of the case's text."""
        texts = json.dumps(case.texts)
        if texts not in self._readings:
            self._readings[texts] = super().read(case)
        return self._readings[texts]


def run(data: DataSet, kind: str, seed: int, resources: Resources, results: Path) -> None:
    """Write the run's result file, unless an earlier call did."""
    path = results / f"{data.folder.name}.{kind}.{seed}.json"
    if path.exists():
        return
    train, dev, test = data.splits.values()
    if kind == TFIDF:
        labels, probabilities = _tfidf(data)
    else:
        options = FitOptions(seed=seed, diagnoses=data.diagnoses(), settings=data.settings(kind))
        model = model_class(kind).fit(train, dev, options, resources)
        labels = [diagnosis.id for diagnosis in model.schema.diagnoses]
        probabilities = model.predict([model.observer.observe(row.case) for row in test])
    result = score(test, labels, probabilities, exclusive=data.exclusive)
    path.write_text(json.dumps(result))


def _tfidf(data: DataSet) -> tuple[list[str], accuracy.Scores]:
    """Fit logistic regression on character 1- to 3-grams or on words, with C chosen on dev."""
    train, dev, _ = data.splits.values()
    texts = [["\n".join(e.case.texts.values()) for e in split] for split in data.splits.values()]
    grams = {"analyzer": "char", "ngram_range": (1, 3)} if data.exclusive else {}
    vectorizer = TfidfVectorizer(min_df=2, sublinear_tf=True, **grams).fit(texts[0])
    train_x, dev_x, test_x = map(vectorizer.transform, texts)
    labels = sorted({label for example in train for label in example.diagnoses})
    truth, dev_truth = (accuracy.truth_matrix(split, labels) for split in (train, dev))
    models = [
        LogisticRegression(C=c, max_iter=1000).fit(train_x, truth.argmax(1))
        if data.exclusive
        else OneVsRestClassifier(LogisticRegression(C=c, max_iter=1000)).fit(train_x, truth)
        for c in _INVERSE_PENALTIES
    ]
    k = 1 if data.exclusive else 5
    best = max(models, key=lambda m: accuracy.precision_at_k(dev_truth, m.predict_proba(dev_x), k))
    return labels, best.predict_proba(test_x)
