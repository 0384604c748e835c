"""The `Model` that `gman` is on a table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from workup.case import Example
from workup.gman.calibration import CalibratedModel, Calibration
from workup.gman.table.choice import SETTING
from workup.gman.table.rows import Columns, Row
from workup.gman.table.scorer import Forest, Regression, parts
from workup.model.arrays import Floats, under_prefix
from workup.model.base import Prediction, State
from workup.model.explanation import Hidden
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.scope import out_of_scope

_NOTHING_KNOWN = out_of_scope("The case has no finding or wording that this model learnt from")


class TableModel(CalibratedModel):
    """A regression and, for a short list of exclusive diagnoses, a forest."""

    def __init__(self, state: State, resources: Resources) -> None:
        super().__init__(state, resources)
        ages, nodes = state.config[SETTING]["ages"], under_prefix("forest", state.tensors)
        self._columns = Columns(state.schema, ages, self.observer.statements.reader)
        self._regression = Regression(**under_prefix("regression", state.tensors))
        self._forest = Forest(**nodes) if nodes else None
        self._calibration = Calibration.restore(state)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Train a model. With no `dev`, it is calibrated across folds of `train`."""
        from workup.gman.table.fitting import fit_table  # Serving does without scikit-learn.

        return cls(fit_table(train, dev, options, resources.reader), resources)

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the probabilities, with the reasons for them."""
        columns = self._columns
        described = columns.describe(observation)
        row = columns.row(described)
        is_known = observation.table or self._regression.known_terms(row).size
        prediction = Prediction(
            self._probabilities(self._logits([row]))[0],
            warnings=[] if is_known or observation.statements else [_NOTHING_KNOWN],
        )
        if not explain:
            return prediction

        def log_odds_without(hidden: Hidden) -> Floats:
            return self._log_odds(self._logits([columns.row(described, each) for each in hidden]))

        evidence, highlights = described.occlusion.explain(self.schema.diagnoses, log_odds_without)
        questions = self._questions(prediction.probabilities, described.values)
        return replace(
            prediction, evidence=evidence, highlights=highlights, next_findings=questions
        )

    def _logits(self, rows: Sequence[Row]) -> Floats:
        return self._calibration.logits(parts(self._regression, self._forest, rows))
