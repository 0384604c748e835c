"""Sentence embeddings from any sentence-transformers model."""

import os

from workup.text.encoder.encoder import DEFAULT_ENCODER, Encoder, EncoderRef
from workup.text.encoder.encoders import Encoders

__all__ = ["DEFAULT_ENCODER", "Encoder", "EncoderRef", "Encoders"]

# Both libraries report usage unless told not to before they are imported, which only this
# package's modules do, and only once an encoder is opened.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
