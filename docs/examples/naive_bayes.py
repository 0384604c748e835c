"""A whole kind of model, to copy: multinomial naive Bayes on the values of a case's findings.

    P(d | case) ∝ P(d) · Π_v P(v | d), over the values v that the case gives

A finding that the case does not mention has no value, and so counts for nothing.
"""

from collections.abc import Mapping, Sequence
from typing import Self

import numpy as np
from pydantic import Field, PositiveFloat

from workup.case import Example
from workup.errors import DataError
from workup.model.arrays import Floats, log_odds, softmax
from workup.model.base import Prediction, Probabilities, State, StoredModel
from workup.model.explanation import Hidden, Occlusion, standing_values
from workup.model.learnt.schema import learn_schema
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, KindSettings, Resources
from workup.model.questions import counted_questions, finding_likelihoods
from workup.model.schema import Schema
from workup.model.scope import out_of_scope
from workup.model.statements import settle


class NaiveBayesSettings(KindSettings):
    """What `workup train --set` may change."""

    smoothing: PositiveFloat = Field(1.0, description="Added to each count.")


class NaiveBayes(StoredModel):
    """The kind `naive-bayes`.

    Its tensors:
        priors: (diagnoses,): P(d).
        log_likelihoods: (diagnoses, values): log P(v | d).
        rates: (2, diagnoses, findings): how often each is affirmed, for choosing questions.
    """

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Count the values in each diagnosis's cases."""
        from sklearn.naive_bayes import MultinomialNB  # Serving does without scikit-learn.

        settings = options.recipe(NaiveBayesSettings)
        schema = learn_schema(train, options, resources.reader)
        if not schema.exclusive:
            raise DataError("Naive Bayes needs exactly one diagnosis for each case.")
        observer = observer_for(schema, resources.reader)
        observations = (observer.observe(example.case) for example in train)
        cases = [standing_values(each, settle(each.statements)) for each in observations]
        truth = np.array([[d.id in e.diagnoses for d in schema.diagnoses] for e in train], "f")
        affirmed = np.array([_affirmed(schema, values) for values in cases], "f")
        fitted = MultinomialNB(alpha=settings.smoothing)
        fitted.fit([_row(schema, values) for values in cases], truth.argmax(1))
        tensors = {
            "priors": np.exp(fitted.class_log_prior_),
            "log_likelihoods": fitted.feature_log_prob_,
            "rates": finding_likelihoods(
                truth.T @ affirmed, truth.sum(0), affirmed.sum(0), len(train)
            ),
        }
        return cls(State(schema, settings.model_dump(), tensors), resources)

    @property
    def priors(self) -> Probabilities:
        """The diagnoses' shares of the training cases, or those given to `with_priors`."""
        return self.state().tensors["priors"]

    def with_priors(self, priors: Probabilities) -> Self:
        """Keep the likelihoods."""
        return self.with_tensors({"priors": priors})

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Apply Bayes' rule, and explain it by taking each finding away in turn."""
        stated = settle(s for s in observation.statements if s.finding.id not in observation.table)
        values = standing_values(observation, stated)
        probabilities = softmax(self._logits(values))
        warnings = [] if values else [out_of_scope("The case has no finding that this model knows")]
        if not explain:
            return Prediction(probabilities, warnings=warnings)

        def log_odds_without(hidden: Hidden) -> Floats:
            kept = ({name: values[name] for name in values.keys() - each} for each in hidden)
            return log_odds(np.array([self._logits(each) for each in kept]))

        occlusion = Occlusion.of(observation, stated)
        evidence, highlights = occlusion.explain(self.schema.diagnoses, log_odds_without)
        rates = self.state().tensors["rates"]
        return Prediction(
            probabilities,
            evidence,
            highlights=highlights,
            next_findings=counted_questions(self.schema, rates, probabilities, known=values),
            warnings=warnings,
        )

    def _logits(self, values: Mapping[str, Sequence[str]]) -> Floats:
        likelihoods: Floats = self.state().tensors["log_likelihoods"]
        return np.log(self.priors) + likelihoods @ _row(self.schema, values)


def _row(schema: Schema, values: Mapping[str, Sequence[str]]) -> Floats:
    """Return (values,): 1 for each value of each finding that the case has."""
    return np.array(
        [v.id in values.get(f.id, ()) for f in schema.findings for v in f.values], np.float64
    )


def _affirmed(schema: Schema, values: Mapping[str, Sequence[str]]) -> list[bool]:
    """Return (findings,): whether the case gives each finding any value but its absent one."""
    return [bool(set(values.get(f.id, ())) - {f.absent}) for f in schema.findings]
