"""The hyperparameters of the Bayesian kinds, which `workup train --set` changes."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, ModelWrapValidatorHandler, model_validator

from workup.model.arrays import Floats
from workup.model.options import KindSettings

_RARE = 0.05


def _split(names: object) -> object:
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else names


class NetworkSettings(KindSettings):
    """Of every Bayesian kind."""

    model_config = ConfigDict(extra="ignore")

    diagnosis_nodes: Annotated[tuple[str, ...], BeforeValidator(_split)] = Field(
        (), description="The diagnosis nodes of a BIF or GeNIe file."
    )
    smoothing: float = Field(1, ge=1e-9, description="Added to every count. 1 is the K2 prior.")


class PlainSettings(NetworkSettings):
    """Of `bn`. Each of a case's n observed nodes has the weight n ** -damping / temperature."""

    read_text: bool = Field(False, description="Take what the reader finds in a note as evidence.")
    leak: float = Field(0, ge=0, lt=1, description="The share of a table that ignores the parents.")
    temperature: float = Field(1, ge=0.1, le=20)
    damping: float = Field(0, ge=0, le=1)


class TextSettings(NetworkSettings):
    """Of `bn-fused`, and of every other network that embeds text."""

    smoothing: float = Field(0.5, ge=1e-9, description="Added to every count.")
    omission: float = Field(
        0.1, ge=0, lt=0.5, description="The share of true findings that notes in use leave out."
    )


class VariantSettings(TextSettings):
    """Of the two kinds that can be trained as the paper publishes them."""

    paper: bool = Field(False, description="Embed the note whole, and leave out the reader.")
    diagnosis_arcs: bool = Field(
        True, description="False is the ablation with no arc between the text and the diagnoses."
    )

    @property
    def text_roles(self) -> tuple[str, ...]:
        """The roles of the nodes that have an arc to or from the text."""
        return ("symptom", "diagnosis") if self.diagnosis_arcs else ("symptom",)

    @model_validator(mode="wrap")
    @classmethod
    def _k2_prior_with_paper(
        cls, given: dict[str, Any], validate: ModelWrapValidatorHandler[Self]
    ) -> Self:
        """With `paper`, `smoothing` defaults to 1, as in the paper's plain network."""
        settings = validate(given)
        if settings.paper and "smoothing" not in settings.model_fields_set:
            return validate({**given, "smoothing": 1})
        return settings


class NeuralSettings(KindSettings):
    """The hyperparameters of appendix C.1, with the learning rate that the authors' code uses."""

    model_config = ConfigDict(extra="ignore")

    epochs: int = Field(200, ge=1)
    batch_size: int = Field(256, ge=1)
    learning_rate: float = Field(1e-3, gt=0)
    weight_decay: float = Field(1e-3, ge=0)
    dropout: float = Field(0.7, ge=0, lt=1, description="Before each layer, for a diagnosis.")
    hidden: int = Field(256, ge=0, description="The hidden layer of a diagnosis rarer than 5%.")

    def hidden_for(self, truth: Floats) -> int:
        """Return the hidden layer's width for a diagnosis, or 0, from (rows, states) labels."""
        return self.hidden if truth.sum(0).min() < _RARE * truth.sum() else 0


class GenerativeSettings(VariantSettings):
    """Of `bn-gen-text`."""

    alpha: float = Field(0.85, gt=0, le=1, description="With `paper`: the identity's share.")


class DiscriminativeSettings(VariantSettings, NeuralSettings):
    """Of `bn-discr-text`. Those of gradient descent apply only with `paper`."""

    distillation: float = Field(
        0.9, ge=0, le=1, description="The generative model's share in a diagnosis's labels."
    )


class FeedForwardSettings(NetworkSettings, NeuralSettings):
    """Of `ff-discr-text`."""
