"""The model of kind `general`."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from workup.case import Example
from workup.errors import InputError, SpecError
from workup.general.differential import Conditions, Differential
from workup.general.matches import Matcher, Presentation
from workup.general.meaning import MeaningIndex
from workup.general.network import Network, compile_network
from workup.general.overlap import PhraseIndex
from workup.general.reasons import Reasons, shortlist
from workup.general.scoring import Scorer
from workup.general.wordings import phrases
from workup.knowledge.files import Knowledge
from workup.knowledge.regressions import coefficients
from workup.model.base import Prediction, Probabilities, State, StoredModel
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.text.encoder import Encoder, EncoderRef
from workup.text.reader import Reader

NAME = "general"
"""Of the kind, of the model that ships, and of the regression that holds its weights."""
UNLISTED = "unlisted"


class General(StoredModel):
    """A differential for any patient, from written knowledge and a few fitted weights."""

    def __init__(self, state: State, resources: Resources) -> None:
        super().__init__(state, resources)
        network = Network.of(state.tensors)
        self.conditions = Conditions(state.schema, network)
        self.scorer = Scorer(network, **state.config)
        indexes = PhraseIndex.of(state.tensors), MeaningIndex.of(state.tensors)
        self._matcher = Matcher(state.schema, network, *indexes, resources.reader)

    @classmethod
    def compile(cls, resources: Resources, earlier: "General | None" = None) -> Self:
        """Build the model from the reader's knowledge.

        Embedding every wording takes a minute. Those of an `earlier` model are not embedded again.
        """
        knowledge = resources.reader.knowledge
        schema, network = compile_network(resources.reader)
        worded = phrases(knowledge)
        findings = [worded[finding.id] or [finding.name] for finding in schema.findings]
        names = [diagnosis.spellings[1:] for diagnosis in schema.diagnoses]
        if earlier:
            encoder = earlier._encoder
            meanings = MeaningIndex.of(earlier._state.tensors).revised(findings, encoder)
        else:
            encoder = resources.encoders.open(EncoderRef(precision="int8"))
            meanings = MeaningIndex.build(findings, encoder)
        parts = PhraseIndex.build([*findings, *names]), meanings
        tensors = {name: each for part in (network, *parts) for name, each in vars(part).items()}
        return cls(State(schema, _config(knowledge), tensors, encoder.ref), resources)

    def is_compiled_from(self, reader: Reader, *, is_fitted: bool) -> bool:
        """Tell whether it holds a reader's knowledge, but for the weights if it `is_fitted`."""
        try:
            schema, network = compile_network(reader)
            if not is_fitted and self._state.config != _config(reader.knowledge):
                return False
        except SpecError:
            return False
        own = self.schema.diagnoses, self.schema.findings
        return own == (schema.diagnoses, schema.findings) and network.agrees(self.scorer.network)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Refuse: this kind is compiled, and not trained."""
        raise InputError(
            "A model of kind 'general' is not trained. Build it with `workup knowledge compile`, "
            "and fit it to your cases with `workup models adapt`.",
            field="kind",
        )

    @property
    def priors(self) -> Probabilities:
        """The probability of each condition when nothing is known, the setting included."""
        return self.scorer.prior()

    def with_priors(self, priors: Probabilities) -> Self:
        """Shift every logit by the log-ratio of the new prior to the old."""
        shift = self.scorer.network.shift + np.log(priors / self.priors)
        moved = copy.copy(self)
        moved._state = replace(self._state, tensors=self._state.tensors | {"shift": shift})
        moved.scorer = Scorer(replace(self.scorer.network, shift=shift), **self._state.config)
        return moved

    def present(
        self, observation: Observation, given: Mapping[str, bool], *, encode: bool
    ) -> Presentation:
        """Match a case that any model has observed, and whose table says `given`."""
        encode = encode and observation.reading.language not in (None, "zh")
        return self._matcher.read(observation, given, self._encoder if encode else None)

    def weigh(
        self, observation: Observation, given: Mapping[str, bool], *, encode: bool
    ) -> Differential:
        """Work out the differential of a case that any model has observed."""
        presentation = self.present(observation, given, encode=encode)
        return Differential(self.conditions, presentation, *self.scorer.score(presentation))

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the differential, with the reasons for its leading conditions."""
        return self.conclude(self._weigh_own(observation), None, explain=explain)

    def conclude(self, differential: Differential, top: int | None, *, explain: bool) -> Prediction:
        """List the `top` conditions of a differential that `weigh` has made."""
        reasons, listed = Reasons(differential, self.scorer), shortlist(differential, top)
        prediction = Prediction(
            differential.probabilities,
            unlisted=differential.unlisted,
            shortlist=listed,
            mentions=reasons.soft_mentions(),
            details=reasons.details(listed, explain=explain),
        )
        if not explain or not differential.is_informed:
            return prediction
        evidence, highlights = reasons.explain()
        return replace(
            prediction,
            evidence=evidence,
            highlights=highlights,
            next_findings=reasons.next_findings(),
        )

    def _weigh_own(self, observation: Observation) -> Differential:
        return self.weigh(observation, self.observer.given(observation), encode=True)

    @cached_property
    def _encoder(self) -> Encoder:
        """Opened only once the model itself answers: the safety net does without it."""
        return self._resources.encoders.open(self._state.encoder or EncoderRef())


def _config(knowledge: Knowledge) -> dict[str, dict[str, float]]:
    return {"weights": coefficients(knowledge, NAME), "unlisted": coefficients(knowledge, UNLISTED)}
