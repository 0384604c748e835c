"""How a kind turns the features of notes into factors: all that one text kind differs in."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from workup.bayes.inference.counting import Sample
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.bayes.settings import TextSettings
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.findings import NoteFindings
from workup.bayes.text.notes import Features
from workup.model.arrays import Floats, Tensors
from workup.model.options import FitOptions


@dataclass(frozen=True)
class TrainingData:
    """Everything that factors are learnt from."""

    sample: Sample
    findings: NoteFindings
    features: Features
    resemblance: Floats
    """(rows, findings): the detections that there would be if the reader had found nothing."""
    empty: Floats
    """(1, width): the embedding of a case with no text."""
    options: FitOptions


S = TypeVar("S", bound=TextSettings, contravariant=True)


class TextFactors(ABC, Generic[S]):
    """Learnt weights, and what they add to a network."""

    whole_notes: ClassVar[bool] = False
    """Whether a note is embedded in one piece, rather than clause by clause."""

    def __init__(
        self, structure: Structure, findings: NoteFindings, settings: S, tensors: Tensors
    ) -> None:
        self.structure = structure
        self.findings = findings
        self.settings = settings
        self.tensors = tensors

    @classmethod
    def spans(cls, spec: NetworkSpec, settings: S) -> list[tuple[str, ...]]:
        """Name the nodes of each factor that is not on a single node or its family."""
        return []

    @classmethod
    @abstractmethod
    def fit(cls, data: TrainingData, settings: S) -> tuple[Network, Tensors]:
        """Return the network that holds when there is no text, and the weights."""

    @abstractmethod
    def evidence(self, network: Network, features: Features, hard: HardEvidence) -> SoftEvidence:
        """Return what the text adds to each row."""
