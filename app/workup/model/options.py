"""What a model is given besides data: training options, and the process's shared resources."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from workup.case import Language, input_error
from workup.errors import InputError
from workup.model.schema import Diagnosis, Finding
from workup.settings import Settings
from workup.text.encoder import DEFAULT_ENCODER, Encoders
from workup.text.reader import Reader


class KindSettings(BaseModel):
    """The hyperparameters of a kind of model: the fields that `workup train --set` may change."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


T = TypeVar("T")
S = TypeVar("S", bound=KindSettings)


class Progress(Protocol):
    """Wraps a loop so that a person can see how much of it is left."""

    def __call__(self, steps: Sequence[T], description: str) -> Iterable[T]:
        """Yield each of `steps`. The caller may stop early."""


def no_progress(steps: Sequence[T], description: str) -> Iterable[T]:
    """Show nothing."""
    return steps


@dataclass(frozen=True)
class FitOptions:
    """How to train. The same options and data give the same model."""

    seed: int = 0
    network: Path | None = None
    """The structure of a Bayesian kind: a network spec or a BIF file."""
    findings: tuple[Finding, ...] = ()
    """The tabular findings of a kind that has no network. By default, those in the data."""
    diagnoses: tuple[Diagnosis, ...] = ()
    """Names and codes for the labels in the data."""
    encoder: str = DEFAULT_ENCODER
    language: Language | None = None
    """Worked out from the text if left out."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Changes to the kind's `KindSettings`, by name."""
    progress: Progress = no_progress

    def recipe(self, kind: type[S]) -> S:
        """Return a kind's hyperparameters, with `settings` applied."""
        if unknown := sorted(set(self.settings) - set(kind.model_fields)):
            known = ", ".join(kind.model_fields) or "none"
            raise InputError(f"This kind has no setting '{unknown[0]}'. Its settings: {known}.")
        try:
            return kind.model_validate(self.settings)
        except ValidationError as error:
            raise input_error(error) from None


@dataclass(frozen=True)
class Resources:
    """The heavy parts that all models in a process share."""

    reader: Reader
    encoders: Encoders

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        """Build the reader. Encoders are opened when a model first asks for one."""
        return cls(Reader(settings.lexicons, settings.knowledge), Encoders(settings))
