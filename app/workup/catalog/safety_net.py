"""The check that `general` and the red flags make of every case, whichever model answers it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from workup.assessment import Caution
from workup.general.differential import Conditions, Differential
from workup.general.model import General
from workup.knowledge.regressions import coefficients
from workup.model.arrays import Ints
from workup.model.base import Model
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.model.scope import out_of_scope
from workup.text.reader import Reader
from workup.triage.screening import Screener, Screening

SCOPE = "scope"
"""The regression that gives each shipped model the least mass that a case in its scope has."""

_LEAST_IN_AN_EMERGENCY = 0.05
"""For a list with no emergency on it: sudden chest pain must not be left with gastritis."""
_LEAST_SUPPORT = 1.0
_UNSUPPORTED_SHARE = 0.01
_REMEMBERED_LISTS = 32
_TOO_LITTLE = out_of_scope(
    "There is too little to go on: no complaint, sign or abnormal result was read"
)
_OUTSIDE = Caution(
    code="out_of_scope",
    message="This case seems to lie outside this model's list of diagnoses. Do not rely on the "
    "probabilities: see `also_consider`, or ask the model 'general'.",
)


@dataclass(frozen=True, slots=True)
class SafetyCheck:
    """What `general` and the red flags make of one case."""

    differential: Differential
    screening: Screening
    outside: bool
    """Whether the answering model's diagnoses are together implausible."""
    too_little: bool
    """Whether the answering model has nothing to go on."""
    knowledge_version: str

    def warnings(self) -> Iterator[Caution]:
        """Yield what the answer must warn of."""
        if self.too_little:
            yield _TOO_LITTLE
        if self.outside:
            yield _OUTSIDE
        yield from self.screening.warnings


class SafetyNet:
    """Triages cases, and tells when one lies outside a shipped model's list.

    Args:
        reader: With the knowledge that holds the red flags and scores.
        general: Returns the current version of `general`.
    """

    def __init__(self, reader: Reader, general: Callable[[], General]) -> None:
        self._knowledge_version = reader.knowledge.version
        self.screener = Screener(reader)
        self._general = general
        self._least_mass = coefficients(reader.knowledge, SCOPE)
        self._columns = lru_cache(_REMEMBERED_LISTS)(_columns)

    def check(
        self,
        model: Model,
        observation: Observation,
        shipped_as: str | None,
        given: Mapping[str, bool] | None = None,
    ) -> SafetyCheck:
        """Check what `model` observed. The encoder is used only if `general` itself answers.

        `given` holds the findings that are known apart from the text, by default the table's.
        """
        general = model if isinstance(model, General) else self._general()
        given = model.observer.given(observation) if given is None else given
        differential = general.weigh(observation, given, encode=model is general)
        facts = self.screener.facts(observation, given, differential)
        screening = self.screener.screen(
            facts, observation.preferences, is_informed=differential.is_informed
        )
        least = self._threshold(model, observation, shipped_as, screening)
        has_scope = least > 0 and differential.is_informed
        outside = has_scope and self.mass(differential, model.schema) < least
        has_own = model is not general and bool(observation.table or observation.statements)
        judged = model is general or shipped_as is not None
        too_little = judged and not (differential.is_informed or has_own)
        return SafetyCheck(differential, screening, outside, too_little, self._knowledge_version)

    def _threshold(
        self, model: Model, observation: Observation, shipped_as: str | None, screening: Screening
    ) -> float:
        """Return the least `mass` of a case within the model's scope, or 0 if it has no limit."""
        key = scope_key(shipped_as, model, observation)
        least = self._least_mass.get(key, 0)
        is_emergency = screening.triage.level == "emergency"
        if least and key == shipped_as and is_emergency and not _lists_emergencies(model.schema):
            return max(least, _LEAST_IN_AN_EMERGENCY)
        return least

    def mass(self, differential: Differential, schema: Schema) -> float:
        """Return the posterior of the conditions in the ICD-10 categories of a model's list.

        A cold is common enough to keep some of it in any brief note, so a condition that none of
        the findings supports counts for little.
        """
        categories = frozenset(str(diagnosis.icd10)[:3] for diagnosis in schema.diagnoses)
        columns = self._columns(differential.conditions, categories)
        support = differential.contributions[:, columns].max(0, initial=0)
        plausible = np.where(support >= _LEAST_SUPPORT, 1, _UNSUPPORTED_SHARE)
        return float(differential.posterior[columns] @ plausible)


def scope_key(shipped_as: str | None, model: Model, observation: Observation) -> str:
    """Name the threshold for a case.

    Where "none of these" is an answer, a caller who fills in the model's own table is screening
    for its diagnoses, so such cases have a threshold of their own.
    """
    is_screening = observation.table and not model.schema.exclusive
    return f"{shipped_as}{' screening' if is_screening else ''}"


def _lists_emergencies(schema: Schema) -> bool:
    return any(diagnosis.severity == 1 for diagnosis in schema.diagnoses)


def _columns(conditions: Conditions, wanted: frozenset[str]) -> Ints:
    return np.flatnonzero([category in wanted for category in conditions.categories])
