"""Embedding each text once, however many models are trained on it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workup.settings import Settings
from workup.text.encoder import Encoder, EncoderRef, Encoders
from workup.text.encoder.encoder import Runtime, Vectors
from workup.text.encoder.windows import Window


class _Remembering:
    def __init__(self, runtime: Runtime, seen: dict[str, Vectors]) -> None:
        self.tokenizer, self.window = runtime.tokenizer, runtime.window
        self.dimension = runtime.dimension
        self._runtime, self._seen = runtime, seen

    def run(self, windows: Sequence[Window]) -> Vectors:
        if new := {window.text: window for window in windows if window.text not in self._seen}:
            self._seen.update(zip(new, self._runtime.run(list(new.values())), strict=True))
        return np.array([self._seen[window.text] for window in windows])


class RememberingEncoders(Encoders):
    """Keeps every float32 embedding. An int8 one depends on its neighbours, so it is not kept."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.seen: dict[str, dict[str, Vectors]] = {}

    def open(self, ref: EncoderRef) -> Encoder:
        """Open an encoder that looks in `seen` first."""
        encoder = super().open(ref)
        if ref.precision != "float32":
            return encoder
        seen = self.seen.setdefault(ref.name, {})
        return replace(encoder, runtime=_Remembering(encoder.runtime, seen))
