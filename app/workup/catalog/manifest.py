"""The JSON half of a checkpoint."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from workup.model.graph import Graph
from workup.model.schema import Schema
from workup.text.encoder import EncoderRef

FORMAT = 1
"""Raised when a release writes checkpoints that the ones before it would misread."""

NOT_ASSESSED = "Not assessed."


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, validate_by_name=True, serialize_by_alias=True)


class Description(_Record):
    """What the people who trained a model say about it."""

    model_config = ConfigDict(extra="forbid")

    summary: str = "A model trained at this site."
    intended_use: str = NOT_ASSESSED
    not_for: str = NOT_ASSESSED
    training_data: str = NOT_ASSESSED
    terms: str = NOT_ASSESSED
    limitations: str = NOT_ASSESSED
    validation: str = "Not clinically validated."
    examples: dict[str, dict[str, Any]] = Field({}, description="Cases to try, by title.")


class Training(_Record):
    """How a model was trained, and on what."""

    command: str
    seed: int
    data_sha256: str
    cases: int
    diagnosis_counts: dict[str, int] = {}
    finding_rates: dict[str, float] = Field(
        {}, description="The share of cases in which the table or the text affirms each finding."
    )
    warnings: list[str] = []
    recalibrated_from: str | None = Field(None, description="The version with the first priors.")


class Measurement(_Record):
    """Metrics on one data set."""

    data: str = Field(description="Which cases, in words.")
    cases: int
    values: dict[str, float]


class Provenance(_Record):
    """What is known about a model but plays no part in its answers, nor in its version."""

    description: Description = Description()
    training: Training
    metrics: list[Measurement] = []


class Manifest(_Record):
    """Everything about a checkpoint but its weights."""

    format: int = FORMAT
    kind: str
    version: str = Field(description="A hash of all that decides the model's answers.")
    encoder: EncoderRef | None = None
    provenance: Provenance
    priors: list[float]
    graph: Graph
    model_schema: Schema = Field(alias="schema")
    config: dict[str, Any]
