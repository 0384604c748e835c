"""The plain path: sentence-transformers on torch, for any encoder, on a GPU if there is one."""

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

from workup.text.encoder.encoder import Vectors
from workup.text.encoder.windows import Window, whole_text_tokenizer


class TorchRuntime:
    """Runs whatever modules the encoder's folder lists."""

    def __init__(self, folder: Path, threads: int) -> None:
        torch.set_num_threads(threads)
        self._model = SentenceTransformer(str(folder), local_files_only=True)
        # `encode` reconfigures the model's tokenizer, which two threads may not do at once.
        self._encoding = threading.Lock()
        tokenizer = getattr(self._model.tokenizer, "backend_tokenizer", self._model.tokenizer)
        self.tokenizer = whole_text_tokenizer(tokenizer.to_str())
        self.window: int = self._model.max_seq_length
        self.dimension: int = self._model.get_embedding_dimension()

    def run(self, windows: Sequence[Window]) -> Vectors:
        """Return (windows, dimension)."""
        texts = [window.text for window in windows]
        with self._encoding:
            return np.asarray(self._model.encode(texts, show_progress_bar=False), np.float32)
