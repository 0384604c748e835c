"""Opening encoders, each once a process."""

import threading
from pathlib import Path

import numpy as np

from workup.errors import EncoderError
from workup.settings import Settings
from workup.text.encoder.encoder import Encoder, EncoderRef, Precision, Runtime
from workup.text.encoder.files import locate

_PROBE = "Fever and a dry cough for three days."
_FINGERPRINT_LENGTH = 16
_FINGERPRINT_TOLERANCE = 0.02
"""Several times what rounding and int8 do to a coordinate, and well below a different encoder."""


class Encoders:
    """Opens encoders on the fastest runtime that can take them, and shares their weights."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._runtimes: dict[tuple[Path, Precision], Runtime] = {}
        self._opening = threading.Lock()

    def open(self, ref: EncoderRef) -> Encoder:
        """Return the encoder, with its revision and fingerprint filled in for a checkpoint."""
        with self._opening:
            folder, revision = locate(ref, self._settings.encoder_path)
            key = (folder, ref.precision)
            if key not in self._runtimes:
                self._runtimes[key] = self._start(*key)
        runtime = self._runtimes[key]
        probe = Encoder(EncoderRef(), runtime).embed([_PROBE])[0, :_FINGERPRINT_LENGTH]
        if ref.fingerprint and np.abs(probe - ref.fingerprint).max() > _FINGERPRINT_TOLERANCE:
            raise EncoderError(
                f"The encoder in {folder} is not the {ref.name} that this model was trained on. "
                "Point WORKUP_ENCODER_PATH at that one, or retrain the model."
            )
        fingerprint = ref.fingerprint or tuple(round(x, 3) for x in probe.tolist())
        pinned = ref.model_copy(update={"revision": revision, "fingerprint": fingerprint})
        return Encoder(pinned, runtime)

    def _start(self, folder: Path, precision: Precision) -> Runtime:
        from workup.text.encoder.onnx_runtime import OnnxRuntime, is_supported

        try:
            if self._settings.encoder_runtime == "auto" and is_supported(folder):
                return OnnxRuntime(folder, precision, self._settings.cores)
            from workup.text.encoder.torch_runtime import TorchRuntime

            return TorchRuntime(folder, self._settings.cores)
        except Exception as error:  # Each library that reads the folder has errors of its own.
            raise EncoderError(
                f"The encoder in {folder} cannot be loaded ({type(error).__name__}). "
                "Its files may be damaged or incomplete: download it again."
            ) from error
