"""How a kind turns the features of notes into factors: all that one text kind differs in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from numpy.typing import NDArray
from pydantic import Field, ModelWrapValidatorHandler, model_validator

from workup.bayes.inference.counting import Sample
from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.network import Network, Supply
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.loading import Recipe
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.findings import Topics
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats
from workup.model.options import FitOptions

Tensors = Mapping[str, NDArray[Any]]


class TextRecipe(Recipe):
    """The settings of every network that embeds text."""

    smoothing: float = Field(0.5, ge=1e-9, description="Added to every count.")
    omission: float = Field(
        0.1, ge=0, lt=0.5, description="The share of true findings that notes in use leave out."
    )


class VariantRecipe(TextRecipe):
    """The settings of the kinds that the paper has a recipe for."""

    paper: bool = Field(False, description="Embed the note whole, and leave out the reader.")
    diagnosis_arcs: bool = Field(
        True, description="False is the ablation with no arc between the text and the diagnoses."
    )

    @model_validator(mode="wrap")
    @classmethod
    def _k2_prior_with_paper(
        cls, settings: dict[str, Any], validate: ModelWrapValidatorHandler[Self]
    ) -> Self:
        """With `paper`, `smoothing` defaults to 1, as in the paper's plain network."""
        recipe = validate(settings)
        if recipe.paper and "smoothing" not in recipe.model_fields_set:
            return validate({**settings, "smoothing": 1})
        return recipe


@dataclass(frozen=True)
class Lesson:
    """Everything that factors are learnt from."""

    sample: Sample
    topics: Topics
    features: Features
    resemblance: Floats
    """(rows, topics): the hints that there would be if the reader had found nothing."""
    empty: Floats
    """(1, width): the embedding of a case with no text."""
    options: FitOptions


R = TypeVar("R", bound=TextRecipe, contravariant=True)


class TextFactors(ABC, Generic[R]):
    """Learnt weights, and what they add to a network."""

    whole_notes: ClassVar[bool] = False
    """Whether a note is embedded in one piece, rather than clause by clause."""

    def __init__(self, structure: Structure, topics: Topics, recipe: R, tensors: Tensors) -> None:
        self.structure = structure
        self.topics = topics
        self.recipe = recipe
        self.tensors = tensors

    @classmethod
    def spans(cls, spec: NetworkSpec, recipe: R) -> list[tuple[str, ...]]:
        """Name the nodes of each factor that is not on a single node or its family."""
        return []

    @classmethod
    @abstractmethod
    def learn(cls, lesson: Lesson, recipe: R) -> tuple[Network, Tensors]:
        """Return the network that holds when there is no text, and the weights."""

    @abstractmethod
    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return what the text adds to each row."""
