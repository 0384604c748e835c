"""An encoder, and what a checkpoint records of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field
from tokenizers import Tokenizer

from workup.text.encoder.windows import Window, split_into_windows

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

Precision = Literal["float32", "int8"]
Vectors = NDArray[np.float32]


class EncoderRef(BaseModel):
    """Which encoder a model was trained on, and how its output is scaled."""

    model_config = ConfigDict(frozen=True)

    name: str = Field(DEFAULT_ENCODER, description="A Hugging Face name, or a folder.")
    revision: str | None = Field(None, description="The commit, for a Hugging Face name.")
    scale: float = Field(1.0, description="The length of every embedding.")
    precision: Precision = Field("float32", description="Of matrix products on ONNX Runtime.")
    fingerprint: tuple[float, ...] = Field(
        (), description="The start of a fixed sentence's embedding, to tell another encoder by."
    )


class Runtime(Protocol):
    """Runs an encoder on texts that fit its window."""

    tokenizer: Tokenizer
    window: int
    """The most tokens that it reads at once, special ones included."""
    dimension: int

    def run(self, windows: Sequence[Window]) -> Vectors:
        """Return (windows, dimension), at any scale."""


@dataclass(frozen=True)
class Encoder:
    """Turns texts of any length into vectors. Threads may share it."""

    ref: EncoderRef
    runtime: Runtime

    @property
    def dimension(self) -> int:
        """The width of an embedding."""
        return self.runtime.dimension

    def embed(self, texts: Sequence[str]) -> Vectors:
        """Return (texts, dimension), each row of length `ref.scale`.

        A text longer than the window is the mean of its windows, weighted by their tokens.
        """
        runtime = self.runtime
        by_text = [split_into_windows(text, runtime.tokenizer, runtime.window) for text in texts]
        windows = [window for windows in by_text for window in windows]
        if not windows:
            return np.empty((0, self.dimension), np.float32)
        vectors = _unit(runtime.run(windows))
        if len(windows) > len(texts):
            tokens = np.array([[len(window.ids)] for window in windows], np.float32)
            starts = np.cumsum([0, *map(len, by_text[:-1])])
            vectors = _unit(np.add.reduceat(vectors * tokens, starts))
        return vectors * np.float32(self.ref.scale)


def _unit(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)
