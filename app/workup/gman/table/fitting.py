"""Training on a table, from examples to a checkpoint's state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

import numpy as np

from workup.case import Example
from workup.gman.calibration import Calibration
from workup.gman.fitting.calibration import calibrate
from workup.gman.fitting.targets import Targets
from workup.gman.table.choice import SETTING, TableSettings
from workup.gman.table.forest import MOST_DIAGNOSES, fit_forest
from workup.gman.table.labels import Labels
from workup.gman.table.regression import fit_regression
from workup.gman.table.rows import MISSING, Columns, Row
from workup.gman.table.scorer import Forest, Regression, parts
from workup.model.arrays import Floats32, Ints, with_prefix
from workup.model.base import State
from workup.model.learnt.columns import cut_points, learn_findings
from workup.model.learnt.schema import commoner_language, learn_diagnoses
from workup.model.numbers import observer_for
from workup.model.options import FitOptions, no_progress
from workup.model.questions import finding_likelihoods
from workup.model.schema import Finding, Schema
from workup.text.reader import Reader

_BANDS = 16
_FOLDS = 3
_MOST_HELD_OUT = 2_000
_LARGE = 10_000
"""With more rows, those held out for calibration are not worth training again for."""
_PARTIAL_ROWS, _MOST_COPIES, _PARTIAL_WEIGHT = 1_500, 4, 0.5
"""Copies of rows with columns hidden: how many, and their weight beside that of the real rows."""


def fit_table(
    train: Sequence[Example], dev: Sequence[Example], options: FitOptions, reader: Reader
) -> State:
    """Fit the regression and the forest, and weigh them on rows that they did not see."""
    settings, examples = options.recipe(TableSettings), [*train, *dev]
    diagnoses, exclusive = learn_diagnoses(examples, options.diagnoses)
    findings = options.findings or tuple(map(_unspoken, learn_findings(train, reader, _BANDS)))
    schema = Schema(diagnoses=diagnoses, exclusive=exclusive, findings=findings, language=None)
    known = Counter(age for e in train if (age := e.case.patient.age) is not None)
    ages = cut_points(known, _BANDS) if known else ()
    observer, rows, languages = observer_for(schema, reader), [], Counter[str | None]()
    columns = Columns(schema, ages, observer.statements.reader)
    for example in options.progress(examples, "Reading the cases"):
        observation = observer.observe(example.case)
        rows.append(columns.row(columns.describe(observation)))
        languages.update([observation.reading.language] if observation.reading.passages else [])
    learner = _Learner(columns, rows, Labels.of(examples, schema), settings, options)
    (regression, forest), calibration = learner.calibrated(len(train), examples, schema)
    changes = {
        "language": (options.language or commoner_language(languages)) if languages else None,
        "uses_patient": bool(known) or any(example.case.patient.sex for example in train),
    }
    tensors = {
        **with_prefix("regression", asdict(regression)),
        **with_prefix("forest", asdict(forest) if forest else {}),
        "scales": calibration.scales,
        "shifts": calibration.shifts,
        "priors": learner.labels.priors(),
        "rates": learner.likelihoods(findings),
    }
    config = {SETTING: {"ages": list(ages), "recipe": settings.model_dump(mode="json")}}
    return State(schema.model_copy(update=changes), config, tensors)


def _unspoken(finding: Finding) -> Finding:
    """Keep a header that names no known finding from being looked for in the text."""
    return finding if finding.reads else finding.model_copy(update={"role": "background"})


@dataclass(frozen=True)
class _Learner:
    columns: Columns
    rows: Sequence[Row]
    labels: Labels
    settings: TableSettings
    options: FitOptions

    @property
    def _has_forest(self) -> bool:
        labels = self.labels
        return bool(self.settings.trees) and labels.exclusive and labels.width <= MOST_DIAGNOSES

    def calibrated(
        self, size: int, examples: Sequence[Example], schema: Schema
    ) -> tuple[tuple[Regression, Forest | None], Calibration]:
        """Train on the first `size` rows. Calibrate on the rest, or else across folds of those."""
        every = np.arange(size)
        order = np.random.default_rng(self.options.seed).permutation(size)
        folds = [order[fold::_FOLDS][:_MOST_HELD_OUT] for fold in range(_FOLDS)]
        if len(self.rows) > size:
            folds = [np.arange(size, len(self.rows))[:_MOST_HELD_OUT]]
        elif size > _MOST_HELD_OUT or not self._has_forest:
            folds = folds[:1]
        is_final = size > _LARGE or len(self.rows) > size
        quick = replace(
            self,
            settings=self.settings.model_copy(update={"trees": -(-self.settings.trees // _FOLDS)}),
            options=replace(self.options, progress=no_progress),
        )
        scored = []
        for fold in filter(len, folds):
            fitted = (self if is_final else quick).fit(np.setdiff1d(every, fold))
            scored.append(parts(*fitted, [self.rows[row] for row in fold]))
        held = [examples[row] for row in np.concatenate(folds)]
        logits, targets = np.concatenate(scored), Targets.of(held, [1.0] * len(held), schema)
        calibration = calibrate(logits, np.zeros(logits.shape[:2]), targets)
        return fitted if is_final else self.fit(every), calibration

    def fit(self, places: Ints) -> tuple[Regression, Forest | None]:
        """Train on some rows, and on copies of them from which a random share is hidden.

        The copies teach what a column says when few others are known, and that a case with many
        gaps is not like the real rows that have some.
        """
        seed = self.options.seed
        generator = np.random.default_rng(seed)
        count = max(min(_PARTIAL_ROWS, _MOST_COPIES * len(places)), len(places) // 5)
        copied = np.resize(generator.permutation(places), count)
        rows = [self.rows[row] for row in places]
        rows += [_partial(self.rows[row], generator) for row in copied]
        weight = min(1, _PARTIAL_WEIGHT * len(places) / count)
        weights = np.repeat(np.array([1, weight], np.float32), [len(places), count])
        labels = self.labels.take(np.r_[places, copied], weights)
        regression = fit_regression(
            self.columns, rows, labels, self.settings, seed, self.options.progress
        )
        if not self._has_forest:
            return regression, None
        return regression, fit_forest(rows, labels, self.settings.trees, seed)

    def likelihoods(self, findings: Sequence[Finding]) -> Floats32:
        """Count how often each finding is in the upper half of its values, to rank questions by."""
        states = np.array([row.states for row in self.rows])
        upper = np.zeros((len(states), len(findings)), np.float32)
        for place, finding in enumerate(findings):
            if (column := self.columns.places.get(finding.id)) is not None:
                own = states[:, column]
                if (known := own != MISSING).any():
                    above = own > min(np.median(own[known]), own.max() - 1)
                    upper[:, place] = np.where(known, above, above[known].mean())
        present = self.labels.present
        return finding_likelihoods(present.T @ upper, present.sum(0), upper.sum(0), len(upper))


def _partial(row: Row, generator: np.random.Generator) -> Row:
    kept = generator.random(len(row.states) + 1) < generator.random() ** 2
    return Row(np.where(kept[1:], row.states, MISSING), row.terms if kept[0] else row.terms[:0])
